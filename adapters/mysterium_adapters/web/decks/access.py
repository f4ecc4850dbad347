"""Whose shelf a request is for, if its sender may see that."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection

from mysterium_service.people.person import Person
from mysterium_service.place import Place
from mysterium_service.settings import Settings
from mysterium_service.store import deck_passes, games, rooms

from .. import chat_tables, visitors
from ..visitors import TurnedAwayError


class Access(NamedTuple):
    place: Place
    leads: bool  # and so may delete a whole deck


def of(
    db: Connection, settings: Settings, person: Person, path: Mapping[str, str], now: float
) -> Access:
    """A room for anyone in it, and a chat for whoever has its pass."""
    if "room" in path:
        if (room := visitors.room_of(db, person, path["room"])) is None:
            raise TurnedAwayError("web-no-room", 404)
        return Access(room, rooms.is_opener(db, room.id, person.id) or _hosts(db, room, person))
    chat = chat_tables.chat_place(db, settings, int(path["place"]))
    if chat is None or not deck_passes.has(db, chat.id, person.id, now):
        raise TurnedAwayError("refused-no-deck-pass", 403)
    return Access(chat, leads=True)


def touch(db: Connection, room: Place, now: float) -> None:
    """Work on its deck keeps a room from being pruned."""
    rooms.touch(db, room.id, now)


def _hosts(db: Connection, room: Place, person: Person) -> bool:
    table = games.current_at(db, room.id)
    return table is not None and table.host == person.id
