"""Redis, as the service uses it: a queue of tasks and some channels, which lose and double."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple
from unittest.mock import patch

import redis
import redis.asyncio
from celery import Celery

from ..faults import Faults, InjectedError
from .loop import Loop, Process

_LATEST = 10  # seconds by which a hint can be late


class _AwayError(redis.ConnectionError, InjectedError):
    pass


class Message(NamedTuple):
    task: str
    arguments: tuple[Any, ...]
    eta: float | None = None


class Broker:
    def __init__(self, loop: Loop, faults: Faults) -> None:
        self._loop, self._faults = loop, faults
        self.queue = deque[Message]()
        self.on_queued: Callable[[], None] = lambda: None
        self.subscribers: list[_Subscriber] = []

    @contextmanager
    def in_place_of_redis(self) -> Iterator[None]:
        with ExitStack() as stack:
            for owner, name, simulated in (
                (Celery, "send_task", staticmethod(self._send_task)),
                (redis.Redis, "from_url", lambda *_, **__: self),
                (redis.asyncio.Redis, "from_url", lambda *_, **__: _AsyncClient(self)),
            ):
                stack.enter_context(patch.object(owner, name, simulated))
            yield

    def publish(self, channel: str, message: bytes) -> None:
        self._pass_on(partial(self._broadcast, channel, message))

    def pipeline(self, **_: Any) -> "_Pipeline":
        return _Pipeline(self)

    def wipe(self) -> None:
        self.queue.clear()
        for subscriber in self.subscribers:
            subscriber.inbox.put_nowait(None)

    def _send_task(
        self, name: str, args: Sequence[Any] = (), *_: Any, eta: datetime | None = None, **__: Any
    ) -> None:
        message = Message(name, tuple(args or ()), eta.timestamp() if eta else None)
        self._pass_on(partial(self._enqueue, message))

    def _pass_on(self, arrive: Callable[[], None]) -> None:
        Process.current()
        faults = self._faults
        if faults.falls("Redis refuses"):
            raise _AwayError("Redis is away")
        if faults.falls("hint is lost"):
            return
        late = faults.falls("hint is late")
        self._loop.call_later(faults.chance.uniform(0, _LATEST) if late else 0, arrive)
        if faults.falls("hint is doubled"):
            self._loop.call_later(faults.chance.expovariate(5), arrive)

    def _enqueue(self, message: Message) -> None:
        self.queue.append(message)
        self.on_queued()

    def _broadcast(self, channel: str, message: bytes) -> None:
        for subscriber in self.subscribers:
            if channel in subscriber.channels:
                subscriber.inbox.put_nowait({"channel": channel.encode(), "data": message})


class _Pipeline:
    def __init__(self, broker: Broker) -> None:
        self._broker, self._messages = broker, list[tuple[str, bytes]]()

    def publish(self, channel: str, message: bytes) -> None:
        self._messages.append((channel, message))

    def execute(self) -> None:
        for channel, message in self._messages:
            self._broker.publish(channel, message)


class _Subscriber:
    def __init__(self) -> None:
        self.channels: tuple[str, ...] = ()
        self.inbox = asyncio.Queue[dict[str, bytes] | None]()

    async def subscribe(self, *channels: str) -> None:
        self.channels += channels

    async def get_message(self, timeout: float) -> dict[str, bytes] | None:  # noqa: ASYNC109
        with suppress(TimeoutError):
            async with asyncio.timeout(timeout):
                if (message := await self.inbox.get()) is None:
                    raise redis.ConnectionError("Redis has restarted")
                return message
        return None


class _AsyncClient:
    def __init__(self, broker: Broker) -> None:
        self._broker = broker

    async def publish(self, channel: str, message: bytes) -> None:
        self._broker.publish(channel, message)

    @asynccontextmanager
    async def pubsub(self, **_: Any) -> AsyncIterator[_Subscriber]:
        self._broker.subscribers.append(subscriber := _Subscriber())
        try:
            yield subscriber
        finally:
            self._broker.subscribers.remove(subscriber)

    async def aclose(self) -> None:
        pass
