"""A player's moves in the game, and the selection from which the ghost makes theirs."""

from dataclasses import replace

from ..engine import moves
from ..engine.ghost import cards_at
from ..engine.psychics import searching_seat
from ..engine.refusal import Refusal
from ..engine.state import Game
from . import actions, late_bets, picturing
from .policy import policy_of
from .step import Step, World
from .table import Table


def make(table: Table, player: int, action: actions.Move, world: World) -> Step:
    game = table.playing
    if isinstance(action, actions.Bet):
        _check_guess_stands(game, action)
    table = table.with_player(player, seen=len(game.hours))
    if policy_of(table).calls_in_private and not game.finale:  # A vote may change in secret.
        table = table.with_player(player, moved_at=world.now)
    if isinstance(action, actions.SendCrow):
        table = table.shown_again(f"hand-{player}")
    step = late_bets.play(table, _for_engine(action, player), world)
    if isinstance(action, actions.Guess):
        return replace(step, table=picturing.for_psychic(step.table, player))
    return step


def select(table: Table, action: actions.Select) -> Table:
    cards_at(table.playing, (action.slot,))
    others = set(table.selection.places) - {action.slot}
    slots = sorted(others | {action.slot} if action.selected else others)
    return replace(table, selection=replace(table.selection, places=tuple(slots)))


def suspect(table: Table, group: str) -> Table:
    if group not in table.playing.groups:
        raise Refusal("no-such-group", most=len(table.playing.groups))
    return replace(table, selection=replace(table.selection, group=group))


def _check_guess_stands(game: Game, bet: actions.Bet) -> None:
    seat = searching_seat(game, bet.seat)
    assert seat.seeks
    if seat.guess and game.candidates[seat.seeks].index(seat.guess) + 1 != bet.number:
        raise Refusal("guess-changed", seat=seat.colour, card=seat.guess)


def _for_engine(action: actions.Move, player: int) -> moves.Move:
    match action:
        case actions.GiveVision(seat, slots):
            return moves.GiveVision(player, seat, slots)
        case actions.SendCrow(slots):
            return moves.SendCrow(player, slots)
        case actions.NameCulprit(group, slots):
            return moves.NameCulprit(player, group, slots)
        case actions.Guess(seat, number):
            return moves.Guess(player, seat, number)
        case actions.Bet(seat, _, agrees):
            return moves.PlaceToken(player, seat, agrees)
        case actions.Withdraw(seat):
            return moves.WithdrawToken(player, seat)
        case actions.Ready():
            return moves.SayReady(player)
        case actions.Vote(group):
            return moves.Vote(player, group)
