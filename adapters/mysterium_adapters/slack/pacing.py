"""Keeps one workspace within Slack's rate limits, and shares them fairly among its tables."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple
from weakref import WeakValueDictionary

from ..delivery.budget import Budget, Limit

# A little under Slack's own, since calls do not arrive as evenly as they leave.
EDITS = Limit("chat.update", 1, 1.25)
POSTS = Limit("chat.postMessage", 280, 60)
UPLOADS = Limit("uploads", 90, 62)
FILES = Limit("files.info", 90, 62)
USERS = Limit("users.info", 90, 62)
DIRECTS = Limit("conversations.open", 45, 62)
EPHEMERALS = Limit("chat.postEphemeral", 90, 62)
HOMES = Limit("views.publish", 90, 62)
PARENTS = Limit("conversations.replies", 45, 62)
MODALS = Limit("views.open", 90, 62)

_GONE = 60  # seconds after which a place that has stopped asking loses its turn


class _Ticket(NamedTuple):
    can_wait: bool
    since: float
    back_by: float


class Pacing:
    def __init__(self, factor: float, clock: Callable[[], float] = time.monotonic) -> None:
        self.factor, self._clock = factor, clock
        self._budget = Budget(factor, clock)
        self._queues = WeakValueDictionary[str, asyncio.Lock]()
        self._editors: dict[int, _Ticket] = {}

    def has_room(self, limit: Limit) -> bool:
        """Takes the room, if there is any."""
        return not self._budget.claim(limit)

    async def room(self, limit: Limit) -> None:
        """Waits for room. First come, first served."""
        async with self._queue(limit.key):
            await self._wait(limit)

    @asynccontextmanager
    async def posting(self, channel: str) -> AsyncIterator[None]:
        """A turn to post. Each thread asks for one at a time, so they take turns."""
        limit = Limit(f"posts {channel}", 3, 3)
        async with self._queue(limit.key):
            await self.room(POSTS)
            await self._wait(limit)
            try:
                yield
            finally:
                self._budget.settle(limit)

    def claim_edit(self, place: int, can_wait: bool) -> float:
        """Take a turn to edit and return 0, or say when to ask again.

        Nobody waits in here, so that the edit which is made shows the newest state.
        """
        now, gap = self._clock(), EDITS.seconds / self.factor
        self._editors = {p: t for p, t in self._editors.items() if now < t.back_by + _GONE}
        old = self._editors.pop(place, None)
        since = old.since if old and old.can_wait == can_wait else now
        ahead = sum(
            (other.can_wait, other.since) < (can_wait, since) and now <= other.back_by
            for other in self._editors.values()
        )
        if wait := ahead * gap / 2 or self._budget.claim(EDITS):
            self._editors[place] = _Ticket(can_wait, since, now + wait + gap / 2)
        return wait

    def _queue(self, key: str) -> asyncio.Lock:
        return self._queues.setdefault(key, asyncio.Lock())

    async def _wait(self, limit: Limit) -> None:
        while wait := self._budget.claim(limit):  # noqa: ASYNC110
            await asyncio.sleep(wait)
