"""The service as every adapter sees it from the event loop: the database, and the queue."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from celery import Celery
from kombu.exceptions import OperationalError
from redis import RedisError
from sqlalchemy import Connection

from mysterium_service.pipeline.wire import APPLY_TASK, Clock, celery_settings
from mysterium_service.settings import Settings
from mysterium_service.store.database import Database
from mysterium_service.store.decks import Decks

from .bells import Bells
from .delivery.painter import Painter

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")


class Hub:
    def __init__(
        self, settings: Settings, database: Database, redis_url: str, clock: Clock
    ) -> None:
        self.settings, self.database, self.clock = settings, database, clock
        self.painter = Painter(Decks(database))
        self.bells = Bells(redis_url)
        self._celery = Celery(set_as_current=False, changes=celery_settings(redis_url))
        # Its own thread, so that nothing waits for a Redis that is away.
        self._sender = ThreadPoolExecutor(1, "queue")
        self._unsent: set[int] = set()

    async def read(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def run() -> T:
            with self.database.read() as db:
                return work(db, *args, **kwargs)

        return await asyncio.to_thread(run)

    async def write(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def run() -> T:
            with self.database.write() as db:
                return work(db, *args, **kwargs)

        return await asyncio.to_thread(run)

    async def submit(
        self,
        work: Callable[Concatenate[Connection, P], Iterable[int]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Commit `work`, which journals something, then queue the streams that it names."""
        for stream in await self.write(work, *args, **kwargs):
            if stream not in self._unsent:
                self._unsent.add(stream)
                self._sender.submit(self._send, stream)

    async def close(self) -> None:
        self._sender.shutdown(wait=False, cancel_futures=True)
        self.painter.close()
        await self.bells.close()

    def _send(self, stream: int) -> None:
        self._unsent.discard(stream)
        try:
            self._celery.send_task(APPLY_TASK, [stream], ignore_result=True)
        except (OperationalError, RedisError) as error:
            log.warning("cannot reach Redis, so a command waits in the journal: %s", error)
