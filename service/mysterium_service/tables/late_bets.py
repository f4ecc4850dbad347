"""Bots bet on a person's guess only as the hour closes: any sooner would give the answer away.

So every move that could close an hour is made through `play` here.
"""

from ..bots.affinity import affinities
from ..bots.brain import next_move
from ..engine.moves import Move, PlaceToken, WithdrawToken
from ..engine.rules import Colour
from ..engine.state import Game, Phase
from ..engine.view import view
from . import flow
from .step import Step, World
from .table import Table


def play(table: Table, move: Move, world: World) -> Step:
    """Make a move. If it resolves the hour or locks the tokens, the bots' last bets go first."""
    plain = flow.play(table, move, world.now)
    if not _closes(table.playing, plain.table.playing):
        return plain
    # Over days a bot's token can be this move, which then leaves it none to add.
    spent = move.player if isinstance(move, PlaceToken) else None
    step = Step(table)
    for bot in (number for number in _bots(table) if number != spent):
        while bet := _next_bet(step.table, bot, world):
            placed = step.then(flow.play, bet, world.now)
            if _closes(table.playing, placed.table.playing):
                move = bet  # It was all that the hour waited for, so it must come last.
                break
            step = placed
    return step.then(flow.play, move, world.now)


def peoples_seats(table: Table) -> set[Colour]:
    """Even while a bot minds one, or leaving and coming back would show the bots' verdict."""
    return {seat.colour for seat in table.playing.seats if table.players[seat.player].person}


def take_back(table: Table, person: int, now: float) -> Step:
    """Clear the bots' tokens off a guess that this person has taken over, and may yet change."""
    game, step = table.game, Step(table)
    if game is None or not _takes_tokens(game):
        return step
    bots, number = _bots(table), table.number_of(person)
    theirs = {seat.colour for seat in game.seats if seat.player == number}
    for seat in (seat for seat in game.seats if seat.player in bots):
        for token in (t for t in game.tokens if t.by is seat.colour and t.on in theirs):
            step = step.then(flow.play, WithdrawToken(seat.player, token.on), now)
    return step


def _next_bet(table: Table, bot: int, world: World) -> PlaceToken | None:
    move = next_move(view(table.playing, bot), affinities(world.deck))
    return move if isinstance(move, PlaceToken) else None


def _bots(table: Table) -> list[int]:
    return [number for number in table.playing.psychics if table.players[number].present is None]


def _closes(before: Game, after: Game) -> bool:
    resolved = len(after.hours) > len(before.hours)
    return _takes_tokens(before) and (resolved or after.phase is Phase.LAST_CALL)


def _takes_tokens(game: Game) -> bool:
    return game.phase in (Phase.VISIONS, Phase.HOURGLASS) and not game.setup.small
