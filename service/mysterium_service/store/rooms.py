"""The browser's rooms and private chats, who is in them, and what was said there."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import ColumnElement, Connection, bindparam, case, exists, func, select

from ..people.person import BROWSER
from . import decks, forgetting, outbox, people, places
from .database import upsert
from .prepared import Prepared
from .schema import games, players, results
from .schema import people as people_table
from .schema import places as places_table
from .schema_decks import deck_names
from .schema_rooms import web_chats as chats
from .schema_rooms import web_members as members
from .schema_rooms import web_messages as messages

# An answer is a reply to one command. A message that is gone stays as a row, to tell open pages.
Kind = Literal["panel", "talk", "answer", "gone"]

_MESSAGES = select(
    *messages.c["id", "place_id", "revision", "kind", "author_id", "body", "sent_at"]
)
_IS_SAID = (messages.c.kind == "talk") | (messages.c.kind == "answer")
_SAID_SINCE = Prepared(
    select(
        *messages.c["id", "place_id", "revision", "kind", "author_id"],
        case((_IS_SAID, messages.c.body), else_="").label("body"),
        messages.c.sent_at,
    )
    .where(messages.c.place_id == bindparam("place"), messages.c.revision > bindparam("revision"))
    .order_by(messages.c.revision, messages.c.id)
)
_REVISION = Prepared(select(chats.c.revision).where(chats.c.place_id == bindparam("place")))
_REVISIONS = Prepared(
    select(*chats.c["place_id", "revision"]).where(
        chats.c.place_id.in_(bindparam("places", expanding=True))
    )
)
_NAMES = select(members.c.place_id, *people_table.c["id", "name"]).join_from(members, people_table)
_NAMES_IN = Prepared(
    _NAMES.where(members.c.place_id == bindparam("room")).order_by(people_table.c.id)
)
_NAMES_IN_EACH = Prepared(_NAMES.where(members.c.place_id.in_(bindparam("rooms", expanding=True))))
_MEMBER = Prepared(
    select(members.c.opener).where(
        members.c.place_id == bindparam("room"), members.c.person_id == bindparam("person")
    )
)
_TOUCH = chats.update().where(chats.c.place_id == bindparam("place"))
_RAISE = _TOUCH.values(revision=chats.c.revision + 1).returning(chats.c.revision)
_ADD = Prepared(messages.insert().returning(messages.c.id))
_OF_KIND = select(messages.c.id).where(
    messages.c.place_id == bindparam("place"), messages.c.kind == bindparam("sort")
)
_SAID_BY = Prepared(
    _OF_KIND.where(messages.c.author_id == bindparam("author"), messages.c.key == bindparam("key"))
)
_TRIM = messages.delete().where(
    messages.c.id.in_(_OF_KIND.order_by(messages.c.id.desc()).offset(bindparam("keep")))
)
_IS_ROOM = chats.c.owner_id.is_(None)
# A table in a chat has a room too, for its board's talk, and its people have their answers here.
_IS_OURS = exists().where(places_table.c.id == chats.c.place_id, places_table.c.account == BROWSER)
_IS_OPEN = games.c.closed_at.is_(None)
_BATCH = 200


@dataclass(frozen=True)
class Message:
    id: int
    place: int
    revision: int
    kind: Kind
    author: int | None
    body: str
    sent_at: float


def add_chat(db: Connection, place: int, owner: int | None, now: float) -> None:
    """One with no owner is a room."""
    row = {"place_id": place, "owner_id": owner, "revision": 0, "active_at": now}
    db.execute(upsert(db, chats).values(row).on_conflict_do_nothing())


def touch(db: Connection, place: int, now: float) -> None:
    """Keep a chat from being pruned."""
    db.execute(_TOUCH, {"place": place, "active_at": now})


def count_rooms(db: Connection) -> int:
    return db.scalar(select(func.count()).select_from(chats).where(_IS_ROOM, _IS_OURS)) or 0


def count_opened(db: Connection, person: int) -> int:
    theirs = select(func.count()).where(members.c.person_id == person, members.c.opener)
    return db.scalar(theirs) or 0


def admit(db: Connection, room: int, person: int, opener: bool = False) -> None:
    row = {"place_id": room, "person_id": person, "opener": opener}
    db.execute(upsert(db, members).values(row).on_conflict_do_nothing())


def names_in(db: Connection, room: int) -> dict[int, str]:
    return {person: name for _, person, name in _NAMES_IN.all(db, {"room": room})}


def names_in_each(db: Connection, rooms: Collection[int]) -> dict[int, dict[int, str]]:
    found = defaultdict[int, dict[int, str]](dict)
    for room, person, name in _NAMES_IN_EACH.all(db, {"rooms": list(rooms)}):
        found[room][person] = name
    return found


def is_member(db: Connection, room: int, person: int) -> bool:
    return _MEMBER.first(db, {"room": room, "person": person}) is not None


def is_opener(db: Connection, room: int, person: int) -> bool:
    row = _MEMBER.first(db, {"room": room, "person": person})
    return bool(row and row.opener)


def rooms_of(db: Connection, person: int, most: int) -> list[tuple[str, str]]:
    """The address and title of each, the liveliest first."""
    query = select(*places_table.c["address", "title"]).join_from(members, chats).join(places_table)
    query = query.where(members.c.person_id == person, places_table.c.account == BROWSER)
    query = query.order_by(chats.c.active_at.desc())
    return [(row.address, row.title) for row in db.execute(query.limit(most))]


def next_revision(db: Connection, place: int, now: float) -> int | None:
    """Locks the chat, so that revisions are committed in order. None if it is gone."""
    revision: int | None = db.scalar(_RAISE, {"place": place, "active_at": now})
    return revision


def add(
    db: Connection,
    place: int,
    revision: int,
    kind: Kind,
    body: str,
    now: float,
    key: str | None = None,
    author: int | None = None,
) -> int:
    row = {"place_id": place, "revision": revision, "kind": kind, "body": body}
    about = {"key": key, "author_id": author, "sent_at": now}
    return int(_ADD.first(db, row | about).id)


def change(db: Connection, place: int, revision: int, message: int, body: str) -> bool:
    panel = messages.update().where(*_of(place, "panel"), messages.c.id == message)
    return bool(db.execute(panel.values(body=body, revision=revision)).rowcount)


def withdraw(db: Connection, place: int, revision: int, key: str) -> None:
    """Mark the panels with this key as gone."""
    panels = messages.update().where(*_of(place, "panel"), messages.c.key == key)
    db.execute(panels.values(kind="gone", body="", revision=revision))


def was_said(db: Connection, room: int, author: int, key: str) -> bool:
    line = {"place": room, "sort": "talk", "author": author, "key": key}
    return _SAID_BY.first(db, line) is not None


def trim(db: Connection, place: int, kind: Kind, keep: int) -> None:
    """Each kind by itself, so that no amount of talk pushes a panel out."""
    db.execute(_TRIM, {"place": place, "sort": kind, "keep": keep})


def since(db: Connection, place: int, revision: int, kind: Kind | None = None) -> list[Message]:
    newer = _MESSAGES.where(messages.c.place_id == place, messages.c.revision > revision)
    newer = newer.where(messages.c.kind == kind) if kind else newer
    return [Message(*row) for row in db.execute(newer.order_by(messages.c.id))]


def said_since(db: Connection, place: int, revision: int) -> list[Message]:
    """In the order of their revisions. Only talk and answers come with their bodies."""
    rows = _SAID_SINCE.all(db, {"place": place, "revision": revision})
    return [Message(*row) for row in rows]


def revision_of(db: Connection, place: int) -> int:
    """0 if it is gone."""
    row = _REVISION.first(db, {"place": place})
    return int(row.revision) if row else 0


def revisions_of(db: Connection, ids: Collection[int]) -> dict[int, int]:
    return dict(_REVISIONS.all(db, {"places": list(ids)}))


def get(db: Connection, message: int) -> Message | None:
    row = db.execute(_MESSAGES.where(messages.c.id == message)).first()
    return Message(*row) if row else None


def prune_rooms(db: Connection, idle_since: float, unplayed_since: float) -> None:
    """Delete idle rooms that have no open game, and sooner those where nothing was ever made."""
    here = games.c.place_id == chats.c.place_id
    scored = exists().where(results.c.place_id == chats.c.place_id)  # Results outlast their game.
    group = select(f"{BROWSER}/" + places_table.c.address).where(
        places_table.c.id == chats.c.place_id
    )
    has_deck = exists().where(deck_names.c.owner == group.correlate(chats).scalar_subquery())
    played = exists().where(here, games.c.hour > 0) | scored | has_deck
    idle = (chats.c.active_at < idle_since) | ((chats.c.active_at < unplayed_since) & ~played)
    unwanted = select(chats.c.place_id).where(_IS_ROOM, idle, ~exists().where(here, _IS_OPEN))
    for room in db.scalars(unwanted.limit(_BATCH)).all():
        db.execute(chats.delete().where(chats.c.place_id == room))
        if (place := places.get(db, room)).in_browser:
            outbox.clear(db, room)
            places.retire(db, room)
            decks.remove_all(db, place.group)


def prune_people(db: Connection, away_since: float) -> None:
    """Forget those who have stayed away, unless a game still needs them."""
    seated = exists().where(players.c.person_id == chats.c.owner_id, players.c.closed_at.is_(None))
    away = select(chats.c.owner_id).where(~_IS_ROOM, chats.c.active_at < away_since, ~seated)
    for person in people.load(db, db.scalars(away.where(_IS_OURS).limit(_BATCH)).all()).values():
        forgetting.forget(db, person)


def prune_messages(db: Connection, sent_before: float) -> None:
    passing = messages.c.kind.in_(("answer", "gone"))
    db.execute(messages.delete().where(passing, messages.c.sent_at < sent_before))


def _of(place: int, kind: Kind) -> tuple[ColumnElement[bool], ...]:
    return messages.c.place_id == place, messages.c.kind == kind
