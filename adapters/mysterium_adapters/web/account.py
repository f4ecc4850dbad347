"""The way out: a message is written to its chat, and every process with a page on it is told."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sqlalchemy import Connection

from mysterium_service.chat.panel import PANEL, REPLY, Reply
from mysterium_service.store import people, rooms
from mysterium_service.store.database import TRANSIENT

from ..adapter import Account, CutOffError, Letter, MessageGoneError, People
from ..hub import Hub
from . import limits

ACCOUNT = "web"

_CHANNEL = "mysterium:web"
_PRUNE_EVERY = 600  # seconds


class Changes:
    """Says that a chat has something new, to this process and to the others."""

    def __init__(self, hub: Hub) -> None:
        self._pubsub = hub.pubsub
        self._watchers: defaultdict[bytes, set[asyncio.Event]] = defaultdict(set)
        hub.pubsub.subscribe(_CHANNEL, self._wake)

    async def announce(self, place: int) -> None:
        self._wake(b"%d" % place)
        await self._pubsub.publish(_CHANNEL, b"%d" % place)

    @contextmanager
    def watch(self, places: list[int]) -> Iterator[asyncio.Event]:
        changed, names = asyncio.Event(), [b"%d" % place for place in places]
        for name in names:
            self._watchers[name].add(changed)
        try:
            yield changed
        finally:
            for name in names:
                self._watchers[name].remove(changed)
                if not self._watchers[name]:
                    del self._watchers[name]

    def _wake(self, place: bytes) -> None:
        for changed in self._watchers.get(place, ()):
            changed.set()


class WebAccount(Account):
    name = ACCOUNT

    def __init__(self, hub: Hub, changes: Changes) -> None:
        self._hub, self._changes = hub, changes

    async def listen(self) -> None:
        """Every process hears its own pages, so the one with the lease only tidies up."""
        while True:
            with suppress(*TRANSIENT):
                await self._hub.write(prune, self._hub.clock())
            await asyncio.sleep(_PRUNE_EVERY)

    @property
    def in_touch(self) -> bool:
        return True

    def claim(self, letter: Letter, editing: bool) -> float:
        return 0

    async def post(self, letter: Letter) -> str:
        message = await self._hub.write(post, letter, self._hub.clock())
        await self._changes.announce(letter.place.id)
        return str(message)

    async def edit(self, letter: Letter, ref: str) -> None:
        await self._hub.write(edit, letter, int(ref), self._hub.clock())
        await self._changes.announce(letter.place.id)

    async def reply(self, reply: Reply, people: People) -> None:
        if place := await self._hub.write(_answer, reply, self._hub.clock()):
            await self._changes.announce(place)


def post(db: Connection, letter: Letter, now: float) -> int:
    panel, place = letter.panel, letter.place.id
    revision = _revision(db, place, now)
    # After a crash a panel may be posted again, and its first copy would stand for ever.
    key = f"{panel.game}/{panel.key}" if panel.key else None
    if key:
        rooms.withdraw(db, place, revision, key)
    message = rooms.add(db, place, revision, "panel", PANEL.dump_json(panel).decode(), now, key)
    rooms.trim(db, place, "panel", limits.MESSAGES_KEPT)
    return message


def edit(db: Connection, letter: Letter, message: int, now: float) -> None:
    place, body = letter.place.id, PANEL.dump_json(letter.panel).decode()
    if not rooms.change(db, place, _revision(db, place, now), message, body):
        raise MessageGoneError


def prune(db: Connection, now: float) -> None:
    rooms.prune_rooms(db, now - limits.ROOMS_KEPT, now - limits.UNPLAYED_ROOMS_KEPT)
    rooms.prune_people(db, now - limits.PEOPLE_KEPT)
    rooms.prune_messages(db, now - limits.ANSWERS_KEPT)


def _answer(db: Connection, reply: Reply, now: float) -> int | None:
    """It goes through the private chat, wherever the command came from."""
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
