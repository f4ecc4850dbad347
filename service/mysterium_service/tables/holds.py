"""Time that costs nobody any of the hourglass: the answers' reveal, and a first-timer's briefing.

A hold is a second countdown, whose time has been added to the hourglass's. The two run, pause and
sit out an outage together, so what the hourglass has beyond its hold is always its own.
"""

from dataclasses import replace

from ..engine.refusal import Refusal
from ..engine.rules import GHOST
from ..engine.state import Hour, Phase
from ..pace.calendar import Calendar
from ..pace.countdown import Countdown
from .policy import policy_of
from .table import Table

# Boards time their reveal by these two.
SECONDS_AN_ANSWER = 2.2
SECONDS_TO_STRIKE = 2.2
SLACK = 1.0  # for the answers to reach a board
BRIEFING = 120.0  # the longest that one holds the hourglass
JUST_TURNED = 10.0  # seconds that a board may take to load, and open its briefing


def end_hour(table: Table, hour: Hour, now: float) -> Table:
    reveal = len(hour.answers) * SECONDS_AN_ANSWER + SECONDS_TO_STRIKE + SLACK
    return replace(table, hold=None, reading=(), reveal_ends=now + reveal if table.on_board else 0)


def open_briefing(table: Table, person: int, now: float) -> Table:
    if person in table.briefed or not policy_of(table).briefs:
        raise Refusal("no-briefing")
    table = replace(table, briefed=(*table.briefed, person), reading=(*table.reading, person))
    if table.number_of(person) == GHOST:
        return table
    return for_readers(_refilled(table, now), now)


def close_briefing(table: Table, person: int, now: float) -> Table:
    if person not in table.reading:
        raise Refusal("old-button")
    return without_reader(table, person, now)


def without_reader(table: Table, person: int, now: float) -> Table:
    if person not in table.reading:
        return table
    others = tuple(reader for reader in table.reading if reader != person)
    return _released(replace(table, reading=others), now)


def for_readers(table: Table, now: float) -> Table:
    """Hold an hourglass that has just turned, or that someone has just begun to read under."""
    if not _psychic_reads(table):
        return table
    return _held(table, max(BRIEFING, _left(table.hold, now)), now)


def after_restart(table: Table, now: float) -> Table:
    """A new countdown has none of the hold in it yet."""
    seconds = max(_left(table.hold, now), table.reveal_ends - now)
    table = replace(table, hold=None) if table.hold else table
    return _held(table, seconds, now) if seconds else table


def after_resume(table: Table, now: float) -> Table:
    """A reveal has played on through the pause."""
    return _released(replace(table, hold=table.hold.resumed(now)), now) if table.hold else table


def after_outage(table: Table, start: float, end: float) -> Table:
    hold = table.hold
    if end < start:
        reveal_ends = min(table.reveal_ends, end)
        return replace(table, hold=hold and hold.set_back(start, end), reveal_ends=reveal_ends)
    if hold is None or hold.due <= start or not (lost := hold.lost_to(start, end)):
        return table
    return replace(table, hold=replace(hold.extended(lost), since=end))


def _released(table: Table, now: float) -> Table:
    """Unless someone still reads, keep only what the reveal needs."""
    if table.hold is None or _psychic_reads(table):
        return table
    return _held(table, min(_left(table.hold, now), max(0, table.reveal_ends - now)), now)


def _refilled(table: Table, now: float) -> Table:
    """A bot ghost turns the first hourglass before anyone's board can open a briefing."""
    game, wait = table.playing, policy_of(table).wait(table)
    if not (table.countdown and wait and (game.phase, game.hour) == (Phase.HOURGLASS, 1)):
        return table
    gone = wait.seconds - (_left(table.countdown, now) - _left(table.hold, now))
    if not 0 < gone <= JUST_TURNED:
        return table
    return replace(table, countdown=table.countdown.extended(gone))


def _held(table: Table, seconds: float, now: float) -> Table:
    """With just so much hold to come. Nudges go by the time left, so they move with it."""
    if table.countdown is None or table.playing.phase not in (Phase.HOURGLASS, Phase.LAST_CALL):
        return table
    countdown = _moved(table.countdown, seconds - _left(table.hold, now))
    hold = Countdown.start(Calendar(), now, seconds)
    hold = hold.paused(now) if table.paused else hold
    return replace(table, countdown=countdown, hold=hold if seconds else None)


def _moved(countdown: Countdown, seconds: float) -> Countdown:
    if seconds >= 0 or countdown.left is not None:
        return countdown.extended(seconds)
    return replace(countdown, due=countdown.calendar.before(countdown.due, -seconds))


def _left(countdown: Countdown | None, now: float) -> float:
    return (countdown and countdown.paused(now).left) or 0


def _psychic_reads(table: Table) -> bool:
    return any(table.number_of(reader) != GHOST for reader in table.reading)
