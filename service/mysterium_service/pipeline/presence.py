"""Heartbeats. A clock waits while its players cannot be heard, and gets that time back once."""

from collections.abc import Iterable

from sqlalchemy import Connection

from ..store import deadlines, journal, leases, outages
from ..tables.timing import Purpose
from ..teams import event

BEAT = 2  # seconds between heartbeats
LEASE = 8  # how long an account is idle after its process is killed
STALE = 6  # without one, there is an outage
OVERDUE = 10  # a deadline this late is one of an outage's backlog
_STUCK = 30  # a command that waits this long is not being applied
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


def in_touch(db: Connection, account: str, now: float) -> None:
    """An account hears its platform. A gap since it last did is an outage."""
    if not workers_alive(db, now):
        return  # Players who get no answers are in an outage too.
    last = leases.last_beat(db, account, lock=True)
    if last is not None and abs(now - last) > STALE:
        outages.add(db, account, last, now)
        if now < last:  # The clock was set back, so no deadline would ring in time by itself.
            deadlines.bring_forward(db, account, _WITH_A_CLOCK, now - OVERDUE)
    leases.beat(db, account, now)
