"""People. Their names and platform ids are stored here and nowhere else."""

from collections.abc import Collection
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, Row, bindparam, select

from ..people.person import Person, Preferences, Sender
from ..words import tidy_name
from . import places
from .database import upsert
from .prepared import Prepared
from .schema import people

_PREFERENCES = TypeAdapter(Preferences)
_BY_IDS = Prepared(select(people).where(people.c.id.in_(bindparam("ids", expanding=True))))
_BY_HANDLE = Prepared(
    select(people).where(
        people.c.account == bindparam("account"), people.c.handle == bindparam("handle")
    )
)


def meet(db: Connection, account: str, sender: Sender) -> Person:
    """The person behind a command, added or brought up to date."""
    told = {"username": sender.username, "locale": sender.locale, "zone": sender.zone}
    facts = {"name": tidy_name(sender.name)} | {key: fact for key, fact in told.items() if fact}
    key = {"account": account, "handle": sender.handle}
    row = _BY_HANDLE.first(db, key)
    if row is None:
        place = places.find_or_add(db, account, sender.handle, private=True)
        new = {"place_id": place.id, "reachable": sender.reachable, "preferences": "{}"}
        db.execute(upsert(db, people).values(key | facts | new).on_conflict_do_nothing())
    elif any(getattr(row, name) != fact for name, fact in facts.items()):
        db.execute(people.update().where(people.c.id == row.id).values(facts))
    else:
        return _person(row)
    return _person(_BY_HANDLE.first(db, key))


def find(db: Connection, account: str, handle: str) -> Person | None:
    row = _BY_HANDLE.first(db, {"account": account, "handle": handle})
    return _person(row) if row else None


def by_id(db: Connection, person: int) -> Person | None:
    """None if they have been forgotten."""
    return load(db, [person]).get(person)


def of_account(db: Connection, account: str) -> dict[int, Person]:
    rows = db.execute(select(people).where(people.c.account == account))
    return {row.id: _person(row) for row in rows}


def load(db: Connection, ids: Collection[int]) -> dict[int, Person]:
    """Those of `ids` who have not been forgotten."""
    rows = _BY_IDS.all(db, {"ids": list(ids)}) if ids else ()
    return {row.id: _person(row) for row in rows}


def set_reachable(db: Connection, person: int, reachable: bool) -> None:
    db.execute(people.update().where(people.c.id == person).values(reachable=reachable))


def set_preferences(db: Connection, person: int, preferences: Preferences) -> None:
    stored = _PREFERENCES.dump_json(preferences, exclude_defaults=True).decode()
    db.execute(people.update().where(people.c.id == person).values(preferences=stored))


def _person(row: Row[*tuple[Any, ...]]) -> Person:
    return Person(
        id=row.id,
        handle=row.handle,
        name=row.name,
        place=row.place_id,
        reachable=row.reachable,
        username=row.username,
        locale=row.locale,
        profile_zone=row.zone,
        preferences=_preferences(row.preferences),
        account=row.account,
    )


@lru_cache(maxsize=256)
def _preferences(stored: str) -> Preferences:
    return _PREFERENCES.validate_json(stored)
