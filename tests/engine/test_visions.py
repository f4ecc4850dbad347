import pytest

from mysterium_service.engine.moves import GiveVision, SendCrow
from mysterium_service.engine.rules import GHOST
from tests.engine.scenes import BLUE, GREEN, RED, WHITE, YELLOW, Scene


def test_a_vision_leaves_the_hand_and_the_other_cards_keep_their_places():
    scene = Scene()
    before = scene.game.hand
    after = scene.play(GiveVision(GHOST, GREEN, (5, 2))).game.hand
    assert scene[GREEN].visions == scene[GREEN].fresh == (before[4], before[1])
    assert [n for n in range(7) if before[n] != after[n]] == [1, 4]
    assert len(scene.game.held) == 7


def test_the_hourglass_starts_with_the_last_vision_in_any_order():
    scene = Scene()
    phases = [scene.play(GiveVision(GHOST, to, (1,))).game.phase for to in (BLUE, GREEN, RED)]
    assert phases == ["visions", "visions", "hourglass"]
    assert scene.refusal(GiveVision(GHOST, RED, (1,))) == "not-now"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (GiveVision(GHOST, RED, (1,)), "vision-given"),
        (GiveVision(GHOST, WHITE, (1,)), "empty-seat"),
        (GiveVision(GHOST, BLUE, ()), "no-cards"),
        (GiveVision(GHOST, BLUE, (2, 2)), "card-twice"),
        (GiveVision(GHOST, BLUE, (0,)), "not-in-hand"),
        (GiveVision(GHOST, BLUE, (-1,)), "not-in-hand"),
        (GiveVision(GHOST, BLUE, (1, 8)), "not-in-hand"),
        (GiveVision(1, BLUE, (1,)), "ghost-only"),
    ],
)
def test_a_vision_is_refused(move, reason):
    assert Scene().play(GiveVision(GHOST, RED, (1,))).refusal(move) == reason


def test_a_finished_seat_gets_no_vision():
    scene = Scene().hours(3, wrong=[BLUE])
    assert scene.refusal(GiveVision(GHOST, RED, (1,))) == "seat-finished"
    assert scene.play(GiveVision(GHOST, BLUE, (1,))).game.phase == "hourglass"


def holding_70_cards():
    """Five seats have missed twice, on seven cards each time."""
    scene = Scene(6)
    return scene.give_visions(each=7).run_out().give_visions(each=7).run_out()


def test_an_empty_pile_is_rebuilt_by_shuffling_the_discards():
    scene = Scene(7).give_visions(each=7).guess().run_out()
    discarded = scene.game.discards
    game = scene.give_visions(each=7).game
    assert (len(discarded), game.discards) == (42, ())
    assert set(game.held + game.pile) == set(discarded)
    assert game.pile != discarded[: len(game.pile)]


def test_with_no_pile_and_no_discards_the_hand_shrinks():
    scene = holding_70_cards()
    scene.play(GiveVision(GHOST, RED, (1, 2, 3, 4, 5)), GiveVision(GHOST, BLUE, (1, 2, 3, 4, 5)))
    assert [bool(card) for card in scene.game.hand] == [True, True, False, False, False, True, True]
    assert scene.refusal(GiveVision(GHOST, GREEN, (3,))) == "not-in-hand"


def test_with_an_empty_hand_the_rest_get_no_card_and_may_still_guess():
    scene = holding_70_cards().give_visions(each=7)
    assert [len(seat.fresh) for seat in scene.game.seats] == [7, 7, 0, 0, 0]
    assert scene.refusal(SendCrow(GHOST)) == "empty-hand"
    scene.play(scene.right(YELLOW)).run_out()
    assert len(scene[YELLOW].sleeve) == 1
    assert len(scene.game.held) == 7


def test_an_hour_that_opens_with_an_empty_hand_goes_straight_to_the_hourglass():
    game = holding_70_cards().give_visions(each=7).run_out().game
    assert (game.hour, game.phase) == (4, "hourglass")
