"""The way out: a message is written to its chat, and every process with a page on it is told."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from mysterium_service.chat.panel import Reply

from ..adapter import Account, Letter, Limits, People
from ..gateway import TRANSIENT
from ..hub import Hub
from . import messages
from .visitors import ACCOUNT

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
    limits = Limits()  # A page shows all that it is given.

    def __init__(self, hub: Hub, changes: Changes) -> None:
        self._hub, self._changes = hub, changes

    async def listen(self) -> None:
        """Every process hears its own pages, so the one with the lease only tidies up."""
        while True:
            with suppress(*TRANSIENT):
                await self._hub.write(messages.prune, self._hub.clock())
            await asyncio.sleep(_PRUNE_EVERY)

    @property
    def in_touch(self) -> bool:
        return True

    def claim(self, letter: Letter, editing: bool) -> float:
        return 0

    async def post(self, letter: Letter) -> str:
        message = await self._hub.write(messages.post, letter, self._hub.clock())
        await self._changes.announce(letter.place.id)
        return str(message)

    async def edit(self, letter: Letter, ref: str) -> None:
        await self._hub.write(messages.edit, letter, int(ref), self._hub.clock())
        await self._changes.announce(letter.place.id)

    async def reply(self, reply: Reply, people: People) -> None:
        if place := await self._hub.write(messages.answer, reply, self._hub.clock()):
            await self._changes.announce(place)
