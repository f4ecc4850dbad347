"""The way in: whatever is to change a game is first written to the journal.

Each function returns the streams that now have work, for the caller to queue.
"""

from dataclasses import dataclass
from typing import NamedTuple
from uuid import uuid4

from sqlalchemy import Connection

from ..chat.commands import Command, Request
from ..people.person import Person, Sender
from ..store import deck_passes, expecting, games, journal, people, places
from ..tables.signals import News, Signal
from . import routing
from .entries import BODY


class Known(NamedTuple):
    """A page's person and place, which may belong to other accounts."""

    person: int
    place: int


@dataclass(frozen=True)
class Incoming:
    key: str  # the platform's id for it, so that a redelivery does nothing
    sender: Sender
    address: str
    private: bool
    command: Command
    title: str = ""
    tapped: bool = False
    reply_to: str | None = None
    overheard: bool = False
    admin: bool = False
    threads: bool = False
    board: bool = False
    site: str | None = None
    known: Known | None = None
    first_sent: float | None = None  # when the message was, if this is an edit of it


def request(db: Connection, account: str, incoming: Incoming, now: float) -> list[int]:
    """Journal a person's command, unless its key is known."""
    key = f"{account}/{incoming.key}"
    if journal.knows(db, key):
        return []
    if known := incoming.known:
        person = people.by_id(db, known.person)
        origin = places.get(db, known.place)
    else:
        person = people.meet(db, account, incoming.sender)
        origin = places.find_or_add(db, account, incoming.address, incoming.private, incoming.title)
    if person is None:  # forgotten since
        return []
    at_home = origin.account == account
    streams = reachable(db, person, True, now) if incoming.private and at_home else []
    stream = routing.stream_for(db, origin, person.id, incoming.command, incoming.threads)
    body = Request(
        incoming.command,
        origin.id,
        incoming.tapped,
        incoming.reply_to,
        incoming.overheard,
        incoming.admin,
        incoming.threads,
        incoming.board,
        incoming.site,
        None if at_home else account,
        incoming.first_sent,
    )
    if journal.add(db, key, stream, BODY.dump_json(body).decode(), now, person.id):
        streams.append(stream)
    return streams


def signal(
    db: Connection, stream: int, body: Signal, now: float, key: str | None = None
) -> list[int]:
    """With a `key`, it is journalled only once."""
    new = journal.add(db, key or uuid4().hex, stream, BODY.dump_json(body).decode(), now)
    return [stream] if new else []


def reachable(db: Connection, person: Person, can: bool, now: float) -> list[int]:
    """Note whether a person takes private messages, and tell their tables if that is new."""
    if person.reachable == can:
        return []
    people.set_reachable(db, person.id, can)
    news = News("reached" if can else "unreachable", person.id)
    tables = games.sittings(db, person.id)
    return [stream for table in tables for stream in signal(db, table.place, news, now)]


def left(db: Connection, person: Person, chat: str, key: str, now: float) -> list[int]:
    """Someone has left a chat, and so the tables in it and in its topics, and their boards."""
    expecting.left(db, person.account, chat, person.id)
    deck_passes.left(db, person.account, chat, person.id)
    streams = []
    for place in games.places_in(db, person.account, chat):
        table = games.current_at(db, place)
        if table and (table.admits(person.id) or person.id in (*table.waiting, *table.expected)):
            streams += signal(db, place, News("left", person.id), now, f"{key}/{place}")
    return streams
