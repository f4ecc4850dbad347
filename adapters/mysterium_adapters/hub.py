"""What the adapters of one process share: the database's threads, the queue and the painter."""

import asyncio
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from mysterium_service.pipeline.protocol import Clock
from mysterium_service.settings import Settings
from mysterium_service.store.database import TRANSIENT, Database
from mysterium_service.store.decks import Decks

from .commits import SharedCommits
from .delivery.painter import Painter
from .pubsub import PubSub
from .queueing import TaskQueue

P = ParamSpec("P")
T = TypeVar("T")
_Begin = Callable[[], AbstractContextManager[Connection]]


class DatabaseThreads:
    """Reads and writes that do not hold up the event loop, and no read waits behind a write."""

    _sqlite_in_place = False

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

        if self._sqlite_in_place and self._commits:
            await asyncio.sleep(0)  # A caller that reads in a loop must let others run.
            self._commits.give_way()
            return run()
        return await self._run(run)

    async def write(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._write(self.database.write, lambda db: work(db, *args, **kwargs))

    async def insist(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """A write that outlasts a database that is away, for the record of what has been sent."""
        return await self._insist(self.database.write, lambda db: work(db, *args, **kwargs))

    async def jot(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """As `insist`, and cheaper, for work that is a single statement."""
        return await self._insist(self.database.jot, lambda db: work(db, *args, **kwargs))

    async def submit(
        self,
        work: Callable[Concatenate[Connection, P], Iterable[int]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Commit `work`, which journals something, and queue the streams that it names."""
        if self._commits is None:
            for stream in await self.write(work, *args, **kwargs):
                self._enqueue(stream)
            return
        loop = asyncio.get_running_loop()

        def queue_early(db: Connection) -> None:
            # A worker must wait for SQLite's lock, so its task can travel while the disk syncs.
            for stream in work(db, *args, **kwargs):
                loop.call_soon_threadsafe(self._enqueue, stream)

        await self.write(queue_early)

    async def _write(self, begin: _Begin, work: Callable[[Connection], T]) -> T:
        def run() -> T:
            with begin() as db:
                return work(db)

        if self._commits:
            return await asyncio.wrap_future(self._commits.submit(work))
        return await self._run(run)

    async def _insist(self, begin: _Begin, work: Callable[[Connection], T]) -> T:
        while True:
            try:
                return await self._write(begin, work)
            except TRANSIENT:
                await asyncio.sleep(1)

    async def _run(self, job: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._threads.submit(job))


class Hub(DatabaseThreads):
    # A read of SQLite waits for nothing, and takes less than handing it to a thread would.
    _sqlite_in_place = True

    def __init__(
        self, settings: Settings, database: Database, redis_url: str, clock: Clock
    ) -> None:
        # More threads than the database can use only fight for the interpreter's lock.
        super().__init__(database, 1 if database.is_sqlite else 4, self._send_soon)
        # For what must not wait behind a crowd's commands, such as renewing a lease.
        self.express = DatabaseThreads(database, 4, self._send_soon)
        self.settings, self.clock = settings, clock
        self.decks = Decks(database)
        self.painter = Painter(self.decks)
        self.pubsub = PubSub(redis_url)
        self._queue = TaskQueue(redis_url, self.pubsub)

    async def close(self) -> None:
        self._queue.close()
        self.painter.close()
        await self.pubsub.close()

    def _send_soon(self, stream: int) -> None:
        self._queue.add(stream)
