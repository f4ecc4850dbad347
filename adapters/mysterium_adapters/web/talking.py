"""Stores talk in rounds, so that a room costs a few commits a second however many speak."""

import asyncio
from dataclasses import dataclass, field

from cachetools import LRUCache

from mysterium_service.place import Place

from ..hub import Hub
from . import limits, messages
from .changes import Changes
from .messages import Line

_REMEMBERED = 1000  # rooms


@dataclass
class _Floor:
    """Whoever has it stores the lines of all who are waiting."""

    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    waiting: dict[Line, asyncio.Future[Exception | None]] = field(default_factory=dict)
    pause: float = 0
    stored_at: float = 0


class Talking:
    def __init__(self, hub: Hub, changes: Changes) -> None:
        self._hub, self._changes = hub, changes
        self._floors = LRUCache[int, _Floor](_REMEMBERED)

    async def say(self, room: Place, line: Line) -> None:
        """Returns once it is stored."""
        floor = self._floors.setdefault(room.id, _Floor())
        outcome = floor.waiting[line] = asyncio.get_running_loop().create_future()
        try:
            async with floor.turn:
                if not outcome.done():
                    await self._round(room, floor)
        finally:
            floor.waiting.pop(line, None)
        if refusal := outcome.result():
            raise refusal

    async def _round(self, room: Place, floor: _Floor) -> None:
        hub, now = self._hub, asyncio.get_running_loop().time
        if (left := floor.stored_at + floor.pause - now()) > 0:
            await asyncio.sleep(left)
        taken = dict(floor.waiting)
        refused, present = await hub.write(messages.say_all, room, [*taken], hub.clock())
        floor.stored_at, floor.pause = now(), present * limits.TALK_PAUSE
        for line, outcome in taken.items():
            floor.waiting.pop(line, None)
            outcome.set_result(refused.get(line))
        await self._changes.announce(room.id)
