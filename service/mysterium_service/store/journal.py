"""Commands, from their receipt until they are applied."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from sqlalchemy import Connection, Row, bindparam, func, select
from sqlalchemy.dialects import postgresql, sqlite

from .prepared import Prepared
from .schema import IS_PENDING, journal

_NEXT = Prepared(
    select(*journal.c["id", "person_id", "body", "received_at", "strikes"])
    .where(journal.c.place_id == bindparam("place"), IS_PENDING)
    .order_by(journal.c.id)
    .limit(2)
)
_PENDING_LIKE = Prepared(
    select(journal.c.id)
    .where(journal.c.place_id == bindparam("place"), IS_PENDING)
    .where(journal.c.body.like(bindparam("like")))
)
_PENDING_FROM = Prepared(
    select(*journal.c["id", "place_id", "body"]).where(
        IS_PENDING, journal.c.person_id == bindparam("person")
    )
)
_PENDING_KEYS = select(journal.c.key).where(IS_PENDING)
_KEYS_FROM = Prepared(
    _PENDING_KEYS.where(journal.c.person_id.in_(bindparam("people", expanding=True)))
)
# Only the key stays, so that a redelivery is known and nothing that was typed is kept.
_DONE = Prepared(
    journal.update()
    .where(journal.c.id == bindparam("entry"))
    .values(pending=False, body=None, person_id=None, fault=None)
)
_NEGLECTED = (
    select(journal.c.place_id)
    .where(IS_PENDING, journal.c.queued_at < bindparam("before"))
    .distinct()
    .limit(bindparam("most"))
)
_SET_ASIDE = journal.c.fault.is_not(None) & ~IS_PENDING
_KNOWN = Prepared(select(journal.c.id).where(journal.c.key == bindparam("key")))


@dataclass(frozen=True)
class Entry:
    id: int
    person: int | None
    body: str
    received_at: float
    strikes: int  # attempts that raised, or stopped their worker


def add(
    db: Connection, key: str, place: int, body: str, now: float, person: int | None = None
) -> bool:
    """Journal a command, unless its key is known. Says whether it was new."""
    row = {"key": key, "place_id": place, "person_id": person, "body": body, "pending": True}
    row |= {"received_at": now, "queued_at": now, "strikes": 0}
    return bool(_insert(db.dialect.name).run(db, row))


def knows(db: Connection, key: str) -> bool:
    """Whether this key has been journalled before."""
    return _KNOWN.first(db, {"key": key}) is not None


def next_pending(db: Connection, place: int) -> list[Entry]:
    """The next command of a stream, and the one behind it."""
    return [Entry(*row) for row in _NEXT.all(db, {"place": place})]


def holds_pending(db: Connection, place: int, sort: str) -> bool:
    """Whether an entry with this `type` waits in a stream."""
    return _PENDING_LIKE.first(db, {"place": place, "like": f'%"type":"{sort}"%'}) is not None


def pending_from(db: Connection, person: int) -> Sequence[Row[*tuple[Any, ...]]]:
    """The id, stream and body of each command of theirs that waits."""
    return _PENDING_FROM.all(db, {"person": person})


def pending_keys(db: Connection, people: Collection[int]) -> Sequence[str]:
    """The key of each command of theirs that waits."""
    return [row.key for row in _KEYS_FROM.all(db, {"people": list(people)})]


def still_pending(db: Connection, keys: set[str]) -> set[str]:
    return keys.intersection(db.scalars(_PENDING_KEYS)) if keys else set()


def mark_applied(db: Connection, entry: int) -> None:
    _DONE.run(db, {"entry": entry})


def strike(db: Connection, entry: int, fault: str) -> None:
    """Count a failure against a command."""
    struck = journal.update().where(journal.c.id == entry, IS_PENDING)
    db.execute(struck.values(strikes=journal.c.strikes + 1, fault=fault))


def set_aside(db: Connection, entry: int) -> None:
    db.execute(journal.update().where(journal.c.id == entry).values(pending=False))


def aside(db: Connection) -> Sequence[Row[*tuple[Any, ...]]]:
    """The commands that failed for good."""
    return db.execute(select(journal).where(_SET_ASIDE).order_by(journal.c.id)).all()


def count_aside(db: Connection, place: int | None = None) -> int:
    where = [] if place is None else [journal.c.place_id == place]
    return db.scalar(select(func.count()).where(_SET_ASIDE, *where)) or 0


def retry(db: Connection, entry: int) -> bool:
    """Make a command that was set aside pending again; the sweep will queue it."""
    again = journal.update().where(journal.c.id == entry, _SET_ASIDE)
    return bool(db.execute(again.values(pending=True, fault=None, strikes=0, queued_at=0)).rowcount)


def neglected(db: Connection, queued_before: float, most: int) -> list[int]:
    """Streams with a command that nobody has applied since it was last queued."""
    return list(db.scalars(_NEGLECTED, {"before": queued_before, "most": most}))


def mark_queued(db: Connection, streams: list[int], now: float) -> None:
    waiting = select(journal.c.id).where(IS_PENDING, journal.c.place_id.in_(streams))
    free = waiting.with_for_update(skip_locked=True)
    db.execute(journal.update().where(journal.c.id.in_(free)).values(queued_at=now))


def rewind(db: Connection, now: float) -> None:
    """The clock was set back, so date pending commands by the new one."""
    ahead = journal.update().where(IS_PENDING, journal.c.queued_at > now)
    db.execute(ahead.values(received_at=now, queued_at=0))


def oldest_pending(db: Connection) -> float | None:
    # Not MIN(), which tempts the planner to walk the index of every command ever received.
    return min(db.scalars(select(journal.c.received_at).where(IS_PENDING)), default=None)


def prune(db: Connection, received_before: float, most: int) -> int:
    old = select(journal.c.id).where(journal.c.received_at < received_before, ~IS_PENDING)
    return db.execute(journal.delete().where(journal.c.id.in_(old.limit(most)))).rowcount


@cache
def _insert(dialect: str) -> Prepared:
    insert = sqlite.insert(journal) if dialect == "sqlite" else postgresql.insert(journal)
    return Prepared(insert.inline().on_conflict_do_nothing())
