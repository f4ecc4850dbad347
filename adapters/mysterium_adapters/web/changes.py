"""Tells the pages of every process that there is something new to read."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Literal

from ..hub import Hub

_CHANNEL = "mysterium:web"

# What is new at a place: talk or an answer; a panel; a command that has been applied.
Topic = Literal["said", "panel", "applied"]


class Changes:
    def __init__(self, hub: Hub) -> None:
        self._pubsub = hub.pubsub
        self._watchers: defaultdict[bytes, set[asyncio.Event]] = defaultdict(set)
        hub.pubsub.subscribe(_CHANNEL, self._wake)

    async def announce(self, place: int, topic: Topic = "said") -> None:
        self._wake(_name(topic, place))
        await self._pubsub.publish(_CHANNEL, _name(topic, place))

    def applied(self, place: int) -> None:
        """Workers tell every process of this themselves."""
        self._wake(_name("applied", place))

    @contextmanager
    def watch(self, places: Iterable[int], *topics: Topic) -> Iterator[asyncio.Event]:
        changed = asyncio.Event()
        names = [_name(topic, place) for place in places for topic in topics]
        for name in names:
            self._watchers[name].add(changed)
        try:
            yield changed
        finally:
            for name in names:
                self._watchers[name].remove(changed)
                if not self._watchers[name]:
                    del self._watchers[name]

    def _wake(self, name: bytes) -> None:
        for changed in self._watchers.get(name, ()):
            changed.set()


def _name(topic: Topic, place: int) -> bytes:
    return f"{topic} {place}".encode()
