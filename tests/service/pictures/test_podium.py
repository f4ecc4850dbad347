"""The picture of an event's results."""

import pytest

from mysterium_service.chat.panels.results import results
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.pictures.lettering import SMALLEST, in_font, lettering
from mysterium_service.pictures.render import lay_out, render
from mysterium_service.pictures.sheet import MARGIN, TALLEST, WIDTH, Sheet
from mysterium_service.pictures.trophies import cup, medal
from mysterium_service.teams.event import Score
from tests.chat.fullest import event_of
from tests.service.pictures.test_render import assert_sendable

WIDEST = {person: f"{'Щ' * 18} ({person})" for person in range(1, 101)}
WON, LOST = Score(4, 12, 12, over=True, won=True), Score(7, 5, 12, over=True)


class Written(Sheet):
    """Laid out, and never painted."""

    def __init__(self, recipe, names):
        super().__init__(builtin_deck(), names)
        self.words, self.trophies, self._boxes = [], [], []
        lay_out(self, recipe)
        assert self.y + MARGIN <= TALLEST

    def put(self, x, y, sprite, *args):
        if sprite in (cup, medal):
            self.trophies.append((sprite, args[1]))
        if sprite is lettering:
            words = args[0]
            assert words.size >= SMALLEST
            assert MARGIN <= x - words.width / 2 <= x + words.width / 2 <= WIDTH - MARGIN
            for u, v, other in self._boxes:
                beside = abs(x - u) >= (words.width + other.width) / 2
                assert beside or abs(y - v) >= (words.height + other.height) / 2, "words overlap"
            self._boxes.append((x, y, words))
            self.words.append(" ".join(words.lines))


def pages(viewer, names):
    return [Written(panel.picture.recipe, names) for panel in results(viewer)]


@pytest.mark.parametrize(
    ("sizes", "language"),
    [([2], "en"), ([5] * 6, "es"), ([5] * 20, "ru"), ([4] * 25, "uk"), ([14] * 7, "en")],
)
def test_everyone_is_named_legibly_and_only_names_are_cut(sizes, language):
    sheets = pages(event_of(sizes, language, sharing=3), WIDEST)
    words = [each for sheet in sheets for each in sheet.words]
    marks = {each.rpartition(" ")[2] for each in words if each.startswith("ЩЩЩЩЩЩЩЩ")}
    assert marks == {f"({person})" for person in range(1, sum(sizes) + 1)}
    assert [each for each in words if "…" in each and not each.startswith("Щ")] == []


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Олександра 🌻", "Олександра"),
        ("美咲", "MeiXiao"),
        ("🦊", "fox"),
        ("🦊 (2)", "fox (2)"),
        ("\U0010fffd", "Someone"),
    ],
)
def test_a_name_that_the_font_lacks_is_spelled(name, shown):
    (sheet,) = pages(event_of([2]), {1: "Ann", 2: name})
    assert sheet.words[-1] == shown
    assert all(map(in_font, "".join(sheet.words).replace(" ", "")))


def test_only_a_medal_puts_a_table_on_the_podium():
    deserted = Score(3, 12, 12, over=True, won=True, deserted=True)
    (sheet,) = pages(
        event_of([2] * 4, scores=[deserted, LOST, Score(2, 0, 12, over=True), Score()]), {}
    )
    assert sheet.trophies == [(cup, 1), (medal, 1)]
    assert sheet.words.count("Table 2") == 2
    assert sheet.words[sheet.words.index("Table 1") + 1] == "nobody played"
    assert sheet.words[sheet.words.index("Table 4") + 1] == "never began"


@pytest.mark.parametrize(
    ("winners", "label", "steps"), [(2, "Tables 1, 2", [1, 3]), (4, "4 tables", [1])]
)
def test_tables_that_tie_share_a_step(winners, label, steps):
    (sheet,) = pages(event_of([2] * (winners + 1), scores=[WON] * winners + [LOST]), {})
    assert label in sheet.words
    assert [rank for sprite, rank in sheet.trophies if sprite is cup] == steps


def test_the_fullest_picture_can_be_sent():
    first, *_ = results(event_of([5] * 20, "ru", [WON, LOST, *[Score(7, 1, 12)] * 18], sharing=3))
    assert_sendable(render(first.picture.recipe, builtin_deck(), WIDEST))
