import random
from itertools import permutations

import pytest

from mysterium_service.bots.ghost import share_out
from mysterium_service.engine.moves import GiveVision, Guess, NameCulprit, SendCrow, TimeUp
from mysterium_service.engine.rules import GHOST, Colour, Preset
from mysterium_service.engine.state import Phase
from tests.service.bots.tables import Table

RED, BLUE, GREEN = list(Colour)[:3]


def given(table):
    return {move.to: move.places for move in table.settle(GHOST)}


def test_a_card_that_also_points_to_a_rival_is_passed_over():
    assert given(Table("cook+judge blank+cook"))[RED][0] == 2


def test_a_card_goes_to_the_seat_that_has_no_other():
    visions = given(Table("cook+nun cook+judge+monk pilot"))
    assert visions == {RED: (2,), BLUE: (1,), GREEN: (3,)}


def test_sharing_out_finds_the_best_total():
    rng = random.Random(1)
    for _ in range(20):
        worths = [{place: rng.random() for place in range(1, 6)} for _ in range(4)]
        best = max(
            sum(worth[place] for worth, place in zip(worths, places, strict=True))
            for places in permutations(range(1, 6), 4)
        )
        plan = share_out(worths)
        assert sum(worths[seat][place] for seat, place in plan.items()) == pytest.approx(best)


def test_a_second_card_is_added_only_when_it_settles_a_doubt():
    assert sorted(given(Table("cook+judge cook+monk nun pilot"))[RED]) == [1, 2]
    assert given(Table("cook cook+monk nun pilot"))[RED] == (1,)


def test_a_rival_that_is_ruled_out_no_longer_matters():
    table = Table("blank blank blank judge+cook cook+monk")
    table.play(*(GiveVision(GHOST, seat, (n,)) for n, seat in enumerate((RED, BLUE, GREEN), 1)))
    table.play(Guess(1, RED, 4), Guess(2, BLUE, 2), Guess(3, GREEN, 3), TimeUp())
    assert given(table)[RED] == (4,)


def test_a_crow_waits_until_the_good_cards_are_given():
    table = Table("nun", crows=3)
    assert table.ask(GHOST) == GiveVision(GHOST, BLUE, (1,))
    assert table.play(table.ask(GHOST)).ask(GHOST) == SendCrow(GHOST)


def test_a_rulebook_crow_spares_a_card_that_will_be_needed():
    table = Table("blank barn", crows=1, preset=Preset.RULEBOOK)
    assert table.ask(GHOST) == SendCrow(GHOST, (1, 3, 4, 5, 6, 7))


def test_a_short_hand_goes_to_the_seat_that_it_serves():
    table = Table("blank blank pilot")
    table.change(hand=(None, None, table.game.hand[2], None, None, None, None), pile=())
    assert given(table) == {GREEN: (3,)}
    assert table.game.phase is Phase.HOURGLASS


def test_the_culprit_is_the_group_that_the_hand_shows_best():
    table = Table("cook bell blank nun pilot cave", crows=1).finale()
    assert table.ask(GHOST) == NameCulprit(GHOST, "blue", (4, 6, 2))


def test_a_crow_is_not_saved_past_a_poor_finale():
    assert Table("blank", crows=1).finale().ask(GHOST) == SendCrow(GHOST)
