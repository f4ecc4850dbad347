"""What folders may be called, and which of them holds the deck."""

import re
from pathlib import Path, PurePosixPath

import pytest

from mysterium_service.chat.catalog import Voice, languages
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.deck.faults import Findings
from mysterium_service.deck.files import File
from mysterium_service.deck.layout import kind_of, lay_out, lay_out_loosely
from mysterium_service.deck.sheet import read_sheet
from mysterium_service.engine.rules import KINDS


def files(paths):
    return [File(PurePosixPath(path), 1, None) for path in paths]


@pytest.mark.parametrize("language", languages())
def test_the_words_that_players_see_name_folders(language):
    say = Voice(language, builtin_deck())
    assert kind_of(say.words("visions")) == "vision"
    assert [kind_of(say.words("kinds", kind=kind)) for kind in KINDS] == list(KINDS)


@pytest.mark.parametrize("language", languages())
def test_the_headings_that_the_page_asks_for_are_taken(language):
    say = Voice(language, builtin_deck())
    said = say.words("upload-column-unknown", file="", name="")
    headings = [word for word in re.findall(r"\w+", said) if word not in {"and", "y", "и", "і"}]
    findings = Findings()
    [row] = read_sheet("", f"{','.join(headings[-4:])}\na,b,c,d".encode(), findings)
    assert (row.file, row.name, row.description, row.tags) == ("a", "b", "c", ("d",))
    assert findings == Findings()


@pytest.mark.parametrize(
    ("kind", "folders"),
    [
        ("vision", "Dream SUEÑOS suenos Vision сны Видiння"),
        ("character", "suspect Sospechoso ПОДОЗРЕВАЕМЫЙ п_дозрюван_"),
        ("location", "Place lugar место Місце"),
        ("object", "weapon arma оружие Зброя"),
        (None, "photos misc objectss"),
    ],
)
def test_other_spellings(kind, folders):
    assert set(map(kind_of, folders.split())) == {kind}


@pytest.mark.parametrize(
    "kinds",
    [
        {"Dreams/characters/a.png": "character", "Dreams/cover.png": None},
        {"Dreams/ours/objects/a.png": "object", "Dreams/ours/places/b.png": "location"},
        {"Dreams/suspects/a.png": "character", "Dreams/cards.csv": None},
        {
            "Dreams/suspects/a.png": "character",
            "Dreams/armas/b.png": "object",
            "Dreams/c.png": None,
        },
        {"visions/places/a.png": "vision", "visions/weapons/b.png": "vision"},
        {"dreams/places/a.png": "vision", "dreams/b.png": "vision"},
        {"suspects/objects/a.png": "character", "places/b.png": "location"},
        {"suspects/a.png": "character", "characters/b.png": "character"},
    ],
)
def test_a_wrapper_may_be_named_like_a_kind(kinds):
    expected = {path: kind for path, kind in kinds.items() if kind}
    layout = lay_out(Path("deck"), files(kinds), Findings())
    assert {str(f.path): kind for kind, row in layout.pictures.items() for f in row} == expected
    loose, _ = lay_out_loosely(Path("deck"), files(kinds), Findings())
    assert {str(file.path): kind for file, kind in loose if kind} == expected


def test_a_whole_deck_is_not_displaced_by_a_stray_folder_beside_it():
    paths = [*(f"office/characters/{number}.png" for number in range(9)), "suspects/raw.png"]
    assert len(lay_out(Path("deck"), files(paths), Findings()).pictures["character"]) == 9


def test_a_near_miss_and_a_second_sheet_are_noted():
    findings = Findings()
    paths = ["cards.xlsx", "cards.csv", "objects/a.png", "suspcts/a.png"]
    assert lay_out(Path("deck"), files(paths), findings).sheet.path.name == "cards.csv"
    second, missed = findings.notes
    assert second.startswith("cards.xlsx: was left out, as the words come from cards.csv")
    assert missed.endswith("rename it to suspects.")
