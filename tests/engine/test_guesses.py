import pytest

from mysterium_service.engine.events import GameOver, WinBecameImpossible
from mysterium_service.engine.moves import EndGame, GiveVision, Guess
from mysterium_service.engine.rules import GHOST
from tests.engine.scenes import BLUE, GREEN, RED, Scene


def test_a_psychic_may_guess_as_soon_as_they_have_their_vision():
    scene = Scene().play(GiveVision(GHOST, RED, (1,)), Guess(1, RED, 2))
    assert scene[RED].guess == scene.game.candidates["character"][1]
    assert scene.refusal(Guess(2, BLUE, 2)) == "no-vision-yet"


def test_last_hours_vision_is_not_enough():
    scene = Scene().hours(1, wrong=[RED])
    assert scene.refusal(scene.right(RED)) == "no-vision-yet"


def test_the_last_guess_counts():
    scene = Scene().give_visions()
    scene.play(scene.wrong(RED), scene.right(RED), scene.right(BLUE), scene.wrong(BLUE)).run_out()
    assert (len(scene[RED].sleeve), scene[RED].ruled_out, scene[BLUE].sleeve) == (1, (), ())


def test_several_may_point_at_one_card():
    scene = Scene().give_visions()
    right = scene.right(RED)
    scene.play(right, Guess(2, BLUE, right.number)).run_out()
    assert scene[RED].sleeve == scene[BLUE].ruled_out == scene.game.solutions[RED][:1]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Guess(1, RED, 0), "no-such-number"),
        (Guess(1, RED, 7), "no-such-number"),
        (Guess(2, RED, 1), "not-your-seat"),
        (Guess(GHOST, RED, 1), "psychics-only"),
        (Guess(4, RED, 1), "psychics-only"),
    ],
)
def test_a_guess_is_refused(move, reason):
    assert Scene().give_visions().refusal(move) == reason


def test_right_guesses_find_the_character_then_the_location_then_the_object():
    scene = Scene()
    candidates = scene.game.candidates
    for found, kind in enumerate(["character", "location", "object"], 1):
        assert scene[RED].seeks == kind
        visions = scene.guess()[RED].visions
        scene.run_out()
        assert scene[RED].sleeve == scene.game.solutions[RED][:found]
        assert scene[RED].visions == ()
        assert set(visions) < set(scene.game.discards)
    assert (scene.game.phase, scene.game.candidates) == ("culprit", candidates)


def test_a_wrong_guess_keeps_the_visions_and_is_ruled_out_for_that_seat_alone():
    scene = Scene().give_visions()
    first, blues = scene[RED].visions, scene.right(BLUE)
    scene.play(Guess(1, RED, blues.number)).run_out().give_visions()
    assert scene[RED].visions == first + scene[RED].fresh
    assert scene.refusal(Guess(1, RED, blues.number)) == "ruled-out"
    assert scene.play(blues)[BLUE].guess == scene[RED].ruled_out[0]
    assert scene.play(scene.right(RED)).run_out()[RED].ruled_out == ()


def test_a_found_card_has_left_the_table():
    scene = Scene()
    number = scene.right(RED).number
    scene.hours(1, silent=[BLUE]).give_visions()
    assert scene.refusal(Guess(2, BLUE, number)) == "taken"


def test_one_player_guesses_for_both_seats_in_a_small_game():
    scene = Scene(3).give_visions().play(Guess(1, RED, 1), Guess(1, BLUE, 2))
    assert [bool(seat.guess) for seat in scene.game.seats] == [True, True, False, False]
    assert scene.refusal(Guess(1, GREEN, 1)) == "not-your-seat"


def test_the_last_card_in_hour_seven_is_in_time():
    game = Scene().hours(4, silent=[RED]).hours(3).game
    assert (game.hour, game.phase, game.doomed) == (7, "culprit", False)


def test_a_card_missing_after_hour_seven_loses_the_game():
    scene = Scene().hours(2).hours(5, silent=[RED])
    assert (scene.game.phase, scene.game.result, scene.events[1:]) == ("over", "lost", [GameOver()])


@pytest.mark.parametrize(("found", "hour"), [(0, 5), (1, 6)])
def test_the_table_is_told_once_when_it_cannot_win_and_play_goes_on(found, hour):
    scene = Scene().hours(found)
    told = [
        number
        for number in range(found + 1, 8)
        if WinBecameImpossible() in scene.hours(1, silent=[RED]).events
    ]
    assert (told, len(scene.game.hours)) == ([hour], 7)


def test_a_game_can_be_ended_once():
    scene = Scene().hours(5, silent=[RED]).play(EndGame())
    assert (scene.game.result, scene.events) == ("ended", [GameOver()])
    assert scene.refusal(EndGame()) == "not-now"
