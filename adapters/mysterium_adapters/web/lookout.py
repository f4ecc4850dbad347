"""Keeps one process's pages up to date: by hints, and by one poll for those that were lost."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NoReturn, TypeVar

from ..gateway import TRANSIENT, Gateway
from ..hub import Hub
from . import logs, sessions
from .changes import Changes, Topic
from .guard import Member
from .shared import SharedChat, SharedTable

log = logging.getLogger(__name__)

T = TypeVar("T")

_POLL = 3  # seconds
_AT_ONCE = 200  # places or sessions in one read, so that no move waits long behind it


class Watch:
    """One page's hold on what it shares with others."""

    def __init__(self, table: SharedTable, own: SharedChat, room: SharedChat | None) -> None:
        self.table, self.own, self.room = table, own, room
        self.parts: list[SharedTable | SharedChat] = [table, own, *([room] if room else [])]
        self.changed = asyncio.Event()
        self.doubted = asyncio.Event()  # Its session may have ended.


class Lookout:
    def __init__(self, hub: Hub, gateway: Gateway, changes: Changes) -> None:
        self._hub, self._gateway = hub, gateway
        self._tables: dict[int, SharedTable] = {}
        self._chats: dict[int, SharedChat] = {}
        self._at = defaultdict[int, set[Watch]](set)  # by room, and by private chat
        self._of = defaultdict[int, set[Watch]](set)  # by session
        changes.listen(self._hear)

    @contextmanager
    def watch(self, member: Member) -> Iterator[Watch]:
        hub, person, room, chats = self._hub, member.person, member.room, self._chats
        watch = Watch(
            self._tables.setdefault(member.place, SharedTable(self._gateway, member.place)),
            chats.setdefault(person.place, SharedChat(hub, person.place, None)),
            chats.setdefault(room.id, SharedChat(hub, room.id, room)) if room else None,
        )
        lists = [(self._of, member.session.id)]
        lists += [(self._at, place) for place in {person.place, member.place}]
        for index, key in lists:
            index[key].add(watch)
        watch.table.viewers[person.id] += 1
        for part in watch.parts:
            part.pages.add(watch.changed)
            part.outdate()  # They may be new to it, or have a new name.
        try:
            yield watch
        finally:
            watch.table.viewers[person.id] -= 1
            if not watch.table.viewers[person.id]:
                del watch.table.viewers[person.id]
            for part in watch.parts:
                part.pages.remove(watch.changed)
            if not watch.table.pages:
                del self._tables[member.place]
            for index, key in lists:
                index[key].remove(watch)
                if not index[key]:
                    del index[key]
            for place in {person.place, member.place} - self._at.keys():
                del chats[place]

    async def run(self) -> NoReturn:
        while True:
            await asyncio.sleep(_POLL)
            try:
                await self.poll()
            except TRANSIENT:
                log.warning("cannot look for the pages' news")
            except Exception:
                log.exception("cannot look for the pages' news")

    async def poll(self) -> None:
        """Give the hints that should have come."""
        for ids in _batches([*self._of]):
            for session in await self._hub.read(sessions.ended, ids):
                self._hear("ended", session)
        for ids in _batches([*self._tables]):
            tables = filter(None, map(self._tables.get, ids))
            sights = [(sight, table.awaited) for table in tables if (sight := table.settled)]
            read = {sight.place: sight for sight, _ in sights}
            for place in await self._gateway.outdated(sights):
                # Else its hint has come meanwhile.
                if (table := self._tables.get(place)) and table.settled is read[place]:
                    self._hear("applied", place)
        for ids in _batches([*self._chats]):
            found = {n: it for n in ids if n in self._chats and (it := self._chats[n].settled)}
            for place in await self._hub.read(logs.outdated, found):
                if (chat := self._chats.get(place)) and chat.settled is found[place]:
                    chat.outdate()

    def _hear(self, topic: Topic, number: int) -> None:
        if topic == "ended":
            for watch in self._of.get(number, ()):
                watch.doubted.set()
        elif chat := self._chats.get(number):
            if topic == "said":
                chat.said()
            elif topic == "panel" or chat.follows_table:
                chat.outdate()
            if topic == "applied":  # In a private chat, it may bear on any board of that person's.
                for table in {watch.table for watch in self._at[number]}:
                    table.outdate()


def _batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + _AT_ONCE] for start in range(0, len(items), _AT_ONCE))
