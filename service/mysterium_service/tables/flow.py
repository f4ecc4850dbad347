"""A move at a table: the engine's step, and what that does to the table's clock."""

from dataclasses import replace

from ..engine import play as engine
from ..engine.events import LastGuessMade
from ..engine.moves import EndGame, GiveVision, Move
from ..engine.state import Phase
from . import happened, holds, on_time, tallies, timing
from .policy import awaits_first_vision, policy_of
from .step import Step
from .table import Selection, Table


def play(table: Table, move: Move, now: float) -> Step:
    before, policy, first = table.playing, policy_of(table), awaits_first_vision(table)
    game, events = engine.play(before, move)
    same_hand = game.hand == before.hand and game.phase is before.phase
    table = replace(table, game=game, selection=table.selection if same_hand else Selection())
    if game.hand != before.hand:
        table = replace(table, hand_at=now)
    if table.schedule and not table.open:
        table = on_time.ended(table, now)
    if len(game.hours) != len(before.hours):
        if table.schedule:
            table = on_time.fitted(tallies.after_hour(table, game.hours[-1]), now)
        players = tuple(
            replace(player, heard=False, pictured=(), calls=0, called_for=0, inherited=())
            for player in table.players
        )
        table = replace(table, turned=False, showings={}, players=players, asked_at=now)
        table = replace(table, pictured=(), picture_due=None, redrawn=0)
        table = holds.end_hour(table, game.hours[-1], now)
    if (game.phase, game.hour) != (before.phase, before.hour):
        # A wish to pause or end holds for its hour; one about the wait goes with the wait.
        lasting = ("pause", "resume", "end") if game.hour == before.hour else ()
        motions = {name: who for name, who in table.motions.items() if name in lasting}
        table = timing.restart(replace(table, motions=motions), now)
    elif LastGuessMade() in events and policy.unhurried and table.countdown:
        table = timing.restart(table, now)
    elif first and not awaits_first_vision(table):
        table = on_time.with_briefing(timing.restart(table, now), now)
    elif isinstance(move, GiveVision) and policy.renews_ghost:
        table = timing.renew(table, now)  # A ghost who is at work is not late.
    return Step(table, (happened.Moved(move), *events))


def close(table: Table, now: float) -> Step:
    """End the game, or call the lobby off."""
    return play(table, EndGame(), now) if table.game else Step(replace(table, cancelled=True))


def turn_hourglass(table: Table, hour: int, now: float) -> Table:
    """The last vision of `hour` has reached the chat."""
    game = table.playing
    if (game.phase, game.hour, table.turned) != (Phase.HOURGLASS, hour, False):
        return table
    table = timing.restart(replace(table, turned=True), now)
    if table.schedule and hour == 1:
        return on_time.with_briefing(table, now)
    return holds.for_readers(table, now)
