"""What holds after any run of moves, legal or not."""

import pickle
import random
from collections import Counter
from typing import get_args

import pytest
from pydantic import TypeAdapter

from mysterium_service.engine.moves import Move
from mysterium_service.engine.play import awaited, play
from mysterium_service.engine.state import Game, Phase, Result
from tests.engine.random_play import SETUPS, attempt, awaited_move, dealt, trials
from tests.engine.scenes import VISIONS

SEEDS = range(len(SETUPS))
STORED = TypeAdapter(Game)


def accepted(seed):
    return [trial for trial in trials(seed) if not trial.refusal]


def every_position():
    return ((seed, trial.after) for seed in SEEDS for trial in accepted(seed))


def test_the_random_games_reach_every_corner():
    games = [game for _, game in every_position()]
    assert {game.phase for game in games} == set(Phase)
    assert {game.result for game in games} == {None, *Result}
    assert any(game.shuffles for game in games)
    assert any(not game.held for game in games)
    assert any(game.finale and game.finale.tie_break for game in games)
    outcomes = {(type(trial.move), bool(trial.refusal)) for s in SEEDS for trial in trials(s)}
    assert {sort for sort, refused in outcomes if not refused} == set(get_args(Move))
    assert len({sort for sort, refused in outcomes if refused}) == len(get_args(Move)) - 1


def test_the_84_visions_are_always_accounted_for():
    for seed, game in every_position():
        given = [card for seat in game.seats for card in seat.visions]
        final = game.finale.cards if game.finale else ()
        everywhere = [*game.held, *game.pile, *game.discards, *given, *final]
        assert sorted(everywhere) == sorted(VISIONS), seed


def test_the_hand_is_short_only_when_there_is_nothing_to_draw():
    for seed, game in every_position():
        if game.phase not in (Phase.VOTE, Phase.OVER):
            assert len(game.held) == 7 or not (game.pile or game.discards), seed


def test_tokens_lie_on_other_seats_guesses_within_their_owners_supply():
    for seed, game in every_position():
        guessed = {seat.colour for seat in game.seats if seat.guess}
        assert len({(token.by, token.on) for token in game.tokens}) == len(game.tokens), seed
        assert all(token.on in guessed - {token.by} for token in game.tokens), seed
        out = Counter((token.by, token.agrees) for token in game.tokens)
        for seat in game.seats:
            assert out[seat.colour, True] <= seat.agrees <= game.setup.size.tokens, seed
            assert out[seat.colour, False] <= seat.doubts <= game.setup.size.tokens, seed


def test_sleeves_and_clairvoyance_follow_from_the_guesses_and_tokens():
    for seed in SEEDS:
        game = trials(seed)[-1].after
        found, points = Counter(), Counter()
        for hour in game.hours:
            right = {a.seat: a.guess == game.solutions[a.seat][found[a.seat]] for a in hour.answers}
            points.update(token.by for token in hour.tokens if token.agrees == right[token.on])
            for colour in filter(right.get, right):
                found[colour] += 1
                if found[colour] == 3 and game.setup.players >= 4:
                    points[colour] += 7 - hour.number
        for seat in game.seats:
            assert seat.sleeve == game.solutions[seat.colour][: found[seat.colour]], seed
            assert seat.clairvoyance == points[seat.colour], seed


def test_no_move_changes_the_game_that_it_was_given():
    for seed in SEEDS[::3]:
        game = dealt(seed)
        for trial in trials(seed):
            snapshot = pickle.dumps(game)
            after = attempt(game, trial.move).after
            assert game == pickle.loads(snapshot), (seed, trial.move)
            game = after


def test_a_replay_without_the_refused_moves_gives_the_same_game():
    for seed in SEEDS:
        game = dealt(seed)
        for trial in accepted(seed):
            game, events = play(game, trial.move)
            assert (game, events) == (trial.after, trial.events), seed


def test_a_game_that_is_stored_between_moves_plays_the_same():
    for seed in SEEDS[::5]:
        game = dealt(seed)
        for trial in accepted(seed):
            game, _ = play(STORED.validate_json(STORED.dump_json(game)), trial.move)
        assert game == trials(seed)[-1].after, seed


def test_every_game_ends_within_seven_hours():
    for seed in SEEDS:
        game = trials(seed)[-1].after
        assert (game.phase, awaited(game)) == (Phase.OVER, ()), seed
        assert game.result, seed
        assert len(game.hours) <= 7, seed


def test_an_open_game_always_awaits_someone_who_can_move_it_on():
    rng = random.Random(0)
    for seed, game in every_position():
        if game.phase is not Phase.OVER:
            assert play(game, awaited_move(game, rng))[0] != game, seed


@pytest.mark.parametrize("seed", SEEDS[::12])
def test_a_game_that_is_over_refuses_everything(seed):
    over = trials(seed)[-1].after
    assert all(attempt(over, trial.move).refusal for trial in trials(seed))
