"""Tells every process that there is something new for its pages. Only a hint: it may be lost."""

import secrets
from collections.abc import Callable
from typing import Literal, cast

from ..hub import Hub

_CHANNEL = "mysterium:web"

# What is new at a place: talk or an answer; a panel; a command that has been applied.
# Or else a session has ended, and the number is its own.
Topic = Literal["said", "panel", "applied", "ended"]


class Changes:
    def __init__(self, hub: Hub) -> None:
        self._pubsub = hub.pubsub
        self._process = secrets.token_hex(4)
        self._listeners: list[Callable[[Topic, int], None]] = []
        hub.pubsub.subscribe(_CHANNEL, self._hear)

    def listen(self, listener: Callable[[Topic, int], None]) -> None:
        self._listeners.append(listener)

    async def announce(self, place: int, topic: Topic = "said") -> None:
        self._tell(topic, place)
        await self._pubsub.publish(_CHANNEL, f"{topic} {place} {self._process}".encode())

    def applied(self, place: int) -> None:
        """Workers tell every process of this themselves."""
        self._tell("applied", place)

    def _hear(self, message: bytes) -> None:
        topic, place, *sender = message.decode().split()
        if sender != [self._process]:
            self._tell(cast(Topic, topic), int(place))

    def _tell(self, topic: Topic, place: int) -> None:
        for listener in self._listeners:
            listener(topic, place)
