"""How wide cards are on a phone, in points, when a picture is at its fullest."""

from dataclasses import asdict, replace
from itertools import combinations_with_replacement

import pytest
from pydantic import TypeAdapter

from benchmarks.sample_pictures import FULLEST, samples
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.engine.rules import KINDS, Colour
from mysterium_service.pictures import recipes as r
from mysterium_service.pictures.render import lay_out
from mysterium_service.pictures.shapes import more
from mysterium_service.pictures.sheet import MARGIN, TALLEST, WIDTH, Sheet
from mysterium_service.pictures.surfaces import face

SEATS = [r.Who(colour, colour) for colour in Colour]


class Measured(Sheet):
    """Laid out, and never painted."""

    def __init__(self, recipe, tallest=TALLEST):
        super().__init__(builtin_deck(), {})
        self.cards, self.left_out, self.boxes = [], 0, []
        lay_out(self, recipe)
        assert self.y + MARGIN <= tallest
        for index, (x, y, width) in enumerate(self.boxes):
            assert width / 2 <= x <= WIDTH - width / 2
            for u, v, other in self.boxes[:index]:
                assert max(abs(x - u), abs(y - v) / 1.5) >= (width + other) / 2, "cards overlap"

    def put(self, x, y, sprite, *args):
        if sprite is face:
            self.cards.append(args[2])
            self.boxes.append((x, y, args[0]))
        elif sprite is more:
            self.left_out += args[1]

    def smallest(self, prefix=""):
        drawn = zip(self.cards, self.boxes, strict=True)
        return min(width for card, (_, _, width) in drawn if card.startswith(prefix))


def visions(who, count, name=""):
    return tuple(r.Tile(f"vision-{who.label}-{n}", name=name) for n in range(count))


def ghost_screen(steps, held):
    """Each seat has found `steps` cards, among nine candidates of each kind."""
    targets = []
    for place, (who, step) in enumerate(zip(SEATS, steps, strict=True)):
        taken = [other for other, found in enumerate(steps) if found > step]
        row = {n: r.Tile(f"{KINDS[step]}-{n}", n + 1, "Name") for n in range(9) if n not in taken}
        target = row.pop(place)
        targets.append(r.Target(who, target, (*row.values(),), visions(who, held), KINDS[step]))
    hand = tuple(r.Tile(f"hand-{slot}", slot) for slot in range(1, 8))
    return r.GhostPicture("Screen", 4, tuple(targets), r.Shelf("Hand", hand))


@pytest.mark.parametrize("held", [0, 2, 12])
def test_the_ghost_sees_every_candidate_once_and_readably_however_the_seats_are_spread(held):
    for steps in combinations_with_replacement(range(3), 6):
        recipe = ghost_screen(steps, held)
        sheet = Measured(recipe, tallest=1280 / 1.4)

        assert sheet.smallest() >= 51
        assert sheet.smallest("hand") >= 78
        candidates = {tile.card for t in recipe.targets for tile in (t.target, *t.rivals)}
        assert sorted(card for card in sheet.cards if card.startswith(KINDS)) == sorted(candidates)
        assert all(t.visions[-1].card in sheet.cards for t in recipe.targets if held)
        assert sum(card.startswith("vision") for card in sheet.cards) + sheet.left_out == 6 * held


@pytest.mark.parametrize(
    ("counts", "width"),
    [
        ([1, 1, 1], 150),
        ([1] * 6, 74),
        ([1, 2, 1, 2, 2, 0], 74),
        ([4] * 6, 62),
        ([1, 22, 4, 3, 2, 1], 29),
        ([20] * 6, 23),
    ],
)
def test_every_vision_is_shown_beside_a_large_guess(counts, width):
    pointings = tuple(
        r.Pointing(who, visions(who, count), r.Tile("guess", 1, "Name"))
        for who, count in zip(SEATS, counts, strict=False)
    )
    sheet = Measured(r.GuessesPicture("Bet", 1, pointings))

    assert len(sheet.cards) == sum(counts) + len(counts)
    assert sheet.smallest() >= width
    assert sheet.smallest("guess") >= 64


@pytest.mark.parametrize(
    ("seats", "counts", "width"),
    [(3, (2, 1, 1), 62), (2, (2, 4, 2), 62), (2, (2, 10, 2), 42), (2, (7, 21, 7), 25)],
)
def test_what_the_ghost_meant_is_readable(seats, counts, width):
    def story(who):
        target = r.Tile("target", name="Name")
        return r.Story(
            who, tuple(r.Meaning(target, visions(who, n, "sea, in both")) for n in counts)
        )

    sheet = Measured(r.EndingPicture("Meant", True, None, (), "", (*map(story, SEATS[:seats]),)))

    assert len(sheet.cards) == seats * (sum(counts) + 3)
    assert sheet.smallest() >= width


def test_recipes_that_an_earlier_release_stored_are_still_drawn():
    fullest = samples(**FULLEST)
    ghost = asdict(fullest["ghost"])
    for target in ghost["targets"]:
        del target["kind"]
    ending = asdict(replace(fullest["verdict"], stories=fullest["meanings"].stories * 3))
    del ending["solutions"]

    for stored in ghost, ending:
        assert Measured(TypeAdapter(r.Recipe).validate_python(stored), tallest=1000).cards
