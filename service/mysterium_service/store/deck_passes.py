"""Who may open a chat's deck page."""

from sqlalchemy import Connection, select

from .database import upsert
from .places import within
from .schema import places
from .schema_decks import deck_passes as passes


def give(db: Connection, place: int, person: int, expires_at: float) -> None:
    row = upsert(db, passes).values(place_id=place, person_id=person, expires_at=expires_at)
    key, later = passes.primary_key.columns, {"expires_at": expires_at}
    db.execute(row.on_conflict_do_update(index_elements=key, set_=later))


def has(db: Connection, place: int, person: int, now: float) -> bool:
    theirs = select(passes).filter_by(place_id=place, person_id=person)
    return db.execute(theirs.where(passes.c.expires_at > now)).first() is not None


def left(db: Connection, account: str, chat: str, person: int) -> None:
    there = passes.c.place_id.in_(select(places.c.id).where(within(account, chat)))
    db.execute(passes.delete().where(passes.c.person_id == person, there))


def prune(db: Connection, now: float) -> None:
    db.execute(passes.delete().where(passes.c.expires_at <= now))
