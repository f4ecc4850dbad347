"""One policy for each pace: how long a phase waits, who is told where, and what a lapse does."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..engine.state import Phase
from ..pace.calendar import DAY, HOUR, MINUTE
from .table import Player, Table

NUDGE_AFTER = 3 * MINUTE
WARNING = 20  # seconds; an hourglass of less than twice this gives none
LAST_FIFTH = 0.2


class Wait(NamedTuple):
    seconds: float
    nudges: tuple[float, ...] = ()  # the time left at each


def _ghost_or_twice(player: Player, ghost: bool) -> bool:
    return ghost or player.missed > 1


@dataclass(frozen=True)
class Policy:
    """The defaults are those of live play."""

    # How long
    wait: Callable[[Table], Wait | None]
    lobby_life: float = HOUR
    unhurried: bool = False  # The last guess starts a shorter wait, for the bets.
    renews_ghost: bool = True  # Each vision starts the ghost's wait again.
    # Who is told where
    has_group: bool = True  # else the table is its one player's private chat
    calls_in_private: bool = False  # and outside quiet hours, while the group stays silent
    nudges_in_group: bool = True
    deadline_shown: tuple[Phase, ...] = ()  # besides the hourglass; elsewhere nobody is hurried
    teaches: bool = False
    briefs: bool = True  # A first-timer may hold the hourglass, to read how to play.
    # What a lapse does
    sleeps: bool = True  # when nobody plays
    # Given a player who has just missed a move, and whether it is the ghost.
    takes_seat: Callable[[Player, bool], bool] = _ghost_or_twice  # else a bot makes only that move
    has_host: bool = True

    @property
    def takes_newcomers(self) -> bool:
        """As guests, or by handing a seat over. Either needs a host who can say no."""
        return self.has_group and self.has_host


def _live_wait(table: Table) -> Wait | None:
    window = table.options.hourglass
    patience = max(NUDGE_AFTER, window)
    match table.playing.phase:
        case Phase.HOURGLASS if table.turned:
            warning = max(WARNING, window * LAST_FIFTH)
            return Wait(window, (warning,) if window >= 2 * WARNING else ())
        case Phase.LAST_CALL:
            return Wait(window / 2)
        case Phase.VISIONS | Phase.CULPRIT:
            return Wait(3 * patience, (2 * patience, patience))
        case Phase.VOTE:
            return Wait(4 * patience, (3 * patience, 2 * patience, patience))
    return None


def _slow_wait(table: Table) -> Wait | None:
    """The message that a move is yours counts as the first reminder."""
    window = table.options.hourglass
    late = window * LAST_FIFTH
    match table.playing.phase:
        case Phase.HOURGLASS if table.turned and table.playing.all_guessed:
            return Wait(window / 2)
        case Phase.VISIONS | Phase.CULPRIT:
            return Wait(window, (late,))
        case Phase.VOTE:
            return Wait(2 * window, (window + late, late))
    return _live_wait(table)


def awaits_first_vision(table: Table) -> bool:
    """At an event's table, where that has a deadline of its own."""
    game = table.playing
    none_yet = game.hour == 1 and all(seat.fresh is None for seat in game.seats)
    return bool(table.schedule and table.schedule.first_vision and none_yet and table.open)


def _event_wait(table: Table) -> Wait | None:
    assert table.schedule
    plan = table.schedule
    if awaits_first_vision(table):
        return Wait(plan.first_vision, (plan.first_vision / 2,))
    planned = {Phase.VISIONS: plan.ghost, Phase.CULPRIT: plan.culprit, Phase.VOTE: plan.vote}
    seconds = planned.get(table.playing.phase)
    return _live_wait(table) if seconds is None else Wait(seconds, (seconds / 4,))


LIVE = Policy(_live_wait)
SLOW = Policy(
    _slow_wait,
    lobby_life=7 * DAY,
    unhurried=True,
    renews_ghost=False,
    calls_in_private=True,
    nudges_in_group=False,
    deadline_shown=(Phase.VISIONS, Phase.CULPRIT, Phase.VOTE),
)
SOLO = Policy(lambda _: None, has_group=False, teaches=True, briefs=False)
EVENT = Policy(
    _event_wait,
    renews_ghost=False,
    nudges_in_group=False,
    deadline_shown=(Phase.VISIONS, Phase.CULPRIT, Phase.VOTE),
    teaches=True,
    briefs=False,
    sleeps=False,
    takes_seat=lambda player, _: not player.heard,
    has_host=False,
)
# Its deadlines are short enough to sleep through, so one miss costs nobody their seat.
SLOW_EVENT = replace(
    SLOW,
    teaches=True,
    briefs=False,
    sleeps=False,
    takes_seat=lambda player, _: player.missed > 1,
    has_host=False,
)


def policy_of(table: Table) -> Policy:
    if table.solo:
        return SOLO
    if table.schedule:
        return SLOW_EVENT if table.options.slow else EVENT
    return SLOW if table.options.slow else LIVE
