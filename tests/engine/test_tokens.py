"""Tokens, and the clairvoyance that they and finishing give."""

import pytest

from mysterium_service.engine.events import TokenReturned
from mysterium_service.engine.moves import SayReady, WithdrawToken
from mysterium_service.engine.state import Token
from tests.engine.scenes import BLUE, GREEN, PURPLE, RED, YELLOW, Scene


@pytest.mark.parametrize(
    ("agrees", "right", "gain"),
    [(True, True, 1), (True, False, 0), (False, True, 0), (False, False, 1)],
)
def test_a_token_is_spent_and_pays_if_it_was_right(agrees, right, gain):
    scene = Scene().guess(wrong=[] if right else [BLUE])
    scene.play((scene.agree if agrees else scene.doubt)(RED, BLUE)).run_out()
    assert [seat.clairvoyance for seat in scene.game.seats] == [gain, 0, 0]
    assert (scene[RED].agrees, scene[RED].doubts) == ((1, 2) if agrees else (2, 1))
    assert scene.game.tokens == ()


def test_a_second_token_on_one_guess_replaces_the_first():
    scene = Scene().guess()
    scene.play(scene.agree(RED, BLUE), scene.agree(RED, BLUE), scene.doubt(RED, BLUE))
    assert scene.game.tokens == (Token(RED, BLUE, agrees=False),)
    assert (scene.run_out()[RED].agrees, scene[RED].doubts) == (2, 1)


def test_a_withdrawn_token_is_not_spent():
    scene = Scene().guess()
    scene.play(scene.agree(RED, BLUE), WithdrawToken(1, BLUE))
    assert scene.refusal(WithdrawToken(1, BLUE)) == "no-token-there"
    assert (scene.run_out()[RED].agrees, scene[RED].clairvoyance) == (2, 0)


def test_a_token_needs_another_psychics_guess():
    scene = Scene().guess(silent=[GREEN])
    assert scene.refusal(scene.agree(RED, RED)) == "own-guess"
    assert scene.refusal(scene.agree(RED, GREEN)) == "no-guess-there"
    assert scene.refusal(scene.agree(RED, PURPLE)) == "empty-seat"


@pytest.mark.parametrize("sort", ["agree", "doubt"])
def test_tokens_run_out(sort):
    scene = Scene(5).guess()
    place = getattr(scene, sort)
    scene.play(place(RED, BLUE), place(RED, GREEN))
    assert scene.refusal(place(RED, YELLOW)) == f"no-{sort}-tokens"
    assert scene.run_out().guess().refusal(place(RED, YELLOW)) == f"no-{sort}-tokens"


@pytest.mark.parametrize("players", [2, 3])
def test_small_games_have_no_tokens_and_no_clairvoyance(players):
    scene = Scene(players).guess()
    assert scene.refusal(scene.agree(RED, BLUE)) == "no-tokens-here"
    assert {seat.clairvoyance for seat in scene.find_all().game.seats} == {0}


def test_a_changed_guess_returns_its_tokens_and_clears_their_owners_ready():
    scene = Scene().guess()
    scene.play(scene.agree(RED, BLUE), scene.agree(GREEN, RED), SayReady(1), SayReady(3))
    assert scene.play(scene.right(BLUE)).events == []
    assert scene.play(scene.wrong(BLUE)).events == [TokenReturned(Token(RED, BLUE, True))]
    assert (scene.game.tokens, scene.game.ready) == ((Token(GREEN, RED, True),), (3,))
    assert scene.run_out()[RED].agrees == 2


def test_withdrawing_clears_ready():
    scene = Scene().guess()
    scene.play(scene.agree(RED, BLUE), SayReady(1), WithdrawToken(1, BLUE))
    assert scene.game.ready == ()


def test_spent_tokens_return_at_the_start_of_hour_four_only():
    scene, held = Scene(6), []
    for hour in range(1, 7):
        scene.guess(wrong=[] if hour == 4 else [BLUE]).play(scene.doubt(RED, BLUE)).run_out()
        held.append(scene[RED].doubts)
    assert held == [2, 1, 3, 2, 1, 0]


def test_a_finished_psychic_goes_on_placing_tokens():
    scene = Scene().hours(3, silent=[BLUE]).guess()
    assert scene.refusal(scene.agree(BLUE, RED)) == "seat-finished"
    assert scene.play(scene.agree(RED, BLUE)).run_out()[RED].clairvoyance == 4 + 1


@pytest.mark.parametrize("players", [4, 5, 6, 7])
@pytest.mark.parametrize(("hour", "bonus"), [(3, 4), (4, 3), (5, 2), (6, 1), (7, 0)])
def test_finishing_early_gives_clairvoyance_once(players, hour, bonus):
    scene = Scene(players).hours(hour - 3, silent=[RED]).find_all()
    assert (scene[RED].finished_in, scene[RED].clairvoyance) == (hour, bonus)
    assert scene[BLUE].clairvoyance == 4
