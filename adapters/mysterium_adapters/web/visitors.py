"""Visitors and their rooms, in the browser's own tables."""

import re
import secrets
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, count

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Connection

from mysterium_service.chat.commands import Request, Verb
from mysterium_service.people.namesakes import told_apart
from mysterium_service.people.person import BROWSER, Person, Sender
from mysterium_service.pipeline import readership
from mysterium_service.place import Place
from mysterium_service.store import events, games, journal, people, places, rooms, sessions
from mysterium_service.store.sessions import Session
from mysterium_service.words import fold

from . import limits

ACCOUNT = BROWSER

_ROOM_KEY = re.compile(r"[0-9a-f]{32}")
_ROOMS_LISTED = 8
_REQUEST = TypeAdapter(Request)


class TurnedAwayError(Exception):
    def __init__(self, message: str, status: int, most: int = 0) -> None:
        """`message` is in the catalog, and `most` is the limit that it names."""
        self.message, self.status, self.most = message, status, most


class ShutOutError(Exception):
    """The visitor has been forgotten or removed, or the room deleted."""


@dataclass(frozen=True)
class Here:
    """A page's place, as one visitor's command finds it."""

    is_room: bool
    names_another: bool  # The command is for a game at another place.
    # For a command that names no game
    waiting: frozenset[Verb] = frozenset()  # what they have asked for here, and is not applied
    open: str | None = None  # game
    latest: str | None = None  # game, open or not


def new_handle() -> str:
    """It is also a private chat's address, so it must not look like a room's."""
    return f"p{secrets.token_hex(16)}"


def find_room(db: Connection, key: str) -> Place | None:
    return places.find(db, ACCOUNT, key) if _ROOM_KEY.fullmatch(key) else None


def room_of(db: Connection, person: Person, key: str) -> Place | None:
    """The room with that key, if they are in it."""
    room = find_room(db, key)
    return room if room and rooms.is_member(db, room.id, person.id) else None


def other_rooms(db: Connection, person: Person, besides: set[str]) -> list[tuple[str, str]]:
    """The key and title of their liveliest rooms, leaving out these keys."""
    found = rooms.rooms_of(db, person.id, _ROOMS_LISTED + len(besides))
    return [(key, title) for key, title in found if key not in besides][:_ROOMS_LISTED]


def names_in(db: Connection, room: Place) -> dict[int, str]:
    names = rooms.names_in(db, room.id)
    return told_apart_in(db, room, names) if may_be_confused(room, names) else names


def may_be_confused(room: Place, members: dict[int, str]) -> bool:
    """In a chat, a namesake may play without ever opening the board."""
    return not room.in_browser or len(set(map(_folded, members.values()))) < len(members)


def told_apart_in(db: Connection, room: Place, members: dict[int, str]) -> dict[int, str]:
    """Namesakes at the table are called as its panels call them, and the rest give way."""
    names, table = dict(members), games.current_at(db, room.id)
    at_table = told_apart(people.load(db, table.named if table else ()))
    taken = {_folded(person.name) for person in at_table.values()}
    for person, name in names.items():
        if person in at_table:
            names[person] = at_table[person].name
        else:
            numbered = chain([name], (f"{name} ({number})" for number in count(2)))
            names[person] = next(each for each in numbered if _folded(each) not in taken)
            taken.add(_folded(names[person]))
    return names


def _folded(name: str) -> str:
    return fold(name) or name


def is_inside(db: Connection, who: int, room: Place) -> bool:
    if room.in_browser:
        return rooms.is_member(db, room.id, who)
    table = games.current_at(db, room.id)
    return table is not None and events.admits(db, table, who)


def still_here(db: Connection, who: int, room: Place | None, session: int | None) -> Person:
    """A page left open must not bring back someone who has been forgotten, or signed out."""
    person = people.by_id(db, who) if session is None or sessions.stands(db, session) else None
    if person is None or (room and not is_inside(db, who, room)):
        raise ShutOutError
    return person


def is_forgotten(db: Connection, who: int) -> bool:
    return people.by_id(db, who) is None


def here(db: Connection, person: Person, room: Place | None, named: str | None) -> Here:
    place = room.id if room else person.place
    if named is not None:
        # A game that is not known at all is the pipeline's to refuse, as one that is over.
        return Here(room is not None, games.place_of(db, named) not in (place, None))
    waiting: set[Verb] = set()
    # The journal first: a command that is applied between the reads is seen twice, not never.
    for _, stream, body in journal.pending_from(db, person.id):
        with suppress(ValidationError):
            waiting |= {_REQUEST.validate_json(body).command.verb} if stream == place else set()
    found = games.id_at(db, place), games.latest_id_at(db, place)
    return Here(room is not None, False, frozenset(waiting), *found)


def sending(
    db: Connection, who: int, room: Place | None, session: int | None, key: str, named: str | None
) -> tuple[Person, Here | None]:
    """All that a page's command must know first. There is no `Here` if its key is stored."""
    person = still_here(db, who, room, session)
    return person, None if journal.knows(db, f"{ACCOUNT}/{key}") else here(db, person, room, named)


def arrive(
    db: Connection,
    session: Session,
    device: str,
    room: Place | None,
    now: float,
    as_text: bool = False,
) -> list[int]:
    """A page has connected, which keeps its session and its chats from being pruned.

    Someone from a chat, and their table, are given theirs only now. Returns the streams with work.
    """
    person = session.person
    if is_forgotten(db, person.id):
        raise ShutOutError
    if room and not room.in_browser:
        rooms.add_chat(db, room.id, None, now)
        rooms.admit(db, room.id, person.id)
    if not person.in_browser:
        rooms.add_chat(db, person.place, person.id, now)
    for place in (*([room.id] if room else []), person.place):  # in the order of joining a room
        rooms.touch(db, place, now)
    sessions.seen(db, session.id, device, now)
    if not (room or person).in_browser:
        return []
    return readership.opened(db, room.id if room else person.place, person.id, as_text, now)


def meet(db: Connection, sender: Sender, now: float) -> Person:
    """The person behind a visitor, with a private chat."""
    person = people.meet(db, ACCOUNT, sender)
    rooms.add_chat(db, person.place, person.id, now)
    return person


def open_room(db: Connection, sender: Sender, title: str, now: float) -> tuple[Person, Place]:
    person = meet(db, sender, now)
    if rooms.count_opened(db, person.id) >= limits.ROOMS_A_PERSON:
        raise TurnedAwayError("web-too-many-rooms", 429, limits.ROOMS_A_PERSON)
    if rooms.count_rooms(db) >= limits.ROOMS:
        raise TurnedAwayError("web-house-full", 503)
    room = places.find_or_add(db, ACCOUNT, secrets.token_hex(16), title=title)
    rooms.add_chat(db, room.id, None, now)
    rooms.admit(db, room.id, person.id, opener=True)
    return person, room


def join_room(db: Connection, sender: Sender, key: str, now: float) -> tuple[Person, Place]:
    room = find_room(db, key)
    # The lock keeps two who come at once from sharing the last chair.
    if room is None or rooms.next_revision(db, room.id, now) is None:
        raise TurnedAwayError("web-no-room", 404)
    person, inside = meet(db, sender, now), rooms.names_in(db, room.id)
    if person.id not in inside and len(inside) >= limits.PEOPLE_A_ROOM:
        raise TurnedAwayError("web-room-full", 403, limits.PEOPLE_A_ROOM)
    rooms.admit(db, room.id, person.id)
    return person, room
