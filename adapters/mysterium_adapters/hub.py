"""What the adapters of one process share: the database's threads, the queue and the painter."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from celery import Celery
from kombu.exceptions import OperationalError
from redis import RedisError
from sqlalchemy import Connection

from mysterium_service.pipeline.protocol import APPLY_TASK, Clock, batches, celery_settings
from mysterium_service.settings import Settings
from mysterium_service.store.database import TRANSIENT, Database
from mysterium_service.store.decks import Decks

from .commits import SharedCommits
from .delivery.painter import Painter
from .pubsub import PubSub

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")


class DatabaseThreads:
    """Reads and writes that do not hold up the event loop, and no read waits behind a write."""

    _reads_in_place = False

    def __init__(self, database: Database, threads: int, enqueue: Callable[[int], None]) -> None:
        self.database, self._enqueue = database, enqueue
        # On PostgreSQL writes go side by side, and in one transaction could deadlock with a worker.
        self._commits = SharedCommits(database) if database.is_sqlite else None
        self._threads = ThreadPoolExecutor(threads, "database")

    async def read(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def run() -> T:
            with self.database.read() as db:
                return work(db, *args, **kwargs)

        if self._reads_in_place:
            await asyncio.sleep(0)  # A caller that reads in a loop must let others run.
            return run()
        return await self._run(run)

    async def write(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def run() -> T:
            with self.database.write() as db:
                return work(db, *args, **kwargs)

        if self._commits:
            return await asyncio.wrap_future(
                self._commits.submit(lambda db: work(db, *args, **kwargs))
            )
        return await self._run(run)

    async def insist(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """A write that outlasts a database that is away, for the record of what has been sent."""
        while True:
            try:
                return await self.write(work, *args, **kwargs)
            except TRANSIENT:
                await asyncio.sleep(1)

    async def submit(
        self,
        work: Callable[Concatenate[Connection, P], Iterable[int]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Commit `work`, which journals something, then queue the streams that it names."""
        for stream in await self.write(work, *args, **kwargs):
            self._enqueue(stream)

    async def _run(self, job: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._threads.submit(job))


class Hub(DatabaseThreads):
    def __init__(
        self, settings: Settings, database: Database, redis_url: str, clock: Clock
    ) -> None:
        # More threads than the database can use only fight for the interpreter's lock.
        super().__init__(database, 1 if database.is_sqlite else 4, self._send_soon)
        # A read of SQLite waits for nothing, and takes less than handing it to a thread would.
        self._reads_in_place = database.is_sqlite
        # For what must not wait behind a crowd's commands, such as renewing a lease.
        self.express = DatabaseThreads(database, 4, self._send_soon)
        self.settings, self.clock = settings, clock
        self.decks = Decks(database)
        self.painter = Painter(self.decks)
        self.pubsub = PubSub(redis_url)
        self._celery = Celery(set_as_current=False, changes=celery_settings(redis_url))
        # Its own thread, so that nothing waits for a Redis that is away.
        self._sender = ThreadPoolExecutor(1, "queue")
        self._unsent = deque[int]()

    async def close(self) -> None:
        self._sender.shutdown(wait=False, cancel_futures=True)
        self.painter.close()
        await self.pubsub.close()

    def _send_soon(self, stream: int) -> None:
        self._unsent.append(stream)
        if len(self._unsent) == 1:  # Those of one commit are woken together, and share a task.
            asyncio.get_running_loop().call_soon(self._sender.submit, self._send)

    def _send(self) -> None:
        while streams := [self._unsent.popleft() for _ in range(len(self._unsent))]:
            try:
                for batch in batches(streams):
                    self._celery.send_task(APPLY_TASK, batch, ignore_result=True)
            except (OperationalError, RedisError) as error:
                log.warning("cannot reach Redis, so a command waits in the journal: %s", error)
            except Exception:  # Nothing would start this again while streams are waiting.
                log.exception("cannot queue a command")
