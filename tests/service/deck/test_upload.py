import ast
import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from mysterium_service import deck
from mysterium_service.deck import limits
from mysterium_service.deck.faults import DeckError
from mysterium_service.deck.photos import card_picture
from mysterium_service.deck.upload import Contents, Photo, contents, picture
from tests.chat.catalogs import messages, variables
from tests.service.deck.samples import plain, workbook, write_zip


@pytest.fixture
def sent(tmp_path):
    return tmp_path / "sent"


def refusal(path, name):
    with pytest.raises(DeckError) as raised:
        contents(path, name)
    [fault] = pickle.loads(pickle.dumps(raised.value)).faults
    return fault.where, fault.sort


def test_a_lone_picture(sent):
    sent.write_bytes(plain(1))
    photo = Photo("old_mill.PNG", None, None, "Old mill", "", ())
    assert contents(sent, r"C:\fakepath\old_mill.PNG") == Contents([photo], [], [], [])
    assert picture(sent, photo) == card_picture("", plain(1))


@pytest.mark.parametrize(
    "stem",
    [
        *("IMG_4107", "IMG_E4107 (1)", "DSC01234", "_DSC0012", "P1010001", "image", "image0", "7"),
        *("PXL_20240501_101112345.MP", "IMG-20240501-WA0003", "20240501_101112", "IMG_1 copy"),
        *("WhatsApp Image 2024-05-01 at 10.11.12 PM", "photo_2024-05-01_10-11-12", "Untitled"),
        *("Screenshot_20240501-101112_Chrome", "Screen Shot 2024-05-01 at 10.11.12"),
        *("3F2504E0-4F89-11D3-9A0C-0305E82C3301", "d41d8cd98f00b204e9800998ecf8427e"),
        *("Captura de pantalla 2024-05-01 a la(s) 10.11.12", "Sin título", "Без названия (2)"),
        *("Imagen de WhatsApp 2024-05-01 a las 10.11.12_a1b2c3d4", "Фото 3", "Знімок екрана (4)"),
        *("Снимок экрана 2024-05-01 в 10.11.12", "изображение_viber_2024-05-01_10-11-12-123"),
    ],
)
def test_a_camera_gives_no_name(sent, stem):
    sent.write_bytes(plain(1))
    assert contents(sent, f"{stem}.jpg").photos[0].name == ""


@pytest.mark.parametrize(
    "name",
    [
        *("Room 101", "R2D2", "Sam", "Sam 2", "Sam 2024", "Photo booth", "Night", "Ada", "A4"),
        *("Фотограф", "猫", "🎃", "Signal", "Screen", "Telegram", "The file", "IMG 20240501 Bob"),
    ],
)
def test_a_person_does(sent, name):
    sent.write_bytes(plain(1))
    assert contents(sent, f"{name}.jpg").photos[0].name == name


def test_a_zip_may_be_untidy(sent):
    files = {
        "Party/IMG_1.png": plain(1),
        "Party/Lugares/upstairs/IMG_2.png": plain(2),
        "Party/misc/Bob.png": b"decoded only later",
        "Party/clip.mov": b"",
        "Party/cards.csv": b"file,name,description,tags\nIMG_2,Attic,Dusty.,box\nIMG_1,a,b,c,d",
        "../Eve.png": plain(3),
    }
    found = pickle.loads(pickle.dumps(contents(write_zip(sent, files), "no suffix")))
    assert found.photos == [
        Photo("Party/IMG_1.png", 0, None, "", "", ()),
        Photo("Party/Lugares/upstairs/IMG_2.png", 1, "location", "Attic", "Dusty.", ("box",)),
        Photo("Party/misc/Bob.png", 2, None, "Bob", "", ()),
    ]
    assert [(f.where, f.sort, f.facts) for f in found.faults + found.notes] == [
        ("../Eve.png", "link", {}),
        ("Party/cards.csv", "row-too-long", {"line": 3}),
        ("Party/clip.mov", "left-out", {}),
    ]
    assert picture(sent, found.photos[1]) == card_picture("", plain(2))


def test_a_broken_sheet_stops_only_itself(sent):
    found = contents(write_zip(sent, {"Bob.png": plain(1), "cards.xlsx": b"PK\3\4"}), "a.zip")
    assert [photo.name for photo in found.photos] == ["Bob"]
    assert [fault.sort for fault in found.faults] == ["sheet-unreadable"]


@pytest.mark.parametrize(
    ("name", "data", "sort"),
    [
        ("a.jpg", b"", "empty"),
        ("cards.csv", b"file,name", "sheet-alone"),
        ("cards", workbook([["file", "name"]]), "sheet-alone"),
        ("clip", b"\0\0\0\x14ftypqt  ", "video"),
        ("scan.jpg", b"%PDF-1.7", "document"),
        ("a.rar", b"Rar!", "other-archive"),
        ("a.zip", b"PK\3\4", "damaged-zip"),
        ("a.zip", {"notes.doc": b""}, "no-pictures"),
        ("a.docx", {"[Content_Types].xml": b"", "word/media/image1.png": b""}, "document"),
        ("a.zip", {f"{number}.png": b"" for number in range(501)}, "too-many-pictures"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_of_no_use(sent, name, data, sort):
    sent.write_bytes(data) if isinstance(data, bytes) else write_zip(sent, data)
    assert refusal(sent, name) == (name, sort)


@pytest.mark.parametrize(
    ("head", "most", "sort"),
    [(b"\xff\xd8", limits.PICTURE_BYTES, "too-large"), (b"PK", limits.ZIP_BYTES, "zip-too-large")],
)
def test_what_is_too_large(sent, head, most, sort):
    sent.write_bytes(head)
    os.truncate(sent, most + 1)
    assert refusal(sent, "big") == ("big", sort)


def test_every_sort_has_a_message_that_takes_its_facts():
    raised = [
        (call.args[2].value, {"file", *(fact.arg for fact in call.keywords)})
        for path in Path(deck.__file__).parent.glob("*.py")
        for call in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(call, ast.Call)
        and ast.unparse(call.func).rpartition(".")[2] in {"finding", "fault", "note"}
        and len(call.args) > 2
        and isinstance(call.args[2], ast.Constant)
    ]
    assert {"password", "tags-cut", "video"} < {sort for sort, _ in raised}
    for sort, facts in raised:
        assert variables(messages("en")[f"upload-{sort}"]) <= facts, sort


def test_the_heavy_libraries_are_loaded_only_when_needed():
    script = "import sys, mysterium_service.deck.upload; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"PIL", "pillow_heif", "openpyxl", "chardet"} & set(loaded) == set()


def test_a_western_name_that_happens_to_be_utf_8_as_well(tmp_path):
    sent = write_zip(tmp_path / "sent", {"suspects/Íñigo.png": plain(1)}, "cp850")
    assert contents(sent, "a.zip").photos[0].name == "Íñigo"
