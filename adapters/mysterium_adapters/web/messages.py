"""What is posted and said in the browser's chats, in its own tables."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, partial

from sqlalchemy import Connection

from mysterium_service.chat import buttons
from mysterium_service.chat.panel import PANEL, REPLY, Panel, Reply
from mysterium_service.people.namesakes import told_apart
from mysterium_service.people.person import Person
from mysterium_service.place import Place
from mysterium_service.store import games, people, places, rooms
from mysterium_service.store.rooms import Message

from ..adapter import CutOffError, Letter, MessageGoneError, People
from . import limits, relay, sessions
from .logs import Log, named_by
from .paths import path_of
from .push import queue as pushes
from .visitors import ACCOUNT, ShutOutError, TurnedAwayError, is_inside, names_in


@dataclass(frozen=True, eq=False)
class Line:
    """Of talk, as a page sends it."""

    author: int
    key: str
    words: str
    session: int | None = None  # which must still stand


@dataclass(frozen=True)
class Entry:
    message: Message
    content: Panel | Reply | None  # None for talk, and for what is gone
    links: dict[str, str] = field(default_factory=dict)  # by its data, a button's other page


@dataclass(frozen=True)
class News:
    whole: bool  # It replaces all that the page has.
    names: dict[int, str]  # of the people in the room
    entries: list[Entry]
    people: People  # whom they name

    def named_in(self, content: Panel | Reply) -> People:
        """Told apart as they were at its table."""
        return told_apart(
            {each: self.people[each] for each in named_by(content) & self.people.keys()}
        )


class Cursor:
    """How far one page has read: its reader's private chat, and one room. Nothing else is read.

    One private chat serves all of a person's games, and a page shows only those at its own place.
    """

    def __init__(self, reader: Person, room: Place | None) -> None:
        self._reader, self._room = reader, room
        self.places = [reader.place, *([room.id] if room else [])]
        self._seen: dict[int, int] = {}  # each chat's revision
        self._names: dict[int, str] = {}

    def news(self, db: Connection, now: float) -> News | None:
        """All that has changed since the last call. The first call gives everything."""
        me = self._reader.id
        if self._room:
            names = names_in(db, self._room)
        else:
            names = {person.id: person.name for person in people.load(db, [me]).values()}
        if me not in names:
            raise ShutOutError
        # A name that has changed, or been forgotten, must leave the old messages too.
        whole = not self._seen or not self._names.items() <= names.items()
        seen = dict.fromkeys(self.places, 0) if whole else dict(self._seen)
        found = [m for place in self.places for m in rooms.since(db, place, seen[place])]
        for message in found:
            seen[message.place] = max(seen[message.place], message.revision)
        stale = now - limits.ANSWERS_KEPT
        wanted = [m for m in found if m.kind != "answer" or m.sent_at > stale]
        wanted.sort(key=lambda message: message.id)
        page_of = cache(partial(self._other_page, db))
        entries = [entry for message in wanted if (entry := self._entry(message, page_of))]
        if not (entries or whole or names != self._names):
            self._seen = seen
            return None
        named = {e.message.author or 0 for e in entries}.union(
            *(named_by(e.content) for e in entries)
        )
        news = News(whole, names, entries, people.load(db, named - {0}))
        self._seen, self._names = seen, names
        return news

    def passed(self, own: Log, room: Log | None) -> None:
        """These were read before the last `news`, so a message that it lacked has been deleted."""
        for place, log in zip(self.places, filter(None, (own, room)), strict=True):
            self._seen[place] = max(self._seen[place], log.posted)

    def can_follow(self, own: Log, room: Log | None) -> bool:
        """Whether all that it lacks is in what the room's pages share."""
        if not self._seen or own.posted > self._seen[self._reader.place]:
            return False
        seen = self._seen[self.places[-1]]
        return room is None or (room.names == self._names and room.posts.after <= seen)

    def follow(self, room: Log) -> News | None:
        """As `news`, while it `can_follow`."""
        seen = self._seen[self.places[-1]]
        entries = [Entry(*post) for post in room.posts.panels if post[0].revision > seen]
        entries += (Entry(line, None) for line in room.since(seen))
        entries.sort(key=lambda entry: entry.message.id)
        self._seen[self.places[-1]] = max(seen, room.revision)
        return News(False, self._names, entries, room.posts.people) if entries else None

    def _entry(self, message: Message, page_of: Callable[[str], str | None]) -> Entry | None:
        if message.kind != "panel":
            is_answer = message.kind == "answer"
            return Entry(message, REPLY.validate_json(message.body) if is_answer else None)
        panel = PANEL.validate_json(message.body)
        if message.place != self._reader.place:
            return Entry(message, panel)
        if panel.game:
            return None if page_of(panel.game) else Entry(message, panel)
        links = {}  # A list of games has a button for each.
        for button in (button for row in panel.buttons for button in row):
            command = buttons.decode(button.data)
            if command and command.game and (page := page_of(command.game)):
                links[button.data] = page
        return Entry(message, panel, links)

    def _other_page(self, db: Connection, game: str) -> str | None:
        """Where a game is played, unless that is here. The front page, if it has been deleted."""
        place = games.place_of(db, game)
        if place == self.places[-1]:
            return None
        return path_of(places.get(db, place)) if place else "/"


def with_picture(db: Connection, reader: Person, number: int) -> tuple[Panel, People] | None:
    """None alike for a picture that is not there and for one that is not theirs to see."""
    message = rooms.get(db, number)
    if message is None or message.kind != "panel":
        return None
    if message.place != reader.place and not rooms.is_member(db, message.place, reader.id):
        return None
    panel = PANEL.validate_json(message.body)
    return (panel, told_apart(people.load(db, named_by(panel)))) if panel.picture else None


def say_all(
    db: Connection, place: Place, lines: Sequence[Line], now: float
) -> tuple[dict[Line, Exception], int]:
    """Store talk, once for each key. Returns what was refused, and how many are in the room."""
    room, refused = place.id, dict[Line, Exception]()
    revision, present = rooms.next_revision(db, room, now), rooms.names_in(db, room)
    ended = sessions.ended(db, [line.session for line in lines if line.session is not None])
    for line in lines:
        inside = line.author in present and (place.in_browser or is_inside(db, line.author, place))
        if revision is None or line.session in ended or not inside:
            refused[line] = ShutOutError()
        elif not rooms.was_said(db, room, line.author, line.key):
            try:
                if not place.in_browser:
                    relay.pass_on(db, place, line.author, line.words, now)
            except TurnedAwayError as refusal:
                refused[line] = refusal
            else:
                rooms.add(db, room, revision, "talk", line.words, now, line.key, line.author)
    rooms.trim(db, room, "talk", limits.MESSAGES_KEPT)
    return refused, len(present)


def post(db: Connection, letter: Letter, now: float) -> int:
    panel, place = letter.panel, letter.place.id
    revision = _revision(db, place, now)
    # After a crash a panel may be posted again, and its first copy would stand for ever.
    key = f"{panel.game}/{panel.key}" if panel.key else None
    if key:
        rooms.withdraw(db, place, revision, key)
    message = rooms.add(db, place, revision, "panel", PANEL.dump_json(panel).decode(), now, key)
    rooms.trim(db, place, "panel", limits.MESSAGES_KEPT)
    pushes.posted(db, panel, now)
    return message


def edit(db: Connection, letter: Letter, message: int, now: float) -> None:
    place, body = letter.place.id, PANEL.dump_json(letter.panel).decode()
    if not rooms.change(db, place, _revision(db, place, now), message, body):
        raise MessageGoneError


def prune(db: Connection, now: float) -> None:
    rooms.prune_rooms(db, now - limits.ROOMS_KEPT, now - limits.UNPLAYED_ROOMS_KEPT)
    rooms.prune_people(db, now - limits.PEOPLE_KEPT)
    rooms.prune_messages(db, now - limits.ANSWERS_KEPT)
    relay.prune(db, now)
    pushes.prune(db, now)
    sessions.prune(db, now)


def answer(db: Connection, reply: Reply, now: float) -> int | None:
    """It goes through the private chat, wherever the command came from."""
    if reply.person:
        person = people.by_id(db, reply.person)
    else:
        person = people.find(db, ACCOUNT, reply.handle)
    if person is None:
        return None
    body = REPLY.dump_json(reply).decode()
    rooms.add(db, person.place, _revision(db, person.place, now), "answer", body, now)
    return person.place


def _revision(db: Connection, place: int, now: float) -> int:
    revision = rooms.next_revision(db, place, now)
    if revision is None:
        raise CutOffError("it has been deleted")
    return revision
