import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image

from benchmarks.sample_pictures import FULLEST, NAMES, USUAL, samples
from mysterium_service.deck.cards import Deck, builtin_deck
from mysterium_service.engine.rules import Colour
from mysterium_service.pictures import recipes as r
from mysterium_service.pictures.cache import CACHE, MAX_BYTES, kept
from mysterium_service.pictures.render import people_in, render
from mysterium_service.pictures.stamps import Piece, Stamp

RED = r.Who(Colour.RED, "Red", 1)
SIZES = {
    "usual": USUAL,
    "fullest": FULLEST,
    "four seats": {"seats": 4, "candidates": 7, "visions": 1},
    "no visions, no hand": {"seats": 5, "candidates": 8, "visions": 0, "hand": 0},
    "half the deck on a seat": {"seats": 2, "candidates": 4, "visions": 45},
}


def deck_of(name, picture_of):
    def picture(card):
        file = BytesIO()
        picture_of(card).save(file, "BMP")
        return file.getvalue()

    return Deck(name, {}, picture)


# Tiny pictures keep the tests quick.
PLAIN = deck_of("plain", lambda card: Image.new("RGB", (2, 3), random.Random(card).getrandbits(24)))


def vision(who=RED, *candidates):
    return r.VisionPicture(who, 1, (), r.Shelf("Characters", candidates))


def assert_sendable(jpeg):
    image = Image.open(BytesIO(jpeg))
    assert image.format == "JPEG"
    assert max(image.size) <= 1280
    assert image.width >= 500
    assert len(jpeg) < 400_000


@pytest.mark.parametrize("size", SIZES)
def test_every_layout_is_within_the_platforms_limits(size):
    for recipe in samples(**SIZES[size]).values():
        assert_sendable(render(recipe, PLAIN, NAMES))


def test_the_built_in_cards_are_drawn():
    recipe = samples(**USUAL)["vision"]
    jpeg = render(recipe, builtin_deck(), NAMES)
    assert_sendable(jpeg)
    assert jpeg != render(recipe, PLAIN, NAMES)


def test_a_grainy_photo_stays_under_the_size_limit():
    grain = Image.frombytes("1", (600, 900), random.Random(1).randbytes(600 * 900 // 8))
    recipe = r.CardsPicture(r.Shelf("", (r.Tile("grain"),)))
    assert_sendable(render(recipe, deck_of("grainy", lambda card: grain), {}))


@pytest.mark.parametrize(
    "recipe",
    [
        r.TablePicture("", 1, (), ()),
        r.GhostPicture("Wait", 7, (), r.Shelf("Hand", ())),
        r.GuessesPicture("Bet", 1, ()),
        r.AnswersPicture("Dawn", 8, ()),
        r.FinalePicture("Who?", (r.Group(1, r.Who(None, "Decoy"), ()),), None, 3),
        r.EndingPicture("Lost", False, None, (), "", (r.Story(RED, ()),)),
        r.CardsPicture(r.Shelf("", ())),
    ],
    ids=lambda recipe: recipe.layout,
)
def test_empty_parts_are_left_out(recipe):
    assert_sendable(render(recipe, PLAIN, {}))


def test_threads_with_a_cold_cache_draw_the_same_bytes():
    recipes = [samples(**USUAL)[layout] for layout in ("vision", "table")]
    alone = [render(recipe, PLAIN, NAMES) for recipe in recipes]
    CACHE.clear()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda each: render(each, PLAIN, NAMES), recipes * 2)) == alone * 2


def test_a_taken_candidate_is_not_shown():
    def pictures(card):
        tiles = (r.Tile(card, 1, card, "taken"), r.Tile("baker", 2, "Baker"))
        table = r.TablePicture("Table", 1, (r.Shelf("Characters", tiles),), ())
        return [render(recipe, PLAIN, {}) for recipe in (table, vision(RED, *tiles))]

    assert pictures("judge") == pictures("tailor")


def test_every_mark_looks_different():
    marks = [None, "new", "ruled-out", "taken", "right", "wrong"]
    recipes = [vision(RED, r.Tile("judge", 1, "Judge", mark)) for mark in marks]
    assert len({render(recipe, PLAIN, {}) for recipe in recipes}) == len(marks)


@pytest.mark.parametrize(
    ("names", "shown"),
    [({1: "Ана"}, "Ана"), ({1: "美咲"}, "MeiXiao"), ({1: "👻 ❤️!"}, "Red"), ({2: "Ben"}, "Red")],
)
def test_a_seat_shows_its_persons_name_or_else_its_label(names, shown):
    jpeg = render(vision(), PLAIN, names)
    assert jpeg == render(vision(r.Who(Colour.RED, shown)), PLAIN, {})
    assert jpeg != render(vision(r.Who(Colour.RED, "Other")), PLAIN, {})


def test_people_in_lists_whose_names_are_needed():
    recipes = samples(**USUAL)
    few = {"vision": {0}, "cards": set(), "verdict": {1}, "meanings": {0, 1}}
    for layout, recipe in recipes.items():
        assert people_in(recipe) == few.get(layout, {0, 1, 2})
    assert people_in(vision(r.Who(None, "Decoy"))) == set()


def test_the_cache_counts_what_it_holds_and_stays_within_its_bound():
    @kept
    def third(number):
        mask = Image.new("L", (1024, MAX_BYTES // 1024 // 6))
        return Stamp(0, 0, (Piece(0, 0, mask, mask),)), bytes(MAX_BYTES // 6)

    first = third(0)
    third(1)
    assert third(0) is first
    third(2), third(3)
    assert MAX_BYTES * 2 / 3 < CACHE.currsize <= MAX_BYTES
    assert third(0) is not first
    CACHE.clear()


def test_recipes_can_be_made_without_loading_pillow():
    code = "import sys, mysterium_service.pictures.recipes; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
