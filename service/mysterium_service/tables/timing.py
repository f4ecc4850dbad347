"""How long a table waits in each phase, and the one alarm that it has set."""

from dataclasses import dataclass, replace
from enum import StrEnum

from ..engine.refusal import Refusal
from ..engine.state import Phase
from ..pace.calendar import DAY, HOUR, MINUTE
from ..pace.countdown import Countdown
from .table import Table

LOBBY_LIFE = HOUR
SLOW_LOBBY_LIFE = 7 * DAY
DORMANT_LIFE = 30 * DAY
DORMANT_WARNING = 3 * DAY
NUDGE_AFTER = 3 * MINUTE
WARNING = 20  # seconds; an hourglass of less than twice this gives none
LAST_FIFTH = 0.2


class Purpose(StrEnum):
    NUDGE = "nudge"
    TIME_UP = "time-up"
    WARN_CLOSE = "warn-close"
    CLOSE = "close"


@dataclass(frozen=True)
class Alarm:
    purpose: str
    due: float  # also its generation: an alarm for any other moment is stale


def next_alarm(table: Table) -> Alarm | None:
    """Every open table has one, so nothing waits for ever."""
    if not table.open:
        return None
    if table.game is None:
        life = SLOW_LOBBY_LIFE if table.options.slow else LOBBY_LIFE
        return Alarm(Purpose.CLOSE, table.active_at + life)
    if table.countdown and table.countdown.left is None:
        if (nudge := table.countdown.next_nudge) is not None:
            return Alarm(Purpose.NUDGE, nudge)
        return Alarm(Purpose.TIME_UP, table.countdown.due)
    if table.warned:
        return Alarm(Purpose.CLOSE, table.active_at + DORMANT_LIFE)
    return Alarm(Purpose.WARN_CLOSE, table.active_at + DORMANT_LIFE - DORMANT_WARNING)


def restart(table: Table, now: float) -> None:
    """Start the wait that belongs to the present phase."""
    wait = None if table.solo or table.asleep else _wait(table)
    table.countdown, table.reminded = None, ()
    if wait:
        run_for(table, now, *wait)


def renew(table: Table, now: float) -> None:
    """Start the wait again, unless it has been extended beyond that."""
    before = table.countdown
    restart(table, now)
    if before and table.countdown and before.due > table.countdown.due:
        table.countdown = before


def run_for(table: Table, now: float, seconds: float, nudges: tuple[float, ...] = ()) -> None:
    countdown = Countdown.start(table.options.calendar, now, seconds, nudges)
    table.countdown = countdown.paused(now) if table.paused else countdown
    table.reminded = ()


def pause(table: Table, now: float) -> None:
    if table.paused:
        raise Refusal("already-paused")
    table.paused, table.active_at = True, now
    table.countdown = table.countdown and table.countdown.paused(now)


def resume(table: Table, now: float) -> None:
    if not table.paused:
        raise Refusal("not-paused")
    table.paused = False
    table.countdown = table.countdown and table.countdown.resumed(now)


def extend(table: Table) -> None:
    if table.countdown is None:
        raise Refusal("nothing-to-extend")
    add_time(table, table.options.hourglass)


def add_time(table: Table, seconds: float) -> None:
    if table.countdown is None:
        return
    table.countdown = table.countdown.extended(seconds)
    if table.playing.phase is Phase.HOURGLASS and not table.options.slow and (wait := _wait(table)):
        # Time is no longer nearly up, and the warning will be needed again.
        table.countdown, table.reminded = replace(table.countdown, nudges=wait[1], nudged=0), ()


def give_back(table: Table, start: float, end: float) -> float:
    """Add the time that an outage took, and say how much that was."""
    if table.countdown and end < start:
        table.countdown = table.countdown.set_back(start, end)
        return 0
    if table.countdown is None or not (lost := table.countdown.lost_to(start, end)):
        return 0
    table.countdown = replace(table.countdown.extended(lost), since=end)
    return lost


def _wait(table: Table) -> tuple[float, tuple[float, ...]] | None:
    """The length of the wait, and the time left at each nudge."""
    window, slow, schedule = table.options.hourglass, table.options.slow, table.schedule
    late = window * LAST_FIFTH
    patience = max(NUDGE_AFTER, window)
    match table.playing.phase:
        case Phase.HOURGLASS if table.turned and slow and table.playing.all_guessed:
            return window / 2, ()
        case Phase.HOURGLASS if table.turned:
            return window, (max(WARNING, late),) if window >= 2 * WARNING else ()
        case Phase.LAST_CALL:
            return window / 2, ()
        case Phase.VISIONS if schedule:
            return schedule.ghost, (schedule.ghost / 4,)
        case Phase.CULPRIT if schedule:
            return schedule.culprit, (schedule.culprit / 4,)
        case Phase.VOTE if schedule:
            return schedule.vote, (schedule.vote / 4,)
        # Over days, the message that a move is yours counts as the first reminder.
        case Phase.VISIONS | Phase.CULPRIT if slow:
            return window, (late,)
        case Phase.VISIONS | Phase.CULPRIT:
            return 3 * patience, (2 * patience, patience)
        case Phase.VOTE if slow:
            return 2 * window, (window + late, late)
        case Phase.VOTE:
            return 4 * patience, (3 * patience, 2 * patience, patience)
    return None
