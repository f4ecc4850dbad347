from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from mysterium_service.deck.faults import DeckError, Findings
from mysterium_service.deck.own import read_deck
from mysterium_service.deck.sheet import read_sheet
from tests.service.deck.samples import nine, own_cards, workbook, write_folder

HEADER = ["file", "name"]


def read(data):
    findings = Findings()
    rows = read_sheet("cards.xlsx", data, findings)
    assert not findings.faults
    return [(row.line, row.file, row.name) for row in rows], findings.notes


def edited(data, old, new):
    """The workbook with a change to its XML, as other programs than openpyxl write it."""
    result = BytesIO()
    with ZipFile(BytesIO(data)) as before, ZipFile(result, "w", ZIP_DEFLATED) as after:
        parts = {name: before.read(name).decode() for name in before.namelist()}
        assert any(old in part for part in parts.values())
        for name, part in parts.items():
            after.writestr(name, part.replace(old, new))
    return result.getvalue()


def test_a_workbook_gives_the_same_deck_as_a_csv(tmp_path):
    rows = [["Our deck"], [], [None, "Archivo", "Nombre", "Etiquetas"], [None, 7, "Zoë", "a, b"]]
    files = nine("objects", "007.png")
    deck, notes = read_deck(write_folder(tmp_path / "a", files | {"Cards.XLSX": workbook(rows)}))
    assert (own_cards(deck)[0].name, notes) == ("Zoë", [])
    csv = {"cards.csv": 'file,name,tags\n007,Zoë,"a, b"'.encode()}
    assert deck.id == read_deck(write_folder(tmp_path / "b", files | csv))[0].id


def test_numbers_and_dates_are_text():
    data = workbook([HEADER, [4107, 1.5], [date(2024, 5, 1), True]])
    data = edited(data, "<v>4107</v>", "<v>4107.0</v>")
    assert read(data) == ([(2, "4107", "1.5"), (3, "2024-05-01", "TRUE")], [])


def test_a_formula_gives_its_result_or_a_note():
    data = workbook([HEADER, ["a", "=A2"], ["b", "=A3"], ["c", "#N/A"], ["d", "=A5"]])
    data = edited(data, '"B2"><f>A2</f><v />', '"B2" t="str"><f>A2</f><v>Ann</v>')
    data = edited(data, '"B5"><f>', '"B5" t="str"><f>')
    rows, notes = read(data)
    assert [name for _, _, name in rows] == ["Ann", "", "", ""]
    assert [(n.sort, n.facts["line"]) for n in notes] == [("row-no-value", 3), ("row-no-value", 4)]


def test_other_tabs_and_remarks_are_noted():
    rows, notes = read(workbook([["Read me"]], [HEADER, ["a", "Ann", "ask her"]], []))
    assert rows == [(2, "a", "Ann")]
    assert [note.facts["name"] for note in notes] == ["Tab 1", "#3"]


def test_a_wrong_stated_size_loses_no_rows():
    data = edited(workbook([HEADER, ["a", "Ann"]]), 'ref="A1:B2"', 'ref="A1"')
    assert read(data) == ([(2, "a", "Ann")], [])


@pytest.mark.parametrize(
    ("old", "new", "sort"),
    [
        ("Ann", "n" * 6_000_000, "sheet-too-large"),
        ("Ann", "n" * 1_100_000, "sheet-too-large"),
        ("</sheetData>", "<row/>" * 200_000 + "</sheetData>", "sheet-too-large"),
        ("</sheetData>", '<row><c r="XFD3"/></row>' * 40 + "</sheetData>", "sheet-too-large"),
        ("<worksheet", '<!DOCTYPE a [<!ENTITY b "c">]><worksheet', "sheet-unreadable"),
        ("</sheetData>", "", "sheet-unreadable"),
        (">file<", ">what<", "no-header"),
    ],
    ids=["unpacked", "text", "tags", "cells", "entity", "damaged", "no header"],
)
def test_a_workbook_that_is_refused(old, new, sort):
    with pytest.raises(DeckError) as raised:
        read(edited(workbook([HEADER, ["a", "Ann"]]), old, new))
    assert [fault.sort for fault in raised.value.faults] == [sort]
