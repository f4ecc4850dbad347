"""Tells the workers which streams have work. While they are busy, more streams share a task."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from celery import Celery
from kombu.exceptions import OperationalError
from redis import RedisError

from mysterium_service.pipeline.protocol import (
    APPLY_TASK,
    BATCH,
    WAKE,
    WAKE_CHANNEL,
    batches,
    celery_settings,
)

from .pubsub import PubSub

log = logging.getLogger(__name__)

_PATIENCE = 0.1  # seconds that a task may wait for the one before it


class TaskQueue:
    """A task goes once the last has been applied or it is full, so at once when all is quiet."""

    def __init__(self, redis_url: str, pubsub: PubSub) -> None:
        self._celery = Celery(set_as_current=False, changes=celery_settings(redis_url))
        self._thread = ThreadPoolExecutor(1, "queue")  # Nothing waits for a Redis that is away.
        self._unsent: list[int] = []
        self._last: list[int] = []
        self._go = asyncio.Event()
        self._sending: asyncio.Task[None] | None = None
        pubsub.subscribe(WAKE_CHANNEL, self._hear)

    def add(self, stream: int) -> None:
        self._unsent.append(stream)
        if len(self._unsent) >= BATCH:
            self._go.set()
        if self._sending is None or self._sending.done():
            self._sending = asyncio.create_task(self._send_in_turn())

    def close(self) -> None:
        if self._sending:
            self._sending.cancel()
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _hear(self, message: bytes) -> None:
        if WAKE.validate_json(message).stream in self._last:
            self._go.set()

    async def _send_in_turn(self) -> None:
        while self._unsent:
            count = len(self._unsent) // BATCH * BATCH or BATCH  # A few left over can wait.
            self._last, self._unsent = self._unsent[:count], self._unsent[count:]
            self._go.clear()
            await asyncio.wrap_future(self._thread.submit(self._send, self._last))
            with suppress(TimeoutError):
                async with asyncio.timeout(_PATIENCE):
                    await self._go.wait()

    def _send(self, streams: list[int]) -> None:
        try:
            for batch in batches(streams):
                self._celery.send_task(APPLY_TASK, batch, ignore_result=True)
        except (OperationalError, RedisError) as error:
            log.warning("cannot reach Redis, so a command waits in the journal: %s", error)
        except Exception:
            log.exception("cannot queue a command")
