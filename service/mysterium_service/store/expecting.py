"""People who have asked to be told when a chat's next game opens."""

from sqlalchemy import Connection, select

from .database import upsert
from .places import within
from .schema import expecting, places


def put(db: Connection, place: int, person: int, expects: bool) -> None:
    if expects:
        row = upsert(db, expecting).values(place_id=place, person_id=person)
        db.execute(row.on_conflict_do_nothing())
    else:
        theirs = expecting.c.place_id == place, expecting.c.person_id == person
        db.execute(expecting.delete().where(*theirs))


def at(db: Connection, place: int) -> tuple[int, ...]:
    query = select(expecting.c.person_id).where(expecting.c.place_id == place)
    return tuple(db.scalars(query.order_by(expecting.c.person_id)))


def clear(db: Connection, place: int) -> None:
    db.execute(expecting.delete().where(expecting.c.place_id == place))


def left(db: Connection, account: str, chat: str, person: int) -> None:
    """Someone who has left a chat hears no more of it, or of its topics."""
    there = expecting.c.place_id.in_(select(places.c.id).where(within(account, chat)))
    db.execute(expecting.delete().where(expecting.c.person_id == person, there))
