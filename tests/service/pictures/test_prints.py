"""What keeps drawing cheap, held by counting."""

from dataclasses import replace
from io import BytesIO
from uuid import uuid4

import pytest
from PIL import Image, ImageChops, ImageStat

from benchmarks.sample_pictures import NAMES, USUAL, samples
from mysterium_service.deck.cards import Card, builtin_deck
from mysterium_service.deck.filling import filled
from mysterium_service.pictures import prints
from mysterium_service.pictures.cache import CACHE
from mysterium_service.pictures.palette import GOLD
from mysterium_service.pictures.render import render
from mysterium_service.pictures.surfaces import blank, face

DECK = builtin_deck()


@pytest.fixture
def made(monkeypatch):
    """The width of each print that is made, from an empty cache."""
    widths, pack = [], prints._pack
    monkeypatch.setattr(prints, "_pack", lambda each: widths.append(each.width) or pack(each))
    CACHE.clear()
    return widths


def test_a_card_is_read_once_and_resized_once_for_each_fixed_size(made):
    reads = []
    deck = replace(DECK, id=uuid4().hex, picture=lambda c: reads.append(c) or DECK.picture(c))

    for width in range(51, 111, 3):
        for scale in 1.5, 1.7, 2:
            face(scale, width, deck, "doctor", None, False)

    assert reads == ["doctor"]
    assert len(made) == len(set(made)) <= 21


def test_a_ghosts_target_leaves_no_print_of_its_own_to_be_timed(made):
    face(2, 62, DECK, "doctor", None, False)
    made.clear()

    face(2, 62, DECK, "doctor", GOLD, False)

    assert made == []


def test_a_groups_deck_shares_the_prints_that_it_borrows_and_no_others(made):
    recipe = samples(**USUAL)["vision"]
    namesake = Card(recipe.visions[0].card, "vision", "Ours", builtin=False)
    built_in = render(recipe, DECK, NAMES)
    made.clear()

    assert render(recipe, filled(uuid4().hex, [], DECK.picture), NAMES) == built_in
    assert made == []
    ours = filled(uuid4().hex, [namesake], lambda _: DECK.picture("doctor"))
    assert render(recipe, ours, NAMES) != built_in


@pytest.mark.parametrize("scale", [1.4, 1.9, 2.3])
def test_a_card_is_nearly_the_size_of_its_place(scale):
    for width in (*range(42, 112), 140, 156, 169, 200, 344):
        drawn = blank(scale, width).width / scale
        assert width * 0.945 <= drawn <= width + 1.5


@pytest.mark.parametrize("width", [94, 150, 252, 424])
def test_a_print_shows_the_whole_card(width):
    drawn = prints.print_of(DECK, "doctor", width)
    direct = Image.open(BytesIO(DECK.picture("doctor"))).resize(drawn.size, Image.LANCZOS)

    assert max(ImageStat.Stat(ImageChops.difference(drawn, direct)).mean) < 4
