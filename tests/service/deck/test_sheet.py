import csv
from pathlib import PurePosixPath

import pytest

from mysterium_service.deck.cards import Card
from mysterium_service.deck.faults import DeckError, Findings
from mysterium_service.deck.matching import match_rows
from mysterium_service.deck.sheet import Row, read_sheet, write_sheet

PLAIN = 'file,name,description,tags\nmug.jpg,Zoë’s mug,"Chipped, and blue","cup, tea"\n'
SEMICOLONS = "file;name;description;tags\r\nmug.jpg;Zoë’s mug;Chipped, and blue;cup, tea\r\n"
SAVED = {
    "plain": PLAIN.encode(),
    "BOM": PLAIN.encode("utf-8-sig"),
    "semicolons in Windows-1252": SEMICOLONS.encode("cp1252"),
    "tabs in UTF-16": SEMICOLONS.replace(";", "\t").encode("utf-16"),
    "UTF-16 with no BOM": PLAIN.encode("utf-16-le"),
    "old Mac": PLAIN.replace("\n", "\r").encode(),
    "separator hint": f"sep=;\r\n{SEMICOLONS}".encode(),
    "title and empty rows": f"Our file, by name;;;\r\n;;;\r\n\r\n{SEMICOLONS};;;\r\n".encode(),
    "empty columns": "".join(f",{line},,\n" for line in PLAIN.splitlines()).encode(),
    "padding": PLAIN.replace('","', '" , "').replace("jpg,", "jpg , ").encode(),
    "Ukrainian": PLAIN.replace("file,name,description,tags", "Файл,Ім’я,Опис,Теги").encode(),
    "a translation beside": PLAIN.replace("tags", "tags,nombre").encode(),
    "other headings": (
        'Tags,File Name,DESCRIPTION,Name\nCup; tea;cup,mug.jpg,"Chipped,\nand blue",Zoë’s mug'
    ).encode(),
}


def read(data):
    findings = Findings()
    return read_sheet("cards.csv", data, findings), findings


@pytest.mark.parametrize("way", SAVED)
def test_ways_of_saving(way):
    [row], findings = read(SAVED[way])
    assert (row.file, row.name, row.description) == ("mug.jpg", "Zoë’s mug", "Chipped, and blue")
    assert row.tags == ("cup", "tea")
    assert not findings.faults


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", ["Crème brûlée", "Größe", "¿Quién está?", "Ação"]),
        ("cp1251", ["Старая мельница", "Кружка директора", "Зонтик"]),
        ("cp1250", ["Żółty ołówek", "Książka", "Łódź podwodna", "Mały dzwonek"]),
        ("cp932", ["会議室のいす", "コーヒーカップ", "古い時計"]),
    ],
)
def test_a_code_page_is_detected_and_owned_up_to(encoding, names):
    text = "file;name\n" + "".join(f"{number}.jpg;{name}\n" for number, name in enumerate(names))
    rows, findings = read(text.encode(encoding))
    assert [row.name for row in rows] == names
    assert "CSV UTF-8" in findings.notes[0]


def test_long_words_are_cut_with_a_note():
    [row], findings = read(f"file,name,description\na,\u202e{'n' * 99},{'d' * 999}".encode())
    assert (row.name, row.description) == ("n" * 39 + "…", "d" * 399 + "…")
    assert len(findings.notes) == 2


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b"mug.jpg,Mug\n", "has no header"),
        (b"file,name,name\n", "line 1: two columns give the name"),
        (b'Title\nfile,name\na,A\nb,"B\nc,C\n', "line 4: a quote is left open"),
        (b"PK\x03\x04\xff", "is a workbook"),
        pytest.param(b"file,name\n" + b"a,A\n" * 2001, "more than 2,000 rows", id="long"),
    ],
)
def test_a_sheet_that_cannot_be_read(data, fault):
    with pytest.raises(DeckError, match=fault):
        read(data)


@pytest.mark.parametrize("data", [b"\r\n", b"file,name\r\n"])
def test_an_empty_sheet_is_noted(data):
    rows, findings = read(data)
    assert rows == []
    assert "is empty" in findings.notes[0]


def test_a_comma_without_quotes_is_not_guessed_at():
    _, findings = read(b"file,name\na,Salt, pepper\n")
    assert findings.faults[0].startswith("cards.csv, line 2: has more cells than the header")


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@sum(a1)"])
def test_no_written_cell_is_a_formula(text):
    data = write_sheet({"a.jpg": Card("a", "object", text, text, (text,))})
    assert list(csv.reader(data.decode("utf-8-sig").splitlines()))[1][1:] == [f"'{text}"] * 3
    [row], _ = read(data)
    assert (row.name, row.description, row.tags) == (text, text, (text,))


PICTURES = ["deck/Objects/Café Mug.JPG", "deck/Objects/007.png", "deck/visions/007.png"]


def match(*cells):
    findings = Findings()
    rows = [Row(line, cell, f"Name {line}", "", ()) for line, cell in enumerate(cells, 2)]
    matched = match_rows("cards.csv", rows, map(PurePosixPath, PICTURES), findings)
    return list(map(str, matched)), findings


@pytest.mark.parametrize(
    "cell",
    ["Café Mug.JPG", "café mug", "cafe_mug.jpeg", "object/Café Mug", r"C:\me\objects\Café Mug.jpg"],
)
def test_ways_of_naming_a_file(cell):
    assert match(cell) == (PICTURES[:1], Findings())


def test_a_folder_tells_namesakes_apart():
    assert match("objects/7", "./visions/007.png") == (PICTURES[1:], Findings())
    assert "could be deck/Objects/007.png or deck/visions/007.png" in match("007")[1].faults[0]


def test_two_rows_for_one_picture():
    assert "line 3" in match("café mug", "Café Mug.JPG")[1].faults[0]


def test_a_row_for_no_picture_is_only_noted():
    matched, findings = match("visions/café mug")
    assert not matched
    assert not findings.faults
    assert "no picture is named “visions/café mug”" in findings.notes[0]
