"""A table's countdown, and the one alarm that it has set."""

from dataclasses import dataclass, replace
from enum import StrEnum

from ..engine.state import Phase
from ..pace.calendar import DAY
from ..pace.countdown import Countdown
from . import holds
from .policy import Wait, policy_of
from .signals import Ring
from .table import Table

DORMANT_LIFE = 30 * DAY
DORMANT_WARNING = 3 * DAY


class Purpose(StrEnum):
    NUDGE = "nudge"
    TIME_UP = "time-up"
    WARN_CLOSE = "warn-close"
    CLOSE = "close"
    # These two are not the clock's, so they ring in a pause too.
    PICTURE = "picture"  # of the guesses
    RETURN = "return"  # of someone who is away


@dataclass(frozen=True)
class Alarm:
    purpose: str
    due: float

    def rung_by(self, ring: Ring, now: float) -> bool:
        """A ring for an earlier moment is stale. A later one was put off after a fault."""
        in_time = ring.due == self.due or self.due < ring.due <= now
        return in_time and ring.purpose == self.purpose


def next_alarm(table: Table) -> Alarm | None:
    """Every open table has one, so nothing waits for ever."""
    if not table.open:
        return None
    if table.game is None:
        return Alarm(Purpose.CLOSE, table.active_at + policy_of(table).lobby_life)
    alarms = [_clock_alarm(table)]
    alarms += (Alarm(Purpose.RETURN, each.back_at) for each in table.players if each.back_at)
    if table.picture_due is not None:
        alarms.append(Alarm(Purpose.PICTURE, table.picture_due))
    return min(alarms, key=lambda alarm: alarm.due)


def _clock_alarm(table: Table) -> Alarm:
    if table.countdown and table.countdown.left is None:
        if (nudge := table.countdown.next_nudge) is not None:
            return Alarm(Purpose.NUDGE, nudge)
        return Alarm(Purpose.TIME_UP, table.countdown.due)
    if table.warned:
        return Alarm(Purpose.CLOSE, table.active_at + DORMANT_LIFE)
    return Alarm(Purpose.WARN_CLOSE, table.active_at + DORMANT_LIFE - DORMANT_WARNING)


def restart(table: Table, now: float) -> Table:
    """Start the wait that belongs to the present phase."""
    wait = None if table.asleep else policy_of(table).wait(table)
    table = run_for(table, now, wait) if wait else replace(table, countdown=None, reminded=())
    return holds.after_restart(table, now)


def renew(table: Table, now: float) -> Table:
    """Start the wait again, unless it has been extended beyond that."""
    renewed = restart(table, now)
    if table.countdown and renewed.countdown and table.countdown.due > renewed.countdown.due:
        return replace(renewed, countdown=table.countdown)
    return renewed


def run_for(table: Table, now: float, wait: Wait) -> Table:
    countdown = Countdown.start(table.options.calendar, now, *wait)
    return replace(
        table, countdown=countdown.paused(now) if table.paused else countdown, reminded=()
    )


def pause(table: Table, now: float) -> Table:
    if table.paused:
        return table
    countdown = table.countdown and table.countdown.paused(now)
    hold = table.hold and table.hold.paused(now)
    return replace(table, paused=True, active_at=now, countdown=countdown, hold=hold)


def resume(table: Table, now: float) -> Table:
    countdown = table.countdown and table.countdown.resumed(now)
    return holds.after_resume(replace(table, paused=False, countdown=countdown), now)


def add_time(table: Table, seconds: float) -> Table:
    if table.countdown is None:
        return table
    countdown, policy = table.countdown.extended(seconds), policy_of(table)
    warns = table.playing.phase is Phase.HOURGLASS and not policy.calls_in_private
    if warns and (wait := policy.wait(table)):
        # Time is no longer nearly up, and the warning will be needed again.
        countdown = replace(countdown, nudges=wait.nudges, nudged=0)
        return replace(table, countdown=countdown, reminded=())
    return replace(table, countdown=countdown)
