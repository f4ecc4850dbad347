"""Many writes in one commit, for a database that takes one writer at a time."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from threading import Event
from typing import Any, TypeVar

from sqlalchemy import Connection

from mysterium_service.store.database import TRANSIENT, Database, savepoint

T = TypeVar("T")

_MOST = 64  # writes in a commit, for which the worker has to wait
_COURTESY = 0.02  # seconds for which another thread gives way, at most


class SharedCommits:
    """Takes all that came while it waited for the lock, so a lone write waits for nothing."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._thread = ThreadPoolExecutor(1, "writer")
        self._waiting = deque[tuple[Callable[[Connection], Any], Future[Any]]]()
        self._at_rest = Event()
        self._at_rest.set()

    def submit(self, work: Callable[[Connection], T]) -> Future[T]:
        """Settled after the commit. Work that raises is undone, and the rest is kept."""
        outcome = Future[T]()
        self._waiting.append((work, outcome))
        self._thread.submit(self._commit)
        return outcome

    def give_way(self) -> None:
        """Leave the interpreter to the writes under way. Sharing it would keep the worker out."""
        self._at_rest.wait(_COURTESY)

    @contextmanager
    def _at_work(self) -> Iterator[None]:
        self._at_rest.clear()
        try:
            yield
        finally:
            self._at_rest.set()

    def _commit(self) -> None:
        if not self._waiting:
            return
        taken: list[Future[Any]] = []
        settlements = []
        try:
            with self._database.write() as db, self._at_work():
                for work, outcome in self._take(_MOST):
                    taken.append(outcome)
                    settlements.append(_attempt(db, work, outcome))
        except Exception as error:
            # If the lock was never had, all who are waiting have waited for it in vain.
            for outcome in taken or [each for _, each in self._take(len(self._waiting))]:
                outcome.set_exception(error)
        else:
            for settle in settlements:
                settle()

    def _take(self, most: int) -> Iterator[tuple[Callable[[Connection], Any], Future[Any]]]:
        for _ in range(min(most, len(self._waiting))):
            work, outcome = self._waiting.popleft()
            if outcome.set_running_or_notify_cancel():
                yield work, outcome


def _attempt(
    db: Connection, work: Callable[[Connection], T], outcome: Future[T]
) -> Callable[[], None]:
    try:
        with savepoint(db):
            return partial(outcome.set_result, work(db))
    except TRANSIENT:
        raise  # SQLite may have given up the whole transaction.
    except Exception as error:
        return partial(outcome.set_exception, error)
