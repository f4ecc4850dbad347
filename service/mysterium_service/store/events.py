"""Team events. A place has one open at most."""

from contextlib import suppress
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Connection, Row, bindparam, func, select

from ..tables.table import Table
from ..teams.event import Event, Status
from .database import upsert
from .games import NewerFormatError
from .prepared import Prepared
from .schema import events, places, series

FORMAT = 1

_EVENT = TypeAdapter(Event)
_STORED = select(events.c.format, events.c.state)
_OPEN_AT = Prepared(
    _STORED.where(events.c.place_id == bindparam("place"), events.c.closed_at.is_(None))
)


def open_at(db: Connection, place: int) -> Event | None:
    return _event(_OPEN_AT.first(db, {"place": place}))


def get(db: Connection, event: str) -> Event | None:
    return _event(db.execute(_STORED.where(events.c.id == event)).first())


def with_guests(db: Connection, closed_since: float) -> list[Event]:
    """Those that are open, or closed lately. Most have no guests, and need not be parsed."""
    recent = events.c.closed_at.is_(None) | (events.c.closed_at >= closed_since)
    readable = events.c.format <= FORMAT
    query = _STORED.where(recent, readable, ~events.c.state.contains('"guests":[]'))
    return [*filter(None, map(_event, db.execute(query)))]


def admits(db: Connection, table: Table, person: int) -> bool:
    """As the table says, unless its event has removed this guest, perhaps at another table."""
    if not table.admits(person):
        return False
    event = get(db, table.schedule.event) if table.schedule and person in table.guests else None
    return event is None or person not in event.barred


def place_of(db: Connection, subject: str, account: str) -> int | None:
    """Of an event or a series, if it is one of that account's."""
    for table in (events, series):
        query = select(places.c.id).join(table).where(table.c.id == subject)
        if place := db.scalar(query.where(places.c.account == account)):
            return int(place)
    return None


def save(db: Connection, event: Event, now: float) -> None:
    values = {
        "closed_at": now if event.step is Status.CLOSED else None,
        "format": FORMAT,
        "state": _EVENT.dump_json(event).decode(),
    }
    statement = upsert(db, events).values(id=event.id, place_id=event.place, **values)
    db.execute(statement.on_conflict_do_update(index_elements=["id"], set_=values))


def latest_games(db: Connection) -> list[str]:
    """Of the tables of every open event that can be read."""
    found: list[str] = []
    for row in db.execute(_STORED.where(events.c.closed_at.is_(None))):
        with suppress(ValidationError, NewerFormatError):
            found += (table.game for table in event.tables) if (event := _event(row)) else ()
    return found


def prune(db: Connection, closed_before: float) -> None:
    db.execute(events.delete().where(events.c.closed_at < closed_before))


def closed_since(db: Connection, place: int, since: float) -> int:
    recent = (events.c.place_id == place, events.c.closed_at >= since)
    return db.scalar(select(func.count()).where(*recent)) or 0


def _event(row: Row[*tuple[Any, ...]] | None) -> Event | None:
    if row and row.format > FORMAT:
        raise NewerFormatError(row.format)
    return _parsed(row.state) if row else None


@lru_cache(16)
def _parsed(state: str) -> Event:
    """Each guest's page asks for the same one every few seconds."""
    return _EVENT.validate_json(state)
