"""When an hour ends: being ready, time up and the last call."""

from mysterium_service.engine.events import LastGuessMade
from mysterium_service.engine.moves import SayReady, TimeUp, WithdrawToken
from mysterium_service.engine.play import awaited
from tests.engine.scenes import BLUE, GREEN, RED, Scene


def test_time_does_not_run_while_the_ghost_gives_visions():
    assert Scene().refusal(TimeUp()) == "not-now"


def test_the_hour_ends_early_when_all_have_guessed_and_are_ready():
    scene = Scene().guess().play(SayReady(1), SayReady(3), SayReady(3))
    assert (scene.game.hour, awaited(scene.game)) == (1, (2,))
    assert (scene.play(SayReady(2)).game.hour, scene.game.ready) == (2, ())


def test_ready_needs_a_guess_for_each_seat_held():
    assert Scene().give_visions().refusal(SayReady(1)) == "guess-first"
    assert Scene(2).guess(silent=[BLUE]).refusal(SayReady(1)) == "guess-first"
    assert Scene(2).guess().play(SayReady(1)).game.hour == 2


def test_a_finished_psychic_is_awaited_only_while_they_have_tokens():
    scene = Scene().hours(3, silent=[BLUE, GREEN]).guess()
    assert awaited(scene.game) == (1, 2, 3)
    scene.play(scene.agree(RED, BLUE), scene.agree(RED, GREEN)).run_out().guess()
    scene.play(scene.doubt(RED, BLUE), scene.doubt(RED, GREEN)).run_out().guess()
    assert awaited(scene.game) == (2, 3)


def test_a_finished_player_of_a_small_game_is_not_awaited():
    assert awaited(Scene(3).hours(3, silent=[GREEN]).guess().game) == (2,)


def test_time_up_resolves_the_hour_if_everyone_has_guessed():
    assert Scene().guess().play(TimeUp()).game.hour == 2


def test_the_last_call_locks_guesses_and_tokens_and_waits_for_the_missing_guess():
    scene = Scene().guess(silent=[GREEN])
    scene.play(scene.agree(RED, BLUE), TimeUp())
    assert (scene.game.phase, awaited(scene.game)) == ("last-call", (3,))
    assert scene.refusal(scene.wrong(RED)) == "locked"
    assert scene.refusal(scene.agree(GREEN, RED)) == "not-now"
    assert scene.refusal(WithdrawToken(1, BLUE)) == "not-now"
    scene.play(scene.right(GREEN))
    assert (scene.game.hour, len(scene[GREEN].sleeve), scene[RED].clairvoyance) == (2, 1, 1)


def test_a_guess_that_never_comes_is_a_miss_that_rules_nothing_out():
    scene = Scene().guess(silent=[GREEN]).play(TimeUp(), TimeUp())
    green = scene[GREEN]
    assert (scene.game.hour, green.sleeve, green.ruled_out, len(green.visions)) == (2, (), (), 1)


def test_the_last_missing_guess_is_announced_once():
    scene = Scene(days=True).give_visions()
    guesses = [scene.right(RED), scene.right(BLUE), scene.right(GREEN), scene.wrong(GREEN)]
    assert [scene.play(guess).events for guess in guesses] == [[], [], [LastGuessMade()], []]


def test_over_days_a_psychic_with_no_token_to_place_is_ready():
    assert Scene(3, days=True).guess().game.hour == 2
    scene = Scene(days=True).guess()
    assert awaited(scene.play(scene.agree(RED, BLUE)).game) == (1, 2, 3)
    assert awaited(scene.play(scene.agree(RED, GREEN)).game) == (2, 3)
    assert awaited(scene.play(scene.wrong(GREEN)).game) == (1, 2, 3)


def test_over_days_the_last_searcher_is_ready_once_they_have_guessed():
    assert awaited(Scene(days=True).hours(3, silent=[BLUE]).guess().game) == (1, 3)
