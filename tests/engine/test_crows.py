import pytest

from mysterium_service.engine.events import CrowFlew
from mysterium_service.engine.moves import SendCrow, TimeUp
from mysterium_service.engine.rules import GHOST
from tests.engine.scenes import Scene

WHOLE_HAND = SendCrow(GHOST, (1, 2, 3, 4, 5, 6, 7))


@pytest.mark.parametrize(
    ("rules", "difficulty", "crows"),
    [
        ("standard", "easy", 3),
        ("standard", "medium", 3),
        ("standard", "hard", 1),
        ("rulebook", "medium", 3),
        ("rulebook", "hard", 1),
    ],
)
def test_a_used_crow_is_gone_for_the_game(rules, difficulty, crows):
    scene = Scene(4, difficulty, rules)
    for left in reversed(range(crows)):
        assert scene.play(WHOLE_HAND).events == [CrowFlew(left)]
    assert scene.refusal(WHOLE_HAND) == "no-crows"
    assert scene.hours(1).refusal(WHOLE_HAND) == "no-crows"
    assert scene.find_all().refusal(WHOLE_HAND) == "no-crows"


def test_the_easy_rulebook_has_one_crow_each_hour_and_one_in_the_finale():
    scene = Scene(4, "easy", "rulebook")
    for _ in range(3):
        assert scene.play(WHOLE_HAND).refusal(WHOLE_HAND) == "no-crow-this-hour"
        scene.hours(1)
    assert scene.game.phase == "culprit"
    assert scene.play(WHOLE_HAND).refusal(WHOLE_HAND) == "no-crow-this-hour"


def test_an_hourly_crow_is_never_saved_up():
    assert Scene(4, "easy", "rulebook").hours(2).game.crows == 1


def test_a_standard_crow_takes_the_whole_hand():
    scene = Scene()
    before = scene.game.held
    assert scene.refusal(SendCrow(GHOST, (1, 2))) == "crow-takes-all"
    game = scene.play(SendCrow(GHOST)).game
    assert game.discards == before
    assert len(set(game.held) - set(before)) == 7


def test_a_rulebook_crow_takes_the_cards_that_the_ghost_picks():
    scene = Scene(rules="rulebook")
    before = scene.game.hand
    assert scene.refusal(SendCrow(GHOST)) == "no-cards"
    game = scene.play(SendCrow(GHOST, (2, 6))).game
    assert game.discards == (before[1], before[5])
    assert [n for n in range(7) if game.hand[n] != before[n]] == [1, 5]
    assert len(game.held) == 7


@pytest.mark.parametrize(
    ("scene", "phase"),
    [
        (Scene(), "visions"),
        (Scene().give_visions(), "hourglass"),
        (Scene().give_visions().play(TimeUp()), "last-call"),
        (Scene().find_all(), "culprit"),
    ],
)
def test_a_crow_may_fly_at_any_time_before_the_final_cards(scene, phase):
    game = scene.play(SendCrow(GHOST)).game
    assert (game.phase, game.crows) == (phase, 2)


def test_no_crow_flies_after_the_final_cards_or_for_a_psychic():
    assert Scene().final_cards().refusal(SendCrow(GHOST)) == "not-now"
    assert Scene().refusal(SendCrow(1)) == "ghost-only"
