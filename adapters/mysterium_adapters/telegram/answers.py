"""Answers to typed commands. Those that wait for room in one chat go out as one message."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from mysterium_service.chat.panel import Reply

from . import addresses
from .markup import TEXT
from .pacing import Pacing

_HEADING = 140  # UTF-16 units, for a name and the gap before it


@dataclass(frozen=True, eq=False)
class Answer:
    reply: Reply
    html: str
    size: int  # in UTF-16 units, as shown


@dataclass
class _Queue:
    waiting: list[Answer] = field(default_factory=list)
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class Answers:
    def __init__(self, pacing: Pacing, send: Callable[[list[Answer]], Awaitable[None]]) -> None:
        self._pacing, self._send = pacing, send
        self._queues: dict[int, _Queue] = {}  # by chat, while any answer waits

    def ahead(self, chat: int) -> float:
        """0 if no answer waits there, else when to ask again."""
        return 1 / self._pacing.factor if chat in self._queues else 0

    async def give(self, answer: Answer) -> None:
        """Returns once it has been sent, in its own turn or in an earlier one's."""
        chat, _ = addresses.split(answer.reply.address)
        queue = self._queues.setdefault(chat, _Queue())
        queue.waiting.append(answer)
        together = [answer]
        try:
            async with queue.turn:
                if answer not in queue.waiting:
                    return
                while wait := self._pacing.claim(chat, "answer"):  # noqa: ASYNC110
                    await asyncio.sleep(wait)
                await self._send(sent := _going_with(answer, queue.waiting))
                together = sent
        finally:
            queue.waiting = [each for each in queue.waiting if each not in together]
            if not queue.waiting and self._queues.get(chat) is queue:
                del self._queues[chat]


def _going_with(first: Answer, waiting: list[Answer]) -> list[Answer]:
    """All that fit one message, which is in one topic and has one button."""
    together, room, invite = [first], TEXT - first.size - _HEADING, first.reply.invite
    for each in waiting:
        reply = each.reply
        if each is first or reply.address != first.reply.address:
            continue
        if invite and reply.invite not in (None, invite):
            continue
        named = any(other.reply.handle == reply.handle for other in together)
        if (room := room - each.size - (1 if named else _HEADING)) < 0:
            break
        together.append(each)
        invite = invite or reply.invite
    return together
