"""Answers to taps. Each is taken once, and is worth nothing when it is late."""

from sqlalchemy import Connection, bindparam, select

from .schema import replies

_MINE = replies.c.account == bindparam("account")
_ADD = replies.insert()
_ANY = select(replies.c.id).where(_MINE).limit(1)
_TAKE = replies.delete().where(_MINE).returning(*replies.c["id", "body", "expires_at"])


def add(db: Connection, account: str, body: str, expires_at: float) -> None:
    db.execute(_ADD, {"account": account, "body": body, "expires_at": expires_at})


def any_for(db: Connection, account: str) -> bool:
    return db.execute(_ANY, {"account": account}).first() is not None


def take(db: Connection, account: str, now: float) -> list[str]:
    """Delete an account's replies, and return those still in time."""
    rows = sorted(db.execute(_TAKE, {"account": account}))
    return [row.body for row in rows if row.expires_at > now]


def prune(db: Connection, now: float) -> None:
    db.execute(replies.delete().where(replies.c.expires_at < now))
