"""Each game's next alarm, as a row."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, exists, func, select

from ..tables.timing import Alarm
from .prepared import Prepared
from .schema import deadlines, events, games, leases, places

_COLUMNS = deadlines.c["subject", "place_id", "purpose", "due"]
_WITH_ACCOUNT = select(*_COLUMNS).join(places)
# A deadline waits while its platform is out of touch.
_IN_TOUCH = _WITH_ACCOUNT.join(leases, leases.c.account == places.c.account).where(
    leases.c.beat_at >= bindparam("beat_since"), deadlines.c.due <= bindparam("due_by")
)
_ONE_DUE = _IN_TOUCH.where(deadlines.c.subject == bindparam("subject"))
_UNCLAIMED = (
    _IN_TOUCH.where(deadlines.c.due > bindparam("due_after"))
    .where(deadlines.c.claimed_until <= bindparam("now"))
    .order_by(deadlines.c.due)
    .limit(bindparam("most"))
)
_BOTH_ENDS = _UNCLAIMED, _UNCLAIMED.order_by(None).order_by(deadlines.c.due.desc())
_CLEAR = Prepared(deadlines.delete().where(deadlines.c.subject == bindparam("subject")))
_ADD = Prepared(deadlines.insert().inline())


@dataclass(frozen=True)
class Deadline:
    subject: str
    place: int
    purpose: str
    due: float


def put(db: Connection, subject: str, place: int, alarm: Alarm | None) -> None:
    """Replace a subject's deadline; with no alarm, delete it."""
    _CLEAR.run(db, {"subject": subject})
    if alarm:
        row = {"subject": subject, "place_id": place, "purpose": alarm.purpose, "due": alarm.due}
        _ADD.run(db, row | {"claimed_until": 0})


def put_off(db: Connection, subject: str, until: float) -> None:
    sooner = deadlines.update().where(deadlines.c.subject == subject, deadlines.c.due < until)
    db.execute(sooner.values(due=until, claimed_until=0))


def missing(db: Connection, most: int) -> list[tuple[str, int]]:
    """Open games and events that have no deadline, each with its place."""
    found: list[tuple[str, int]] = []
    for table in (games, events):
        has_one = exists().where(deadlines.c.subject == table.c.id)
        query = select(table.c.id, table.c.place_id).where(table.c.closed_at.is_(None), ~has_one)
        found += ((row.id, row.place_id) for row in db.execute(query.limit(most)))
    return found


def unclaimed(
    db: Connection, now: float, due_by: float, beat_since: float, most: int, due_after: float = 0
) -> list[Deadline]:
    """Those that no timer holds, of accounts heard from since `beat_since`."""
    bounds = {"due_after": due_after, "due_by": due_by, "beat_since": beat_since}
    return [Deadline(*row) for row in db.execute(_UNCLAIMED, bounds | {"now": now, "most": most})]


def overdue(
    db: Connection, now: float, due_by: float, beat_since: float, most: int
) -> list[Deadline]:
    """As `unclaimed`, from both ends: a live table's fell due first, or else has only just."""
    bounds = {"due_after": 0, "due_by": due_by, "beat_since": beat_since}
    ends = (db.execute(end, bounds | {"now": now, "most": most // 2}) for end in _BOTH_ENDS)
    return [*dict.fromkeys(Deadline(*row) for rows in ends for row in rows)]


def claim(db: Connection, subjects: list[str], now: float, until: float) -> list[Deadline]:
    """Take those that no other worker has taken."""
    free = (
        select(deadlines.c.subject)
        .where(deadlines.c.subject.in_(subjects), deadlines.c.claimed_until <= now)
        .with_for_update(skip_locked=True)
    )
    mine = deadlines.update().where(deadlines.c.subject.in_(free)).values(claimed_until=until)
    return [Deadline(*row) for row in db.execute(mine.returning(*_COLUMNS))]


def unclaim(db: Connection) -> None:
    db.execute(deadlines.update().where(deadlines.c.claimed_until > 0).values(claimed_until=0))


def due(db: Connection, subject: str, now: float, beat_since: float) -> Deadline | None:
    row = db.execute(
        _ONE_DUE, {"subject": subject, "due_by": now, "beat_since": beat_since}
    ).first()
    return Deadline(*row) if row else None


def bring_forward(db: Connection, account: str, purposes: Collection[str], to: float) -> None:
    """Make these of an account's deadlines due by then, in the same order."""
    theirs = select(places.c.id).where(places.c.account == account)
    which = deadlines.c.place_id.in_(theirs), deadlines.c.purpose.in_(purposes)
    if (last := db.scalar(select(func.max(deadlines.c.due)).where(*which))) and last > to:
        db.execute(deadlines.update().where(*which).values(due=deadlines.c.due - (last - to)))


def oldest_due(db: Connection, now: float, beat_since: float) -> float | None:
    query = _IN_TOUCH.order_by(deadlines.c.due).limit(1)
    row = db.execute(query, {"due_by": now, "beat_since": beat_since}).first()
    return row.due if row else None
