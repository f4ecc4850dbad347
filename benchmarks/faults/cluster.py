"""Two adapters, two workers, Redis and PostgreSQL, and ways to hurt each."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random

import psutil

from tests.harness.servers import PostgresServer, RedisServer

from .stage import Fault, Stage, child_of, freeze, kill, wipe


class Cluster(Stage):
    def __init__(self, stack: ExitStack, folder: Path) -> None:
        self.postgres = stack.enter_context(PostgresServer())
        self.redis = stack.enter_context(RedisServer())
        url = self.postgres.new_database()
        super().__init__(stack, folder, DATABASE_URL=url, REDIS_URL=self.redis.url)

    def _commands(self) -> dict[str, tuple[str, ...]]:
        serve, worker = ("serve",), ("worker", "--processes", "1")
        return {"serve 1": serve, "serve 2": serve, "worker 1": worker, "worker 2": worker}

    def _own_faults(self) -> dict[str, Fault]:
        one, spared = self._one, {"hangs": True, "has_spare": True}
        return {
            "kill a worker": Fault(lambda chance: kill(one("worker", chance))),
            "kill an adapter": Fault(lambda chance: kill(one("serve", chance))),
            "kill Redis": Fault(self._kill_redis),
            "wipe Redis": Fault(lambda _: wipe(self.redis.url)),
            "restart Redis under a backlog": Fault(self._backlog),
            "crash PostgreSQL": Fault(self._crash_postgres),
            "make the database read-only": Fault(self._read_only),
            "freeze a worker": Fault(lambda chance: freeze(one("worker", chance)), **spared),
            "freeze a pool process": Fault(lambda chance: freeze([self._pool(chance)]), **spared),
            "freeze an adapter": Fault(lambda chance: freeze(one("serve", chance)), **spared),
            "freeze Redis": Fault(lambda _: freeze([psutil.Process(self.redis.pid)]), hangs=True),
            "freeze PostgreSQL": Fault(lambda _: freeze(self._postgres()), hangs=True),
        }

    def _one(self, command: str, chance: Random) -> list[psutil.Process]:
        return self._family(f"{command} {chance.choice('12')}")

    def _pool(self, chance: Random) -> psutil.Process:
        name = f"worker {chance.choice('12')}"

        def worker() -> psutil.Process:
            self.revive()  # One that starts while its database is away gives up.
            return psutil.Process(self._running[name].pid)

        return child_of(worker, "worker")

    def _postgres(self) -> Iterator[psutil.Process]:
        yield (postmaster := psutil.Process(self.postgres.pid))
        yield from postmaster.children()

    @contextmanager
    def _kill_redis(self, _: Random) -> Iterator[None]:
        self.redis.kill()
        yield
        self.redis.start()

    @contextmanager
    def _backlog(self, _: Random) -> Iterator[None]:
        with freeze([*self._family("worker 1"), *self._family("worker 2")]):
            yield
            self.redis.kill()
            self.redis.start()

    @contextmanager
    def _crash_postgres(self, _: Random) -> Iterator[None]:
        self.postgres.crash()
        yield
        self.postgres.start()

    @contextmanager
    def _read_only(self, _: Random) -> Iterator[None]:
        def switch(state: str) -> None:
            self.postgres.execute(f"ALTER SYSTEM SET default_transaction_read_only = {state}")
            self.postgres.execute("SELECT pg_reload_conf()")

        switch("on")
        yield
        switch("off")
