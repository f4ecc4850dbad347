"""What one page is sent: its reader's private chat, and one room. Nothing else is ever read."""

from typing import Any

from sqlalchemy import Connection

from mysterium_service.chat import text
from mysterium_service.chat.panel import PANEL, REPLY, Button, Panel
from mysterium_service.chat.text import Text
from mysterium_service.people.person import Person
from mysterium_service.pictures import render
from mysterium_service.pictures.recipes import VisionPicture
from mysterium_service.place import Place
from mysterium_service.store import games, people, places, rooms
from mysterium_service.store.rooms import Message

from ..adapter import Image, People, name_of
from ..delivery.painter import Painter
from . import limits
from .account import ACCOUNT
from .entering import path_of

Json = dict[str, Any]


class ShutOutError(Exception):
    """The reader has been forgotten, or the room deleted."""


class Feed:
    def __init__(self, reader: Person, room: Place | None, painter: Painter) -> None:
        self._reader, self._room, self._painter = reader, room, painter
        self.places = [reader.place, *([room.id] if room else [])]
        self._seen: dict[int, int] = {}  # each chat's revision
        self._names: dict[int, str] = {}

    def news(self, db: Connection, now: float) -> Json | None:
        """All that has changed since the last call. The first call gives everything."""
        me = self._reader.id
        if self._room:
            names = rooms.names_in(db, self._room.id)
        else:
            names = {person.id: person.name for person in people.load(db, [me]).values()}
        if me not in names:
            raise ShutOutError
        # A name that has changed, or been forgotten, must leave the old messages too.
        whole = not self._seen or not self._names.items() <= names.items()
        seen = dict.fromkeys(self.places, 0) if whole else dict(self._seen)
        found = [m for place in self.places for m in rooms.since(db, place, seen[place])]
        if not (found or whole or names != self._names):
            return None
        for message in found:
            seen[message.place] = max(seen[message.place], message.revision)
        stale = now - limits.ANSWERS_KEPT
        wanted = [m for m in found if m.kind != "answer" or m.sent_at > stale]
        shown = self._show(db, sorted(wanted, key=lambda message: message.id), whole)
        self._seen, self._names = seen, names
        return {"type": "news", "whole": whole, "people": [*names.values()], "messages": shown}

    def _show(self, db: Connection, messages: list[Message], history: bool) -> list[Json]:
        panels = {m.id: PANEL.validate_json(m.body) for m in messages if m.kind == "panel"}
        answers = {m.id: REPLY.validate_json(m.body) for m in messages if m.kind == "answer"}
        named = [*map(people_in, panels.values())]
        named += (text.people_in(answer.text) for answer in answers.values())
        known = people.load(db, {m.author for m in messages if m.author}.union(*named))
        shown = []
        for message in messages:
            entry: Json = {"id": message.id, "kind": message.kind, "at": message.sent_at}
            entry["stream"] = "private" if message.place == self._reader.place else "table"
            if panel := panels.get(message.id):
                if history and self._is_solo_in_a_room(db, message, panel):
                    continue
                entry |= self._panel(db, message, panel, known)
            elif answer := answers.get(message.id):
                entry["text"] = self._spans(answer.text, known, answer.language)
                entry |= {"to": answer.reply_to, "refused": answer.refused}
            elif author := known.get(message.author or 0):
                entry |= {"name": author.name, "words": message.body}
                entry["mine"] = author.id == self._reader.id
            else:
                entry["kind"] = "gone"
            shown.append(entry)
        return shown

    def _panel(self, db: Connection, message: Message, panel: Panel, known: People) -> Json:
        away = self._table_elsewhere(db, message, panel)
        entry: Json = {
            "text": self._spans(panel.text, known, panel.language),
            "buttons": [[_button(button, away) for button in row] for row in panel.buttons],
            "language": panel.language,
            "standing": bool(panel.key and panel.buttons),
            "retired": bool(panel.key and not panel.buttons),
            "asks": bool(panel.awaits) and not away,
            "awaited": self._reader.id in panel.awaits and not away,
        }
        if panel.picture:
            image = image_of(panel, known, self._painter)
            entry["picture"] = {"url": f"/pictures/{message.id}?{image.key}", "alt": image.alt}
            if isinstance(recipe := panel.picture.recipe, VisionPicture):
                entry["vision"] = "mine" if recipe.who.person == self._reader.id else "theirs"
        return entry

    def _is_solo_in_a_room(self, db: Connection, message: Message, panel: Panel) -> bool:
        """Above a room's secrets, an earlier solo game would look like a part of this one."""
        mine = self._reader.place
        if not (self._room and panel.game and message.place == mine):
            return False
        return games.place_of(db, panel.game, ACCOUNT) == mine

    def _table_elsewhere(self, db: Connection, message: Message, panel: Panel) -> str | None:
        """One private chat serves all of a person's games: the page of this one, if not here."""
        if message.place != self._reader.place or not (panel.game and panel.buttons):
            return None
        table = games.place_of(db, panel.game, ACCOUNT)
        if table == self.places[-1]:
            return None
        return path_of(places.get(db, table)) if table else "/"

    def _spans(self, words: Text, known: People, language: str) -> list[Json]:
        spans: list[Json] = []
        for kind, said, value in words:
            if kind in ("person", "mention"):
                name = name_of(known, value, language)
                spans.append({"kind": kind, "text": name, "me": value == self._reader.id})
            elif kind == "time":
                spans.append({"kind": kind, "text": "", "at": value})
            else:
                spans.append({"kind": kind, "text": f"/{said}" if kind == "command" else said})
        return spans


def picture_for(db: Connection, reader: Person, number: int, painter: Painter) -> Image | None:
    """None alike for a picture that is not there and for one that is not theirs to see."""
    message = rooms.get(db, number)
    if message is None or message.kind != "panel":
        return None
    if message.place != reader.place and not rooms.is_member(db, message.place, reader.id):
        return None
    panel = PANEL.validate_json(message.body)
    return image_of(panel, people.load(db, people_in(panel)), painter) if panel.picture else None


def people_in(panel: Panel) -> set[int]:
    drawn = render.people_in(panel.picture.recipe) if panel.picture else set()
    return text.people_in(panel.text) | drawn


def image_of(panel: Panel, known: People, painter: Painter) -> Image:
    assert panel.picture
    drawn = render.people_in(panel.picture.recipe)
    return painter.image(panel.picture, {who: name_of(known, who, panel.language) for who in drawn})


def _button(button: Button, table_elsewhere: str | None) -> Json:
    link = table_elsewhere if button.opens == "table" else None
    facts = {"data": button.data, "style": button.style, "opens": button.opens, "link": link}
    return {"label": button.label} | {name: fact for name, fact in facts.items() if fact}
