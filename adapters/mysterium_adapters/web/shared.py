"""What is read of a place once after each change, however many pages are open there."""

import asyncio
from abc import ABC, abstractmethod
from collections import Counter
from typing import Generic, TypeVar

from mysterium_service.place import Place

from ..gateway import Gateway, Sight
from ..hub import Hub
from . import limits, logs
from .logs import Log

T = TypeVar("T")


class Shared(ABC, Generic[T]):
    def __init__(self) -> None:
        self.pages: set[asyncio.Event] = set()  # each is set when it has news to look for
        self._latest: T | None = None
        self._hints = self._heeded = 0
        self._reading = asyncio.Lock()

    @property
    def settled(self) -> T | None:
        """The last reading, unless another is due already."""
        return self._latest if self._heeded == self._hints else None

    def outdate(self) -> None:
        self._hints += 1
        self._wake()

    async def get(self) -> T:
        """A reading that began after every hint so far."""
        wanted = self._hints
        if self._latest is None or self._heeded < wanted:
            async with self._reading:
                if self._latest is None or self._heeded < wanted:
                    hints = self._hints
                    self._latest, self._heeded = await self._read(), hints
        return self._latest

    def _wake(self) -> None:
        for page in self.pages:
            page.set()

    @abstractmethod
    async def _read(self) -> T: ...


class SharedTable(Shared[Sight]):
    def __init__(self, gateway: Gateway, place: int) -> None:
        super().__init__()
        self._gateway, self._place = gateway, place
        self.viewers = Counter[int]()  # each person's pages
        self.readings = 0  # that have begun
        self._pending: set[str] = set()  # as last read
        self._stored: set[str] = set()  # since that reading began

    @property
    def awaited(self) -> set[str]:
        """The keys of the viewers' commands that the last reading may not show."""
        return self._pending | self._stored

    def expect(self, key: str, since: int | None) -> None:
        """A command is stored. `since` is `readings` from before that, if it was new."""
        self._stored.add(key)
        if since != self.readings:  # Its hint may have come and gone.
            self.outdate()

    async def _read(self) -> Sight:
        self.readings += 1
        covered, viewers = set(self._stored), frozenset(self.viewers)
        sight, self._pending = await self._gateway.look_at(self._place, viewers, self._latest)
        self._stored -= covered
        return sight


class SharedChat(Shared[Log]):
    def __init__(self, hub: Hub, place: int, room: Place | None) -> None:
        super().__init__()
        self._hub, self._place, self._room = hub, place, room
        self._pausing = self._missed = False

    @property
    def follows_table(self) -> bool:
        return self._latest is None or self._latest.follows_table

    def said(self) -> None:
        """As `outdate`, but a stream of talk is passed on in rounds."""
        self._missed = self._pausing
        if not self._pausing:
            self._pausing = True
            asyncio.get_running_loop().call_later(len(self.pages) * limits.TALK_PAUSE, self._go_on)
            self.outdate()

    def _go_on(self) -> None:
        self._pausing = False
        if self._missed:
            self.said()

    async def _read(self) -> Log:
        return await self._hub.read(logs.read, self._place, self._room, self._latest or Log())
