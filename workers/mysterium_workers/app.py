"""The Celery application, and the timers that keep the clock going."""

import gc
import warnings
from typing import Any

from celery import Celery, bootsteps, signals
from celery.exceptions import SecurityWarning

from mysterium_service.pipeline import sweep
from mysterium_service.pipeline.protocol import celery_settings

from . import tasks

_PRUNE_EVERY = 600  # seconds

# A message is only a hint that the database has work, so a lost or doubled one does no harm.
_SETTINGS = {
    "broker_connection_max_retries": None,
    "broker_connection_retry_on_startup": True,
    "imports": [tasks.__name__],
    # Longer than a wait for a lock, and over before `up` would replace the whole worker.
    "task_time_limit": 30,
    "worker_enable_remote_control": False,
    "worker_prefetch_multiplier": 0,  # Waiting timers must not use up the prefetch.
    "worker_lost_wait": 1,
    "worker_proc_alive_timeout": 60,  # A process that starts afresh has much to import.
    "worker_timer_precision": 0.05,
    "worker_cancel_long_running_tasks_on_connection_loss": True,
}


def create(setup: tasks.Setup) -> Celery:
    app = Celery("mysterium")
    app.conf.update(celery_settings(setup.redis_url) | _SETTINGS, mysterium=setup)
    app.steps["consumer"].add(_SweepTimers)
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
    gc.set_threshold(50_000)  # The tables that a process keeps are many, and hold no cycles.
    worker.start()


class _SweepTimers(bootsteps.StartStopStep):
    """Every worker sweeps, so there is no scheduler process to lose."""

    requires = ("celery.worker.consumer.tasks:Tasks",)

    def start(self, parent: Any) -> None:
        tasks.send(tasks.SWEEP_TASK)
        self._timers = [
            parent.timer.call_repeatedly(every, tasks.send, (name,))
            for name, every in ((tasks.SWEEP_TASK, sweep.EVERY), (tasks.PRUNE_TASK, _PRUNE_EVERY))
        ]

    def stop(self, parent: Any) -> None:
        for timer in getattr(self, "_timers", ()):
            timer.cancel()
