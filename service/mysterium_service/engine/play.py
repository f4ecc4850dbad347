"""The one way to change a game.

After every move:
- each vision card is in exactly one of hand, pile, discards, a seat's visions or the finale;
- the automatic steps have run, so the game awaits a player or the hourglass, or is over;
- a refusal has changed nothing.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from . import finale, ghost, hours, moves, psychics
from .events import GameOver, Step
from .refusal import Refusal
from .rules import GHOST
from .state import SEARCH, Game, Phase, Result


class Rule(NamedTuple):
    by: Literal["ghost", "psychic", "table"]
    phases: frozenset[Phase] | set[Phase]
    apply: Callable[[Game, Any], Step]


def _end(game: Game, _: moves.EndGame) -> Step:
    return replace(game, phase=Phase.OVER, result=Result.ENDED), [GameOver()]


_OPEN = {Phase.VISIONS, Phase.HOURGLASS}
RULES: dict[type, Rule] = {
    moves.GiveVision: Rule("ghost", {Phase.VISIONS}, ghost.give_vision),
    moves.SendCrow: Rule("ghost", SEARCH | {Phase.CULPRIT}, ghost.send_crow),
    moves.Guess: Rule("psychic", SEARCH, psychics.guess),
    moves.PlaceToken: Rule("psychic", _OPEN, psychics.place_token),
    moves.WithdrawToken: Rule("psychic", _OPEN, psychics.withdraw_token),
    moves.SayReady: Rule("psychic", _OPEN | {Phase.VOTE}, psychics.say_ready),
    moves.NameCulprit: Rule("ghost", {Phase.CULPRIT}, finale.name_culprit),
    moves.Vote: Rule("psychic", {Phase.VOTE}, finale.vote),
    moves.Abstain: Rule("psychic", {Phase.VOTE}, finale.abstain),
    moves.TimeUp: Rule("table", {Phase.HOURGLASS, Phase.LAST_CALL}, hours.time_up),
    moves.EndGame: Rule("table", set(Phase) - {Phase.OVER}, _end),
}


def play(game: Game, move: moves.Move) -> Step:
    """The game after `move`, and what happened. Raises `Refusal`."""
    check(game, type(move), getattr(move, "player", None))
    game, events = RULES[type(move)].apply(game, move)
    while step := _automatic_step(game):
        game, more = step
        events += more
    return game, events


def check(game: Game, sort: type, player: int | None) -> None:
    """Refuse a sort of move that is not this player's to make now, whatever its details."""
    rule = RULES[sort]
    if rule.by == "ghost" and player != GHOST:
        raise Refusal("ghost-only")
    if rule.by == "psychic" and player not in game.psychics:
        raise Refusal("psychics-only")
    if game.phase not in rule.phases:
        raise Refusal("not-now", phase=game.phase)


def awaited(game: Game) -> tuple[int, ...]:
    """The players for whom the game is waiting."""
    match game.phase:
        case Phase.VISIONS | Phase.CULPRIT:
            return (GHOST,)
        case Phase.HOURGLASS | Phase.LAST_CALL:
            return psychics.awaited_psychics(game)
        case Phase.VOTE:
            return finale.awaited_voters(game)
        case Phase.OVER:
            return ()


def _automatic_step(game: Game) -> Step | None:
    if game.phase is Phase.VISIONS:
        waiting = [seat for seat in game.searching if seat.fresh is None]
        if not waiting:
            return replace(game, phase=Phase.HOURGLASS), []
        if not game.held:
            return game.with_seat(replace(waiting[0], fresh=())), []
    elif game.phase in SEARCH and not awaited(game):
        return hours.resolve(game)
    elif game.phase is Phase.VOTE and not awaited(game):
        return finale.reveal(game)
    return None
