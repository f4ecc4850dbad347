"""The Celery application: its tasks, and the timers that keep the clock going."""

import gc
import logging
import warnings
from collections.abc import Callable
from datetime import UTC, datetime
from functools import wraps
from typing import Any

from billiard.exceptions import WorkerLostError
from celery import Celery, bootsteps, signals
from celery.exceptions import SecurityWarning
from celery.worker.request import Request
from kombu.exceptions import OperationalError
from redis import RedisError

from mysterium_service.pipeline import sweep
from mysterium_service.pipeline.wire import APPLY_TASK, Clock, celery_settings
from mysterium_service.store.database import TRANSIENT, Database

from .jobs import Jobs

log = logging.getLogger(__name__)

_STRIKE_TASK = "mysterium.strike"
_SWEEP_TASK = "mysterium.sweep"
_PRUNE_TASK = "mysterium.prune"
_PRUNE_EVERY = 600  # seconds

# A message is only a hint that the database has work, so a lost or doubled one does no harm.
_SETTINGS = {
    "broker_connection_max_retries": None,
    "broker_connection_retry_on_startup": True,
    "task_time_limit": 60,
    "worker_enable_remote_control": False,
    "worker_prefetch_multiplier": 0,  # Waiting timers must not use up the prefetch.
    "worker_lost_wait": 1,
    "worker_timer_precision": 0.05,
    "worker_cancel_long_running_tasks_on_connection_loss": True,
}


def create(
    database: Database, redis_url: str, clock: Clock, keep_days: float, swept: Callable[[], None]
) -> Celery:
    """`swept` is called whenever this worker has taken a task and looked at the database."""
    app = Celery("mysterium", set_as_current=False)
    app.conf.update(celery_settings(redis_url) | _SETTINGS)
    jobs = Jobs(database, redis_url, clock, lambda stream: _send(app, APPLY_TASK, stream))

    def task(name: str, work: Callable[..., None], **options: Any) -> Any:
        return app.task(name=name, shared=False, **options)(_outliving_outages(work))

    def set_timers() -> None:
        for deadline in jobs.sweep():
            # A shade late, since a timer that rang early would find nothing due.
            ring.apply_async(
                [deadline.subject], eta=datetime.fromtimestamp(deadline.due + 0.002, UTC)
            )
        swept()

    def prune() -> None:
        if jobs.prune(keep_days):
            _send(app, _PRUNE_TASK)

    ring = task("mysterium.ring", jobs.ring)
    task(APPLY_TASK, jobs.apply, Request=_Watched)
    task(_STRIKE_TASK, jobs.strike)
    task(_SWEEP_TASK, set_timers)
    task(_PRUNE_TASK, prune)
    app.steps["consumer"].add(_Metronome)
    return app


def run(app: Celery, processes: int) -> None:
    # Logging is set up already. Celery's warning about root is for pickle, which it is not given.
    signals.setup_logging.connect(lambda **_: None, weak=False)
    warnings.simplefilter("ignore", SecurityWarning)
    worker = app.Worker(
        concurrency=processes,
        quiet=True,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    )
    gc.freeze()  # Else collections copy the pages that the pool's processes share.
    worker.start()


class _Metronome(bootsteps.StartStopStep):
    """Every worker sweeps, so there is no scheduler process to lose."""

    requires = ("celery.worker.consumer.tasks:Tasks",)

    def start(self, parent: Any) -> None:
        _send(parent.app, _SWEEP_TASK)
        self._timers = [
            parent.timer.call_repeatedly(every, _send, (parent.app, name))
            for name, every in ((_SWEEP_TASK, sweep.EVERY), (_PRUNE_TASK, _PRUNE_EVERY))
        ]

    def stop(self, parent: Any) -> None:
        for timer in getattr(self, "_timers", ()):
            timer.cancel()


class _Watched(Request):
    """Runs in the pool's parent, which alone sees a command kill or hang its process."""

    def on_failure(self, exc_info: Any, *args: Any, **kwargs: Any) -> None:
        if issubclass(exc_info.type, WorkerLostError):
            self._strike()
        super().on_failure(exc_info, *args, **kwargs)

    def on_timeout(self, soft: bool, timeout: Any) -> None:
        self._strike()
        super().on_timeout(soft, timeout)

    def _strike(self) -> None:
        _send(self.task.app, _STRIKE_TASK, *self.args)


def _send(app: Celery, name: str, *arguments: object) -> None:
    try:
        app.send_task(name, arguments, ignore_result=True)
    except (OperationalError, RedisError) as error:
        log.warning("cannot reach Redis: %s", error)


def _outliving_outages(work: Callable[..., None]) -> Callable[..., None]:
    @wraps(work)
    def attempt(*arguments: object) -> None:
        try:
            work(*arguments)
        except TRANSIENT as error:
            log.warning("cannot use the database: %s", str(error).splitlines()[0])

    del attempt.__wrapped__  # Celery would check arguments against a signature that has `self`.
    return attempt
