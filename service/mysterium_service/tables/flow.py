"""A move at a table: the engine's step, and what that does to the table's clock."""

from dataclasses import replace

from ..engine import play as engine
from ..engine.events import Event, LastGuessMade
from ..engine.moves import GiveVision, Move
from ..engine.state import Phase
from . import timing
from .table import Selection, Table


def play(table: Table, move: Move, now: float) -> list[Event]:
    before = table.playing
    game, events = engine.play(before, move)
    table.game = game
    if game.hand != before.hand or game.phase is not before.phase:
        table.selection = Selection()
    if len(game.hours) != len(before.hours):
        table.turned, table.showings = False, {}
        table.players = tuple(replace(player, heard=False) for player in table.players)
    if (game.phase, game.hour) != (before.phase, before.hour):
        # A wish to pause or end holds for its hour; one about the wait goes with the wait.
        lasting = ("pause", "resume", "end") if game.hour == before.hour else ()
        table.motions = {name: who for name, who in table.motions.items() if name in lasting}
        timing.restart(table, now)
    elif LastGuessMade() in events and table.options.slow and table.countdown:
        timing.restart(table, now)
    elif isinstance(move, GiveVision) and not (table.options.slow or table.schedule):
        timing.renew(table, now)  # A ghost who is at work is not late.
    return events


def turn_hourglass(table: Table, hour: int, now: float) -> None:
    """The last vision of `hour` has reached the chat."""
    game = table.playing
    if (game.phase, game.hour, table.turned) == (Phase.HOURGLASS, hour, False):
        table.turned = True
        timing.restart(table, now)
        if table.schedule and hour == 1:
            timing.add_time(table, max(0, table.schedule.briefed_at - now))
