"""The real store on SQLite, with faults on either side of each commit."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection as Driver

from sqlalchemy import Connection, event
from sqlalchemy.exc import OperationalError

from mysterium_service.store.database import Database, sqlite_url

from ..faults import Faults, InjectedError
from .loop import Loop, Process
from .threads import Scheduler

_COMMIT = 0.0005  # seconds, so that no two have the same time


class FaultyDatabase(Database):
    def __init__(self, file: Path, loop: Loop, scheduler: Scheduler, faults: Faults) -> None:
        super().__init__(sqlite_url(file))
        self._loop, self._scheduler, self._faults = loop, scheduler, faults
        self.on_commit: Callable[[], None] = lambda: None
        self.away_until = 0.0
        self._locked = False
        event.listen(self.engine, "connect", _without_syncing)
        event.listen(self.engine, "before_cursor_execute", self._between_statements)

    @contextmanager
    def write(self) -> Iterator[Connection]:
        process = Process.current()
        self._scheduler.cut_in()
        self._check_there()
        self._locked = True
        try:
            with super().write() as db:
                yield db
                if self._faults.falls(f"{process.name} crashes before a commit"):
                    process.crash()
                if self._faults.falls("database refuses"):
                    raise _away()
        finally:
            self._locked = False
        self.on_commit()
        self._loop.now += _COMMIT
        if self._faults.falls(f"{process.name} crashes after a commit"):
            process.crash()
        if self._faults.falls("database commits, and says it failed"):
            raise _away()

    def read(self) -> Connection:
        self._check_there()
        return super().read()

    def _check_there(self) -> None:
        Process.current()
        if self._loop.now < self.away_until:
            raise _away()

    def _between_statements(self, *_: object) -> None:
        if not self._locked:
            self._scheduler.cut_in()


def _away() -> OperationalError:
    return OperationalError(None, None, InjectedError("the database is away"))


def _without_syncing(connection: Driver, _: object) -> None:
    """A process that crashes loses nothing that the system already has."""
    connection.execute("PRAGMA synchronous=OFF")
