"""Two adapters, two workers, Redis, PostgreSQL and both platforms, and ways to hurt each."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from random import Random
from typing import Any

from redis import Redis

from tests.harness.servers import PostgresServer, RedisServer
from tests.harness.service import Service, free_port
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram

Mend = Callable[[], object]


class Cluster:
    def __init__(self, stack: ExitStack, folder: Path) -> None:
        self.postgres = stack.enter_context(PostgresServer())
        self.redis = stack.enter_context(RedisServer())
        self.telegram = stack.enter_context(Telegram())
        self.slack = stack.enter_context(Slack())
        # Slack shows an error for a command that is not acknowledged, and its people try again.
        self.slack.patience, self.slack.insistent = 3600, True
        self.url = self.postgres.new_database()
        settings = {"DATABASE_URL": self.url, "REDIS_URL": self.redis.url, "RATE_FACTOR": 1000}
        env = {f"MYSTERIUM_{name}": value for name, value in settings.items()}
        self.service = stack.enter_context(
            Service(folder, **env, **self.telegram.env, **self.slack.env)
        )
        self.service.run("migrate").check_returncode()
        self._running: dict[str, Any] = dict.fromkeys(
            ("serve 1", "serve 2", "worker 1", "worker 2")
        )
        self.faults: dict[str, Callable[[Random], Mend | None]] = {
            "kill a worker": lambda chance: self._kill(f"worker {chance.choice('12')}"),
            "kill an adapter": lambda chance: self._kill(f"serve {chance.choice('12')}"),
            "kill Redis": self._kill_redis,
            "wipe Redis": self._wipe_redis,
            "restart Redis under a backlog": self._backlog,
            "crash PostgreSQL": self._crash_postgres,
            "make the database read-only": self._read_only,
            "a platform answers badly": self._bad_answers,
            "a platform is silent": self._silence,
        }

    def revive(self) -> None:
        """Start whatever is not running, as an orchestrator would."""
        for name, process in self._running.items():
            if process is None or process.poll() is not None:
                command = name.split()[0]
                options = ("--processes", "1") if command == "worker" else ()
                self._running[name] = self.service.spawn(
                    command, *options, MYSTERIUM_PORT=free_port()
                )

    def _kill(self, name: str) -> None:
        self.service.kill(self._running[name])
        self._running[name] = None

    def _kill_redis(self, _: Random) -> Mend:
        self.redis.kill()
        return self.redis.start

    def _wipe_redis(self, _: Random) -> None:
        with Redis.from_url(self.redis.url) as redis:
            redis.flushall()

    def _backlog(self, _: Random) -> Mend:
        frozen = self.service.freeze(self._running["worker 1"], self._running["worker 2"])

        def mend() -> None:
            self.redis.kill()
            self.redis.start()
            frozen.close()

        return mend

    def _crash_postgres(self, _: Random) -> Mend:
        self.postgres.crash()
        return self.postgres.start

    def _read_only(self, _: Random) -> Mend:
        def switch(state: str) -> None:
            self.postgres.execute(f"ALTER SYSTEM SET default_transaction_read_only = {state}")
            self.postgres.execute("SELECT pg_reload_conf()")

        switch("on")
        return lambda: switch("off")

    def _bad_answers(self, chance: Random) -> None:
        platform = chance.choice((self.telegram, self.slack))
        for kind in chance.sample(("429", "502", "drop", "lose", "garbage"), 5):
            platform.fail(kind, chance.randint(1, 4))

    def _silence(self, chance: Random) -> Mend:
        platform = chance.choice((self.telegram, self.slack))
        platform.down()
        mend: Mend = platform.up
        return mend

    def hurt(self, name: str, chance: Random, meanwhile: Callable[[], None]) -> None:
        """One fault, which lasts a while, and a breath after it."""
        mend = self.faults[name](chance)
        for seconds, then in ((chance.uniform(0.3, 3), mend), (chance.uniform(1, 4), None)):
            end = time.monotonic() + seconds
            while time.monotonic() < end:
                meanwhile()
            if then:
                then()
            self.revive()
