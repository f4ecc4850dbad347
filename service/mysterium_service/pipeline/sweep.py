"""Finds the work that no message announces: deadlines, and commands that the queue lost."""

import logging
from dataclasses import dataclass, replace
from itertools import count

from sqlalchemy import Connection

from ..pace.calendar import DAY, HOUR, MINUTE
from ..store import (
    deadlines,
    deck_passes,
    decks,
    events,
    games,
    journal,
    leases,
    outages,
    outbox,
    replies,
)
from ..store.database import Database
from ..store.deadlines import Deadline
from ..tables.signals import Ring
from . import submit
from .presence import BEAT, OVERDUE, STALE

log = logging.getLogger(__name__)

EVERY = 1  # seconds between sweeps
_HORIZON = 2  # a deadline this near is handed to a timer
_CLAIM = 3  # and handed out again if it has not rung by then
_NEGLECT = 3  # a command that waits this long is queued again
_BATCH = 500
_BACKLOG = 40  # overdue deadlines in one sweep: a small part of what a worker can do
_VERSIONS = 5  # of decks, deleted at a time

_KEYS_KEPT = 3 * DAY  # longer than any platform redelivers
_GAMES_KEPT = 4 * HOUR  # at least, for Play again and the recap
_UNSENT_KEPT = 7 * DAY
_OUTAGES_KEPT = 365 * DAY


@dataclass(frozen=True)
class Swept:
    streams: list[int]
    deadlines: list[Deadline]


def sweep(database: Database, now: float) -> Swept:
    """Claims the deadlines that are near, and finds neglected streams. It is a heartbeat too."""
    # Look first, so that an idle service seldom takes the write lock.
    with database.read() as db:
        near = deadlines.unclaimed(db, now, now + _HORIZON, now - STALE, _BATCH, now - OVERDUE)
        near += deadlines.overdue(db, now, now - OVERDUE, now - STALE, _BACKLOG)
        streams = journal.neglected(db, now - _NEGLECT, _BATCH)
        last = leases.last_beat(db, leases.WORKERS) or 0
    if not (near or streams or abs(now - last) >= BEAT - EVERY / 2):
        return Swept([], [])
    with database.write() as db:
        _beat(db, last, now)
        if streams:
            journal.mark_queued(db, streams, now)
        subjects = [deadline.subject for deadline in near]
        claimed = deadlines.claim(db, subjects, now, now + _CLAIM) if near else []
    return Swept(streams, _spread(claimed, now))


def beat(database: Database, now: float) -> None:
    """The workers' heartbeat alone."""
    with database.read() as db:
        last = leases.last_beat(db, leases.WORKERS) or 0
    with database.write() as db:
        _beat(db, last, now)


def _beat(db: Connection, last: float, now: float) -> None:
    """`last` is from before the wait for the lock, or another's beat could seem to lie ahead."""
    if last > now + STALE:
        _rewind(db, last, now)
    leases.beat(db, leases.WORKERS, now)


def _spread(claimed: list[Deadline], now: float) -> list[Deadline]:
    """A backlog rings over the time until the next sweep, so that moves pass between."""
    turns = (now + number * EVERY / _BACKLOG for number in count())
    return [
        replace(each, due=next(turns)) if each.due <= now - OVERDUE else each for each in claimed
    ]


def _rewind(db: Connection, last: float, now: float) -> None:
    """The clock was set back from `last`, so what was due at once now lies in the future."""
    log.warning("the clock has been set back by %.0f s", last - now)
    journal.rewind(db, now)
    outbox.rewind(db, last + MINUTE, now)
    deadlines.unclaim(db)


def ring(database: Database, subject: str, now: float) -> list[int]:
    """Journal a deadline if it has come, so that it takes its turn behind moves made in time."""
    with database.write() as db:
        due = deadlines.due(db, subject, now, now - STALE)
        if due is None:
            return []
        return submit.signal(db, due.place, Ring(subject, due.purpose, due.due), now)


def prune(database: Database, now: float, keep_days: float) -> bool:
    """Deletes one batch, so that moves wait little. Says whether there may be more."""
    closed_before = now - max(keep_days * DAY, _GAMES_KEPT)
    with database.read() as db:
        without_deadline = deadlines.missing(db, _BATCH)
        at_events = events.latest_games(db)  # They must be scored, and may be played again.
    with database.write() as db:
        # An earlier release could lose one. A ring that fits no alarm only sets the right one.
        for subject, place in without_deadline:
            submit.signal(db, place, Ring(subject, "", now), now)
        replies.prune(db, now)
        outbox.prune(db, now - _UNSENT_KEPT)
        outages.prune(db, now - _OUTAGES_KEPT)
        events.prune(db, closed_before)
        keys = journal.prune(db, now - _KEYS_KEPT, _BATCH)
        deck_passes.prune(db, now)
        more = _BATCH in (keys, games.prune(db, closed_before, _BATCH, at_events))
    with database.write() as db:
        return decks.prune(db, _VERSIONS) == _VERSIONS or more
