"""Who has opened a room or a solo page, and whether they have ever done so as text."""

from sqlalchemy import Connection, bindparam, select

from .database import upsert
from .prepared import Prepared
from .schema_rooms import web_readers as readers

_AT = Prepared(
    select(readers.c.person_id, readers.c.as_text).where(readers.c.place_id == bindparam("place"))
)


def at(db: Connection, place: int) -> dict[int, bool]:
    """By person, whether they read it as text."""
    return {row.person_id: row.as_text for row in _AT.all(db, {"place": place})}


def put(db: Connection, place: int, person: int, as_text: bool) -> None:
    new = upsert(db, readers).values(place_id=place, person_id=person, as_text=as_text)
    key = [readers.c.place_id, readers.c.person_id]
    db.execute(new.on_conflict_do_update(index_elements=key, set_={"as_text": as_text}))
