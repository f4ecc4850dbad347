"""What has been said in one of the browser's chats, as it is read once for all its pages."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from sqlalchemy import Connection

from mysterium_service.chat import text
from mysterium_service.chat.panel import PANEL, Panel, Reply
from mysterium_service.pictures import render
from mysterium_service.place import Place
from mysterium_service.store import games, people, rooms
from mysterium_service.store.rooms import Message

from ..adapter import People
from . import limits, visitors


@dataclass(frozen=True)
class Posts:
    """The latest changes to a room's panels: all that came after one revision."""

    after: int = 0
    panels: Sequence[tuple[Message, Panel | None]] = ()  # None for one that is gone
    people: People = field(default_factory=dict)  # whom they name


@dataclass(frozen=True, eq=False)
class Log:
    revision: int = 0
    lines: Sequence[Message] = ()  # a room's talk, or a private chat's answers
    posted: int = 0  # the last revision that was anything but talk
    # Of a room only
    posts: Posts = field(default_factory=Posts)
    members: Mapping[int, str] = field(default_factory=dict)  # as they call themselves
    names: Mapping[int, str] = field(default_factory=dict)  # and as they are told apart
    follows_table: bool = False  # which has a say in those
    opened_at: float = 0  # the latest game, if it is in a chat

    def since(self, revision: int) -> Sequence[Message]:
        return self.lines[bisect_right(self.lines, revision, key=lambda line: line.revision) :]


def read(db: Connection, place: int, room: Place | None, before: Log) -> Log:
    """Only what is new since `before`. It is a private chat, unless `room` is given."""
    revision = rooms.revision_of(db, place)
    new = rooms.said_since(db, place, before.revision) if revision > before.revision else []
    revision = max([revision, *(message.revision for message in new)])
    posted = max([before.posted, *(m.revision for m in new if m.kind != "talk")])
    lines = [*before.lines, *(m for m in new if m.kind in ("talk", "answer"))]
    if room is None:
        return Log(revision, lines[-limits.MESSAGES_KEPT :], posted)
    members = rooms.names_in(db, place)  # After the lines, so an author is missing only if gone.
    lines = [line for line in lines if line.author in members][-limits.MESSAGES_KEPT :]
    posts = _posts(db, place, before, posted) if posted > before.posted else before.posts
    if members == before.members and not before.follows_table:
        return Log(revision, lines, posted, posts, before.members, before.names)
    follows_table = visitors.may_be_confused(room, members)
    names = visitors.told_apart_in(db, room, members) if follows_table else members
    opened_at = 0 if room.in_browser else games.last_opened_at(db, place)
    return Log(revision, lines, posted, posts, members, names, follows_table, opened_at)


def outdated(db: Connection, logs: Mapping[int, Log]) -> set[int]:
    """The places that need another `read`. It takes two statements, however many there are."""
    revisions = rooms.revisions_of(db, logs)
    members = rooms.names_in_each(db, [place for place, log in logs.items() if log.members])
    return {
        place
        for place, log in logs.items()
        if revisions.get(place, 0) != log.revision or members.get(place, {}) != log.members
    }


def named_by(content: Panel | Reply | None) -> set[int]:
    named = {*text.people_in(content.text), *content.namesakes} if content else set()
    picture = content.picture if isinstance(content, Panel) else None
    return named | render.people_in(picture.recipe) if picture else named


def _posts(db: Connection, room: int, before: Log, posted: int) -> Posts:
    if not before.revision:  # Each page begins by reading the whole for itself.
        return Posts(posted)
    new = (each for each in rooms.since(db, room, before.revision) if each.kind != "talk")
    panels = [(m, PANEL.validate_json(m.body) if m.kind == "panel" else None) for m in new]
    named = {person for _, panel in panels for person in named_by(panel)}
    return Posts(before.posted, panels, people.load(db, named))
