"""Heartbeats. A clock waits while its players cannot be heard, and gets that time back once."""

from collections.abc import Iterable

from sqlalchemy import Connection

from ..store import deadlines, journal, leases
from ..tables.signals import Outage
from ..tables.timing import Purpose
from ..teams import event
from . import submit

BEAT = 2  # seconds between heartbeats
LEASE = 8  # how long an account is idle after its process is killed
STALE = 6  # without one, there is an outage
_STUCK = 30  # a command that waits this long is not being applied
_NOTICE_GAP = 0.2  # between tables, when all are told of the time given back
_WITH_A_CLOCK = (Purpose.NUDGE, Purpose.TIME_UP, Purpose.PICTURE, Purpose.RETURN, event.PURPOSE)


def workers_alive(db: Connection, now: float) -> bool:
    last = leases.last_beat(db, leases.WORKERS)
    return last is not None and abs(now - last) <= STALE


def applying(db: Connection, now: float) -> bool:
    """Whether workers are alive, and no command has waited too long."""
    return workers_alive(db, now) and now - (journal.oldest_pending(db) or now) <= _STUCK


def unheld(db: Connection, accounts: Iterable[str], now: float) -> list[str]:
    """The accounts that nobody serves. A lease that ends far ahead dates from another clock."""
    ends = leases.ends(db)
    return [name for name in accounts if not now <= ends.get(name, 0) <= now + LEASE + STALE]


def in_touch(db: Connection, account: str, now: float) -> list[int]:
    """An account hears its platform. Returns the streams that have time to give back."""
    if not workers_alive(db, now):
        return []  # Players who get no answers are in an outage too.
    last, streams = leases.last_beat(db, account, lock=True), []
    if last is not None and abs(now - last) > STALE:  # The clock may also have been set back.
        running = deadlines.of_account(db, account, _WITH_A_CLOCK)
        for number, deadline in enumerate(running):
            outage = Outage(deadline.subject, last, now, tell_at=now + number * _NOTICE_GAP)
            streams += submit.signal(db, deadline.place, outage, now)
    leases.beat(db, account, now)
    return streams
