"""Each panel's wanted version, beside the one that was delivered."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Double, bindparam, case, exists, func, select

from .prepared import Prepared
from .schema import outbox, places

_HELD = 1e10  # seconds by which a refused panel is put off: for good, yet with its date kept

_IS_HELD = outbox.c.wanted_at > _HELD
_UNDELIVERED = outbox.c.version > outbox.c.delivered
_BY_KEY = (outbox.c.place_id == bindparam("place"), outbox.c.key == bindparam("panel"))
_ADD = Prepared(outbox.insert().inline())
_NOW, _NOT_BEFORE = bindparam("now", type_=Double), bindparam("not_before", type_=Double)
# A post that is due keeps its date. A lane that read the clock before the change would skip it.
_WANTED_AT = case(
    (_NOT_BEFORE > _NOW, _NOT_BEFORE),
    ((outbox.c.delivered == 0) & (outbox.c.wanted_at < _NOW), outbox.c.wanted_at),
    else_=_NOW,
)
_NEWER = outbox.update().where(*_BY_KEY).values(version=outbox.c.version + 1, wanted_at=_WANTED_AT)
_CHANGE = Prepared(_NEWER)
_RETIRE = Prepared(_NEWER.values(key=None))
_WAITING = Prepared(
    select(*outbox.c["id", "key", "body", "version", "delivered", "ref"])
    .where(outbox.c.place_id == bindparam("place"), _UNDELIVERED)
    .where(outbox.c.wanted_at <= _NOW)
    .order_by(outbox.c.id)
)
_ACCOUNT = select(places.c.account).where(places.c.id == outbox.c.place_id).scalar_subquery()
_PLACES_WAITING = (
    select(outbox.c.place_id)
    .where(_UNDELIVERED, outbox.c.wanted_at <= _NOW, bindparam("account") == _ACCOUNT)
    .distinct()
)
_BY_ID = outbox.c.id == bindparam("item")
_DELIVERED = Prepared(outbox.update().where(_BY_ID))
_DELETE = Prepared(outbox.delete().where(_BY_ID))


@dataclass(frozen=True)
class Item:
    id: int
    key: str | None
    body: str
    version: int
    delivered: int
    ref: str | None

    @property
    def retired(self) -> bool:
        return self.key is None


@dataclass(frozen=True)
class Standing:
    body: str
    sent: bool
    wanted_at: float


def add(db: Connection, place: int, key: str | None, body: str, wanted_at: float) -> None:
    row = {"place_id": place, "key": key, "body": body, "wanted_at": wanted_at}
    _ADD.run(db, row | {"version": 1, "delivered": 0})


def change(
    db: Connection, place: int, key: str, body: str, now: float, not_before: float = 0
) -> bool:
    """Says whether there was such a panel."""
    values = {"place": place, "panel": key, "body": body, "now": now, "not_before": not_before}
    return bool(_CHANGE.run(db, values))


def holds(db: Connection, place: int, key: str) -> bool:
    """Whether a panel with this key stands there."""
    found = db.execute(select(outbox.c.id).where(*_BY_KEY), {"place": place, "panel": key})
    return found.first() is not None


def find(db: Connection, place: int, key: str) -> Standing | None:
    query = select(outbox.c.body, outbox.c.delivered > 0, outbox.c.wanted_at).where(*_BY_KEY)
    row = db.execute(query, {"place": place, "panel": key}).first()
    if row is None:
        return None
    body, sent, wanted_at = row
    return Standing(body, bool(sent), wanted_at % _HELD)


def drop_key(db: Connection, key: str, wanted_before: float) -> None:
    """Delete the old panels that have this key, in any place."""
    db.execute(outbox.delete().where(outbox.c.key == key, outbox.c.wanted_at < wanted_before))


def retire(db: Connection, place: int, key: str, now: float, not_before: float = 0) -> bool:
    """Give a panel its last version, and free its key. Says whether there was one."""
    values = {"place": place, "panel": key, "now": now, "not_before": not_before}
    return bool(_RETIRE.run(db, values))


def release(db: Connection, place: int, now: float) -> None:
    """Stop holding back a place's panels."""
    held = outbox.update().where(outbox.c.place_id == place, outbox.c.wanted_at > now)
    db.execute(held.values(wanted_at=now))


def reschedule(db: Connection, place: int, now: float, until: float) -> None:
    """Move the panels that wait for someone's morning."""
    waits = outbox.c.place_id == place, outbox.c.wanted_at > now, ~_IS_HELD
    db.execute(outbox.update().where(*waits).values(wanted_at=until))


def withdraw(db: Connection, place: int, key: str) -> None:
    """Delete a panel, unless it has been posted."""
    unsent = outbox.delete().where(*_BY_KEY, outbox.c.delivered == 0)
    db.execute(unsent, {"place": place, "panel": key})


def hold(db: Connection, items: Collection[int], now: float) -> None:
    """Keep refused panels back until `retry`, or until they change."""
    db.execute(outbox.update().where(outbox.c.id.in_(items)).values(wanted_at=now + _HELD))


def retry(db: Connection, place: int, now: float) -> bool:
    """Says whether any of a place's panels was held."""
    held = outbox.update().where(outbox.c.place_id == place, _IS_HELD)
    return bool(db.execute(held.values(wanted_at=now)).rowcount)


def holds_refused(db: Connection, place: int) -> bool:
    held = select(outbox.c.id).where(outbox.c.place_id == place, _IS_HELD)
    return db.execute(held.limit(1)).first() is not None


def drop_held(db: Connection, place: int) -> None:
    """Delete the refused panels that no longer stand."""
    db.execute(outbox.delete().where(outbox.c.place_id == place, _IS_HELD, outbox.c.key.is_(None)))


def rewrite(db: Connection, item: Item, body: str) -> None:
    """Unless it has changed since."""
    same = outbox.update().where(outbox.c.id == item.id, outbox.c.version == item.version)
    db.execute(same.values(body=body))


def rewind(db: Connection, wanted_by: float, now: float) -> None:
    """The clock was set back, so what was due is due now."""
    ahead = outbox.update().where(_UNDELIVERED, outbox.c.wanted_at.between(now, wanted_by))
    db.execute(ahead.values(wanted_at=now))


def waiting(db: Connection, place: int, now: float) -> list[Item]:
    return [Item(*row) for row in _WAITING.all(db, {"place": place, "now": now})]


def places_waiting(db: Connection, account: str, now: float) -> list[int]:
    return list(db.scalars(_PLACES_WAITING, {"account": account, "now": now}))


def mentions(word: ColumnElement[str]) -> ColumnElement[bool]:
    """Whether a panel that is still to be delivered has this in it."""
    return exists().where(_UNDELIVERED, outbox.c.body.contains(word))


def delivered(db: Connection, item: Item, ref: str | None) -> None:
    """Record a delivery. A retired panel has had its last."""
    if item.retired:
        delete(db, item.id)
    else:
        _DELIVERED.run(db, {"item": item.id, "delivered": item.version, "ref": ref})


def delete(db: Connection, item: int) -> None:
    _DELETE.run(db, {"item": item})


def lost(db: Connection, item: int) -> None:
    """Its message is gone, so post it again if it still stands."""
    _post_again(db, outbox.c.id == item)


def all_lost(db: Connection, place: int) -> None:
    """Its messages are gone, so post again those that stand."""
    _post_again(db, outbox.c.place_id == place)


def clear(db: Connection, place: int) -> None:
    db.execute(outbox.delete().where(outbox.c.place_id == place))


def newest_ref(db: Connection, place: int) -> str | None:
    posted = select(outbox.c.ref).where(outbox.c.place_id == place, outbox.c.ref.is_not(None))
    ref: str | None = db.scalar(posted.order_by(outbox.c.id.desc()).limit(1))
    return ref


def oldest_waiting(db: Connection, now: float) -> float | None:
    wanted_at: float | None = db.scalar(
        select(func.min(outbox.c.wanted_at)).where(
            _UNDELIVERED, outbox.c.wanted_at <= now, _ACCOUNT != ""
        )
    )
    return wanted_at


def prune(db: Connection, wanted_before: float) -> None:
    """Drop what waits for a place that has been cut off, or for a platform that never came."""
    wanted_at = outbox.c.wanted_at
    old = (wanted_at < wanted_before) | wanted_at.between(_HELD, wanted_before + _HELD)
    stale = outbox.c.key.is_(None) & old
    db.execute(outbox.delete().where(_UNDELIVERED, stale | (_ACCOUNT == "")))


def _post_again(db: Connection, which: ColumnElement[Any]) -> None:
    db.execute(outbox.delete().where(which, outbox.c.key.is_(None), outbox.c.ref.is_not(None)))
    db.execute(outbox.update().where(which).values(ref=None, delivered=0))
