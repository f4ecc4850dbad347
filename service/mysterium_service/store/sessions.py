"""Browsers' sessions. Each stands for one person, of any account."""

import hashlib
import secrets
from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, bindparam, select

from ..people.person import Person
from . import people
from .prepared import Prepared
from .schema_sessions import web_sessions as sessions

_LAST_SEEN_FIRST = sessions.c.seen_at.desc(), sessions.c.id.desc()
_BY_ID = Prepared(select(sessions.c.id).where(sessions.c.id == bindparam("id")))
_BY_IDS = Prepared(select(sessions.c.id).where(sessions.c.id.in_(bindparam("ids", expanding=True))))


@dataclass(frozen=True)
class Session:
    id: int
    person: Person
    ticket: str  # for pictures, where a cookie cannot be used
    seen_at: float


@dataclass(frozen=True)
class Device:
    session: int
    name: str
    seen_at: float


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def start(db: Connection, person: Person, device: str, life: float, now: float) -> str:
    """Returns its token. It ends once it has gone unseen for `life`."""
    # A cookie keeps the shape that it was released with.
    token = (f"{person.handle}." if person.in_browser else "") + secrets.token_hex(32)
    row = {"person_id": person.id, "digest": digest(token), "ticket": secrets.token_hex(16)}
    db.execute(sessions.insert(), row | {"device": device, "seen_at": now, "life": life})
    return token


def find(db: Connection, token: str, now: float) -> Session | None:
    return _find(db, sessions.c.digest == digest(token), now)


def with_ticket(db: Connection, ticket: str, now: float) -> Session | None:
    return _find(db, sessions.c.ticket == ticket, now)


def stands(db: Connection, session: int) -> bool:
    """Whether it has not been ended."""
    return _BY_ID.first(db, {"id": session}) is not None


def ended(db: Connection, ids: Collection[int]) -> set[int]:
    standing = _BY_IDS.all(db, {"ids": list(ids)}) if ids else ()
    return set(ids).difference(row.id for row in standing)


def seen(db: Connection, session: int, device: str, now: float) -> None:
    """One that dates from before devices had names gets its name now."""
    this = sessions.update().where(sessions.c.id == session)
    db.execute(this.values(seen_at=now))
    db.execute(this.where(sessions.c.device == "").values(device=device))


def devices(db: Connection, person: int, now: float) -> list[Device]:
    theirs = select(*sessions.c["id", "device", "seen_at"]).where(_of(person), _alive(now))
    return [Device(*row) for row in db.execute(theirs.order_by(*_LAST_SEEN_FIRST))]


def end(db: Connection, person: int, session: int) -> None:
    """Only if it is theirs."""
    db.execute(sessions.delete().where(_of(person), sessions.c.id == session))


def trim(db: Connection, person: int, keep: int) -> None:
    old = select(sessions.c.id).where(_of(person)).order_by(*_LAST_SEEN_FIRST).offset(keep)
    db.execute(sessions.delete().where(sessions.c.id.in_(old)))


def prune(db: Connection, now: float) -> None:
    db.execute(sessions.delete().where(~_alive(now)))


def _find(db: Connection, which: ColumnElement[bool], now: float) -> Session | None:
    row = db.execute(select(sessions).where(which, _alive(now))).first()
    person = people.by_id(db, row.person_id) if row else None
    return Session(row.id, person, row.ticket, row.seen_at) if row and person else None


def _of(person: int) -> ColumnElement[bool]:
    return sessions.c.person_id == person


def _alive(now: float) -> ColumnElement[bool]:
    return sessions.c.seen_at + sessions.c.life > now
