"""Names from machines that do not say what their code page is."""

import pytest

from mysterium_service.deck.encodings import DOS, WINDOWS, code_page
from mysterium_service.deck.faults import DeckError
from mysterium_service.deck.own import read_deck
from mysterium_service.deck.upload import Reading, contents
from tests.service.deck.samples import own_cards, plain, workbook, write_zip


def zipped(folder, page, *names, sheet=None):
    files = {f"suspects/{name}.png": plain(n) for n, name in enumerate(names)} | (sheet or {})
    return write_zip(folder / "a.zip", files, page)


def sheet_of(page, *names):
    rows = "".join(f"{number};{name}\r\n" for number, name in enumerate(names))
    return {"cards.csv": f"file;name\r\n{rows}".encode(page)}


def read(path, page=None):
    found = contents(path, "a.zip", page)
    return {photo.name for photo in found.photos}, found.doubt


@pytest.mark.parametrize(
    ("dos", "windows", "names"),
    [
        *(("cp850", "cp1252", name) for name in ("José", "Zoë", "Müller", "Søren", "Guðrún")),
        ("cp852", "cp1250", "Małgorzata"),
        ("cp852", "cp1250", "Jiří Tomáš Věra"),
        ("cp857", "cp1254", "Çağla Barış"),
        ("cp866", "cp1251", "Иван"),
        ("cp866", "cp1251", "Євген Олена"),
        ("cp737", "cp1253", "Γιώργος Μαρία"),
        ("cp862", "cp1255", "אברהם שרה יוסי"),
        ("cp932", "cp932", "会議室 さくら"),
        ("gbk", "gbk", "会议室 王伟"),
        ("cp949", "cp949", "김민수 회의실"),
        ("cp950", "cp950", "會議室 林志明"),
    ],
)
def test_a_plain_answer_is_not_asked_about(tmp_path, dos, windows, names):
    names = names.split()
    assert read(zipped(tmp_path, dos, *names)) == (set(names), [])
    numbered = zipped(tmp_path, None, *range(len(names)), sheet=sheet_of(windows, *names))
    assert read(numbered) == (set(names), [])


def test_doubt_offers_the_readings_and_each_can_be_chosen(tmp_path):
    path = zipped(tmp_path, "cp852", "Łukasz")
    assert read(path) == ({"Łukasz"}, [Reading("cp852", "Łukasz"), Reading("cp850", "Øukasz")])
    assert read(path, "cp850") == ({"Øukasz"}, [])
    note = read_deck(path)[1][0]
    assert "cp852 (“Łukasz”), but could be cp850 (“Øukasz”)" in note
    assert "--code-page" in note


@pytest.mark.parametrize(
    "sheet",
    [
        {"cards.csv": "file,tags\nGergő,hat".encode("cp1250")},
        {"cards.csv": "file,tags\nGergő,hat".encode()},
        {"cards.xlsx": workbook([["file", "tags"], ["Gergő", "hat"]])},
    ],
    ids=["code page", "UTF-8", "workbook"],
)
def test_the_sheet_settles_the_names(tmp_path, sheet):
    assert read(zipped(tmp_path, "cp852", "Gergő"))[1]
    assert read(zipped(tmp_path, "cp852", "Gergő", sheet=sheet)) == ({"Gergő"}, [])


@pytest.mark.parametrize("page", ["cp852", None])
def test_the_names_settle_the_sheet(tmp_path, page):
    sheet = sheet_of("cp1250", "Kateřina")
    assert read(zipped(tmp_path, page, 0, "Jiří", sheet=sheet)) == ({"Kateřina", "Jiří"}, [])


@pytest.mark.parametrize("typed", ["cp852", "852", " CP-852", "IBM852", "Windows 1250", "win1250"])
def test_one_named_page_settles_both(tmp_path, typed):
    path = zipped(tmp_path, "cp852", 0, "Gergő", sheet=sheet_of("cp1250", "Klíč"))
    deck, notes = read_deck(path, typed)
    assert {card.name for card in own_cards(deck)} == {"Gergő", "Klíč"}
    assert not any("read as" in note for note in notes)


@pytest.mark.parametrize("typed", [None, "1251"])
def test_names_in_the_windows_page_and_a_sheet_in_the_dos_one(tmp_path, typed):
    path = zipped(tmp_path, "cp1251", 0, "Старая мельница", sheet=sheet_of("cp866", "Кружка"))
    assert read(path, typed) == ({"Старая мельница", "Кружка"}, [])


def test_a_page_that_is_never_guessed_can_be_named(tmp_path):
    assert read(zipped(tmp_path, "koi8-r", "Иван"), "KOI8-R") == ({"Иван"}, [])


@pytest.mark.parametrize("typed", ["polish", "9999", "rot13", "utf-16", "unicode_escape", "a\0"])
def test_an_unknown_page(tmp_path, typed):
    with pytest.raises(DeckError, match="is not a known code page"):
        read_deck(tmp_path, typed)


def test_a_text_alone_within_a_family():
    assert code_page("Иван".encode("cp1251"), WINDOWS) == "cp1251"
    assert code_page("Łukasz".encode("cp852"), DOS) == "cp852"
    assert code_page("Старая мельница".encode("koi8-r"), ("cp1252", "koi8_r")) == "koi8_r"
    assert code_page(b"", DOS) == "cp850"
