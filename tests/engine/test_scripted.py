import random
from typing import get_args

import pytest

from mysterium_service.engine import moves
from mysterium_service.engine.play import play
from mysterium_service.simulation.scripted import Script
from tests.engine.random_play import SETUPS, dealt

SEEDS = range(len(SETUPS))


def test_scripted_players_use_every_kind_of_move_but_giving_up():
    made = set()
    for seed in SEEDS:
        game = dealt(seed)
        for move in Script(game, 0.8, random.Random(seed)).run():
            made.add((type(move), game.phase))
            game, _ = play(game, move)
        assert game.result in ("won", "lost")
    assert {sort for sort, _ in made} == set(get_args(moves.Move)) - {moves.EndGame}
    assert made >= {
        (moves.Guess, "visions"),
        (moves.Guess, "last-call"),
        (moves.SendCrow, "hourglass"),
        (moves.SendCrow, "culprit"),
        (moves.SayReady, "vote"),
    }


def test_flawless_players_win_every_game_in_three_hours():
    games = [Script(dealt(seed), 1, random.Random(seed)).finish() for seed in SEEDS]
    assert {(game.result, len(game.hours)) for game in games} == {("won", 3)}


@pytest.mark.parametrize("accuracy", [0, 0.3, 0.6])
def test_a_first_guess_is_right_as_often_as_asked(accuracy):
    games = [Script(dealt(seed), accuracy, random.Random(seed)).finish() for seed in SEEDS]
    right = [answer.right for game in games for answer in game.hours[0].answers]
    assert sum(right) / len(right) == pytest.approx(accuracy, abs=0.08)
