"""The default set-up, `mysterium up` on SQLite with a Redis of its own, and ways to hurt it."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

import psutil

from mysterium_cli import redis_server
from mysterium_service.settings import Settings

from .stage import Fault, Stage, child_of, freeze, kill, wipe


class Up(Stage):
    """Only `up` itself is ever started again from outside. Its children are its own to mend."""

    def _commands(self) -> dict[str, tuple[str, ...]]:
        return {"up": ("up",)}

    def _own_faults(self) -> dict[str, Fault]:
        faults = {
            "wipe Redis": Fault(lambda _: wipe(self._redis_url())),
            "hold the write lock": Fault(self._hold_lock, hangs=True),
            "freeze everything": Fault(lambda _: freeze(self._everything()), hangs=True),
        }
        for name, find in (
            ("`up`", self._up),
            ("the worker", self._worker),
            ("the pool process", lambda: child_of(self._worker, "worker")),
            ("Redis", lambda: child_of(self._up, "-server")),
        ):
            faults |= _against(name, find)
        return faults

    @property
    def _data(self) -> Path:
        return Path(self.service.env["MYSTERIUM_DATA_DIR"])

    def _redis_url(self) -> str:
        return redis_server.url(Settings(_env_file=None, data_dir=self._data, redis_url=None))

    def _up(self) -> psutil.Process:
        self.revive()  # It gives up on a database that stays locked as it starts.
        return psutil.Process(self._running["up"].pid)

    def _worker(self) -> psutil.Process:
        return child_of(self._up, "worker")

    def _everything(self) -> list[psutil.Process]:
        """As when a laptop sleeps, or a virtual machine is moved."""
        child_of(self._worker, "worker")
        return self._family("up")

    @contextmanager
    def _hold_lock(self, _: Random) -> Iterator[None]:
        with closing(sqlite3.connect(self._data / "mysterium.db", timeout=120)) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield


def _against(name: str, find: Callable[[], psutil.Process]) -> dict[str, Fault]:
    return {
        f"kill {name}": Fault(lambda _: kill([find()])),
        f"freeze {name}": Fault(lambda _: freeze([find()]), hangs=True),
    }
