"""Whole games of random moves, legal and illegal. A seed replays any of them."""

import random
from functools import cache
from itertools import product
from typing import NamedTuple

from mysterium_service.engine import moves
from mysterium_service.engine.deal import deal
from mysterium_service.engine.play import awaited, play
from mysterium_service.engine.refusal import Refusal
from mysterium_service.engine.rules import GHOST, Colour, Difficulty, Preset, Setup
from mysterium_service.engine.state import Game, Phase
from mysterium_service.engine.view import view
from tests.engine.scenes import CARDS, VISIONS

SETUPS = [Setup(*choice) for choice in product(range(2, 8), Difficulty, Preset, (False, True))]
MOST_MOVES = 3000


class Trial(NamedTuple):
    before: Game
    move: moves.Move
    after: Game
    events: list
    refusal: Refusal | None


def dealt(seed):
    return deal(SETUPS[seed % len(SETUPS)], str(seed), CARDS, VISIONS)


def attempt(game, move):
    try:
        return Trial(game, move, *play(game, move), None)
    except Refusal as refusal:
        return Trial(game, move, game, [], refusal)


@cache
def trials(seed):
    rng, game, made = random.Random(seed), dealt(seed), []
    accuracy, greed = rng.choice([0.2, 0.9, 1]), rng.choice([1, 3, 7])
    while game.phase is not Phase.OVER and len(made) < MOST_MOVES:
        wild = rng.random() < 0.6
        move = any_move(game, rng) if wild else awaited_move(game, rng, accuracy, greed)
        made.append(attempt(game, move))
        game = made[-1].after
    return made


def any_move(game, rng):
    seat = rng.choice(game.seats)
    ghost = GHOST if rng.random() < 0.9 else seat.player
    psychic = seat.player if rng.random() < 0.9 else rng.randint(-1, 7)
    colour = rng.choice(game.seats).colour if rng.random() < 0.9 else rng.choice(list(Colour))
    places = tuple(rng.randint(0, 8) for _ in range(rng.choice([0, 1, 3])))
    group = rng.choice([*game.groups, "white", "decoy-1", ""])
    weighted = {
        moves.GiveVision(ghost, colour, places): 20,
        moves.SendCrow(ghost, places): 10,
        moves.Guess(psychic, rng.choice([seat.colour, colour]), rng.randint(-1, 10)): 15,
        moves.PlaceToken(psychic, colour, rng.random() < 0.5): 80,
        moves.WithdrawToken(psychic, colour): 20,
        moves.SayReady(psychic): 20,
        moves.NameCulprit(ghost, group, places): 10,
        moves.Vote(psychic, group): 20,
        moves.Abstain(psychic): 10,
        moves.TimeUp(): 5,
        moves.EndGame(): 0.1,
    }
    return rng.choices(list(weighted), list(weighted.values()))[0]


def awaited_move(game, rng, accuracy=0.5, greed=3):
    """A move that a player for whom the game waits must be able to make."""
    player = rng.choice(awaited(game))
    held = [place for place, card in enumerate(game.hand, 1) if card]
    if game.phase is Phase.VISIONS:
        seat = rng.choice([seat for seat in game.searching if seat.fresh is None])
        return moves.GiveVision(GHOST, seat.colour, tuple(rng.sample(held, min(greed, len(held)))))
    if game.phase is Phase.CULPRIT:
        return moves.NameCulprit(GHOST, rng.choice(list(game.groups)), tuple(rng.sample(held, 3)))
    if game.finale and player not in game.finale.votes:
        return moves.Vote(player, rng.choice(list(game.groups)))
    ghost = view(game, GHOST)
    for seat in game.seats_of(player):
        if seat.seeks and not seat.guess:
            knows = rng.random() < accuracy
            card = ghost.target(seat) if knows else rng.choice(ghost.open_to(seat))
            return moves.Guess(player, seat.colour, ghost.number(card))
    return moves.SayReady(player)
