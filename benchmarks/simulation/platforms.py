"""A chat platform's own side, which outlives the service's crashes: chats, and updates for it."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from itertools import count

from mysterium_adapters.adapter import Limits
from mysterium_adapters.gateway import Gateway
from mysterium_service.chat.panel import Button, Panel
from mysterium_service.tables.signals import Cause

Update = Callable[[Gateway], Awaitable[None]]


@dataclass
class Chat:
    """A group, a thread or a private chat."""

    address: str
    messages: dict[str, Panel] = field(default_factory=dict)  # as they stand, by reference
    buttons: list[Button] = field(default_factory=list)  # all that it has ever shown
    cut_off_until: float = 0
    cause: Cause = Cause.REMOVED


class Platform:
    def __init__(self, name: str, limits: Limits, threads: bool, whispers: bool) -> None:
        """Unless it `whispers`, the answer to what is typed in a group is there for all to read."""
        self.name, self.limits, self.threads, self.whispers = name, limits, threads, whispers
        self.chats: dict[str, Chat] = {}  # under every address that each has had
        self.updates = deque[Update]()  # until each is acknowledged
        self.news = asyncio.Event()
        self.away_until = 0.0
        self.numbers = count(1)

    def chat(self, address: str) -> Chat:
        if address not in self.chats:
            self.chats[address] = Chat(address)
        return self.chats[address]

    def send(self, update: Update) -> None:
        self.updates.append(update)
        self.news.set()

    def move(self, chat: Chat) -> None:
        """As a group becomes a supergroup: its messages stay behind."""
        chat.address = f"{chat.address.partition('~')[0]}~{next(self.numbers)}"
        chat.messages.clear()
        self.chats[chat.address] = chat


def platforms() -> list[Platform]:
    return [
        Platform("telegram", Limits(mentions=5), threads=False, whispers=False),
        Platform("slack:T1", Limits(files=True), threads=True, whispers=True),
    ]
