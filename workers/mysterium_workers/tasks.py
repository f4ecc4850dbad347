"""The worker's tasks. On macOS a pool process starts afresh, and finds them by importing this."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache, partial
from typing import Any

from billiard.exceptions import WorkerLostError
from celery import current_app, shared_task
from celery.worker.request import Request
from kombu.exceptions import OperationalError
from redis import RedisError

from mysterium_service.pipeline.protocol import APPLY_TASK
from mysterium_service.store.database import TRANSIENT, Database

from .jobs import Jobs

log = logging.getLogger(__name__)

SWEEP_TASK = "mysterium.sweep"
PRUNE_TASK = "mysterium.prune"
_STRIKE_TASK = "mysterium.strike"


@dataclass(frozen=True)
class Setup:
    """All that a pool process needs. It is pickled, so its functions must be importable too."""

    database_url: str
    redis_url: str
    keep_days: float
    start_logs: Callable[[], None]
    show_life: Callable[[], None]  # called after each task


class _Watched(Request):
    """Runs in the pool's parent, which alone sees a command kill or hang its process."""

    def on_failure(self, exc_info: Any, *args: Any, **kwargs: Any) -> None:
        if issubclass(exc_info.type, WorkerLostError):
            send(_STRIKE_TASK, *self.args)
        super().on_failure(exc_info, *args, **kwargs)

    def on_timeout(self, soft: bool, timeout: Any) -> None:
        send(_STRIKE_TASK, *self.args)
        super().on_timeout(soft, timeout)


@shared_task(name=APPLY_TASK, Request=_Watched)  # type: ignore[call-overload, untyped-decorator]
def apply(*streams: int) -> None:
    with _working() as jobs:
        jobs.apply(*streams)


@shared_task(name=_STRIKE_TASK)
def strike(*streams: int) -> None:
    with _working() as jobs:
        jobs.strike(*streams)


@shared_task(name="mysterium.ring")
def ring(subject: str) -> None:
    with _working() as jobs:
        jobs.ring(subject)


@shared_task(name=SWEEP_TASK)
def sweep() -> None:
    with _working() as jobs:
        for deadline in jobs.sweep():
            # A shade late, since a timer that rang early would find nothing due.
            at = datetime.fromtimestamp(deadline.due + 0.002, UTC)
            ring.apply_async((deadline.subject,), eta=at)


@shared_task(name=PRUNE_TASK)
def prune() -> None:
    with _working() as jobs:
        if jobs.prune(_setup().keep_days):
            send(PRUNE_TASK)


def send(name: str, *arguments: object) -> None:
    try:
        current_app.send_task(name, arguments, ignore_result=True)
    except (OperationalError, RedisError) as error:
        log.warning("cannot reach Redis: %s", error)


@contextmanager
def _working() -> Iterator[Jobs]:
    try:
        yield _jobs()
    except TRANSIENT as error:
        log.warning("cannot use the database: %s", str(error).splitlines()[0])
    finally:
        _setup().show_life()


@cache
def _jobs() -> Jobs:
    """Made in the pool's process, so that no connection crosses a fork."""
    setup = _setup()
    setup.start_logs()
    database = Database(setup.database_url)
    return Jobs(database, setup.redis_url, time.time, partial(send, APPLY_TASK))


def _setup() -> Setup:
    setup: Setup = current_app.conf["mysterium"]
    return setup
