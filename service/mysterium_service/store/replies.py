"""Answers to taps. Each is worth nothing when it is late."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, select

from .prepared import Prepared
from .schema import replies

_MINE = replies.c.account == bindparam("account")
_ADD = Prepared(replies.insert().inline())
_WAITING = Prepared(select(replies).where(_MINE).order_by(replies.c.id).limit(1000))
_DELETE = Prepared(replies.delete().where(replies.c.id.in_(bindparam("ids", expanding=True))))


def add(db: Connection, account: str, body: str, expires_at: float) -> None:
    _ADD.run(db, {"account": account, "body": body, "expires_at": expires_at})


def waiting(db: Connection, account: str, now: float) -> dict[int, str | None]:
    """By id. One that is too late has no body."""
    rows = _WAITING.all(db, {"account": account})
    return {row.id: row.body if row.expires_at > now else None for row in rows}


def delete(db: Connection, ids: Collection[int]) -> None:
    _DELETE.run(db, {"ids": list(ids)})


def prune(db: Connection, now: float) -> None:
    db.execute(replies.delete().where(replies.c.expires_at < now))
