"""What a board reads of the browser's own tables: the room's talk, and its person's answers."""

from dataclasses import dataclass

from sqlalchemy import Connection

from mysterium_service.chat import text
from mysterium_service.chat.panel import REPLY
from mysterium_service.people.namesakes import told_apart
from mysterium_service.people.person import Person
from mysterium_service.place import Place
from mysterium_service.store import games, people, rooms
from mysterium_service.store.rooms import Kind, Message

from .. import limits
from ..feed import Json
from ..visitors import ShutOutError, names_in
from .words import spelled


@dataclass(frozen=True)
class Said:
    present: dict[int, str]  # those in the room
    frames: list[Json]


class Listener:
    """How far one board has read."""

    def __init__(self, reader: Person, room: Place | None) -> None:
        self._reader, self._room = reader, room
        self._seen: dict[int, int] = {}  # each chat's revision
        self._names: dict[int, str] | None = None
        self._since = 0.0

    def listen(self, db: Connection, now: float) -> Said:
        frames = self._talk(db, self._room) if self._room else []
        for message in self._new(db, self._reader.place, "answer"):
            if message.sent_at > now - limits.ANSWERS_KEPT:
                frames.append(_answer(db, message))
        return Said(self._names or {}, frames)

    def _talk(self, db: Connection, room: Place) -> list[Json]:
        names = names_in(db, room)
        if self._reader.id not in names:
            raise ShutOutError
        if self._names is None and not room.in_browser:  # A guest is invited to one game.
            self._since = games.last_opened_at(db, room.id)
        # A name that has changed, or been forgotten, must leave the old lines too.
        if whole := self._names is None or not self._names.items() <= names.items():
            self._seen[room.id] = 0
        said = self._new(db, room.id, "talk")
        if any(line.author not in names for line in said):  # Some just came in.
            names = names_in(db, room) | names
        self._names = names
        lines = [
            {"id": line.id, "person": line.author, "name": names[line.author], "words": line.body}
            for line in said
            if line.author in names and line.sent_at >= self._since
        ]
        return [{"type": "talk", "whole": whole, "lines": lines}] if whole or lines else []

    def _new(self, db: Connection, place: int, kind: Kind) -> list[Message]:
        found = rooms.since(db, place, self._seen.get(place, 0), kind)
        if found:
            self._seen[place] = max(message.revision for message in found)
        return found


def _answer(db: Connection, message: Message) -> Json:
    reply = REPLY.validate_json(message.body)
    known = told_apart(people.load(db, {*text.people_in(reply.text), *reply.namesakes}))
    words = spelled(reply.text, known, reply.language)
    facts = {"to": reply.reply_to, "words": words, "refused": reply.refused}
    return {"type": "answer", "at": message.sent_at} | facts
