"""Groups, topics, rooms and private chats."""

from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, Row, bindparam, func, select

from ..place import Place
from ..tables.options import Options
from .database import upsert
from .prepared import Prepared
from .schema import IS_PENDING, journal, outages, places

_OPTIONS = TypeAdapter(Options)
_ONE = select(places).where(places.c.id == bindparam("id"))
_BY_ID = Prepared(_ONE)
# FOR NO KEY UPDATE: commands can still be journalled for a place while it is locked.
_LOCK = Prepared(_ONE.with_for_update(key_share=True))
_LOCK_IF_FREE = Prepared(_ONE.with_for_update(key_share=True, skip_locked=True))
_BY_ADDRESS = Prepared(
    select(places).where(
        places.c.account == bindparam("account"), places.c.address == bindparam("address")
    )
)
_LAST_OUTAGE = (
    select(func.coalesce(func.max(outages.c.id), 0))
    .where(outages.c.account == bindparam("whose"))
    .scalar_subquery()
)


def get(db: Connection, place: int) -> Place:
    (row,) = _BY_ID.all(db, {"id": place})
    return _place(row)


def by_id(db: Connection, place: int) -> Place | None:
    row = _BY_ID.first(db, {"id": place})
    return _place(row) if row else None


def lock(db: Connection, place: int) -> Place | None:
    """Whoever holds this lock is the only one to apply its commands."""
    row = _LOCK.first(db, {"id": place})
    return _place(row) if row else None


def lock_if_free(db: Connection, place: int) -> Place | None:
    row = _LOCK_IF_FREE.first(db, {"id": place})
    return _place(row) if row else None


def find(db: Connection, account: str, address: str) -> Place | None:
    row = _BY_ADDRESS.first(db, {"account": account, "address": address})
    return _place(row) if row else None


def within(account: str, chat: str) -> ColumnElement[bool]:
    """Picks a chat, and its topics or threads."""
    inner = places.c.address.startswith(f"{chat}/", autoescape=True)
    return (places.c.account == account) & ((places.c.address == chat) | inner)


def of_group(group: str | None) -> ColumnElement[bool]:
    """Picks the places whose `Place.group` this is; with none, all that are in use."""
    if not group:
        return places.c.account != ""
    account, _, chat = group.partition("/")
    return within(account, chat) if chat else places.c.account == account


def every(db: Connection, group: str | None = None) -> list[Place]:
    query = select(places).where(of_group(group)).order_by(places.c.id)
    return [_place(row) for row in db.execute(query)]


def with_a_deck(db: Connection, group: str | None) -> list[Place]:
    """Those that have picked another than the built-in one."""
    query = select(places).where(of_group(group), places.c.options.contains('"deck":'))
    return [_place(row) for row in db.execute(query.order_by(places.c.id))]


def chat_of(db: Connection, place: int) -> Place:
    """The chat of which this is a thread; else the place itself."""
    inner = get(db, place)
    return find(db, inner.account, inner.address.partition("/")[0]) or inner


def open_thread(db: Connection, chat: Place, name: str) -> Place:
    """The "+" asks the adapter to start it."""
    return find_or_add(db, chat.account, f"{chat.address}/+{name}", title=chat.title)


def threads_of(db: Connection, place: Place) -> list[int]:
    within = places.c.address.startswith(f"{place.address}/", autoescape=True)
    return list(db.scalars(select(places.c.id).where(places.c.account == place.account, within)))


def find_or_add(
    db: Connection, account: str, address: str, private: bool = False, title: str = ""
) -> Place:
    place = find(db, account, address)
    if place is None:
        row = {"account": account, "address": address, "private": private, "title": title}
        new = upsert(db, places).values(**row, options="{}", credited=_LAST_OUTAGE)
        db.execute(new.on_conflict_do_nothing(), {"whose": account})
        place = find(db, account, address)
        assert place
    elif title and title != place.title:
        _change(db, place.id, title=title)
    return place


def set_options(db: Connection, place: int, options: Options) -> None:
    _change(db, place, options=_OPTIONS.dump_json(options, exclude_defaults=True).decode())


def move(db: Connection, place: Place, address: str) -> None:
    """Give a place a new address. Commands that came from there first go with it."""
    if (squatter := find(db, place.account, address)) and squatter.id != place.id:
        absorb(db, place, squatter)
    _change(db, place.id, address=address)


def absorb(db: Connection, place: Place, double: Place) -> None:
    """`double` is the same chat under another address."""
    retire(db, double.id)
    waiting = journal.update().where(journal.c.place_id == double.id, IS_PENDING)
    db.execute(waiting.values(place_id=place.id))


def retire(db: Connection, place: int) -> None:
    """Cut a place off from its platform for good; nothing more is delivered to it."""
    _change(db, place, account="", address=str(place), title="", options="{}")


def _change(db: Connection, place: int, **values: str) -> None:
    db.execute(places.update().where(places.c.id == place).values(values))


def _place(row: Row[*tuple[Any, ...]]) -> Place:
    return Place(row.id, row.account, row.address, row.private, row.title, _options(row.options))


@lru_cache(maxsize=256)
def _options(stored: str) -> Options:
    return _OPTIONS.validate_json(stored)
