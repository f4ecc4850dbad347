"""Threads and pool processes as queues of jobs, which take turns in an order drawn by lot."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from random import Random
from typing import Any

from ..faults import Faults
from .loop import Loop, Process

_USUAL_WAIT = 0.004  # seconds before a job runs, on average
_LONGEST_STALL = 9
_CUTTING_IN = 0.15  # how often another job runs in the middle of one


class Thread:
    def __init__(self, process: Process, scheduler: "Scheduler") -> None:
        self.process, self._scheduler = process, scheduler
        self.jobs = deque[Callable[[], object]]()

    def add(self, job: Callable[[], object]) -> None:
        self.jobs.append(job)
        if len(self.jobs) == 1:
            self._scheduler.wake(self)


class Scheduler:
    def __init__(self, loop: Loop, chance: Random, faults: Faults) -> None:
        self._loop, self._chance, self._faults = loop, chance, faults
        self._ready: dict[Thread, asyncio.TimerHandle] = {}
        self._depth = 0

    @property
    def idle(self) -> bool:
        return not self._ready

    def wake(self, thread: Thread) -> None:
        wait = self._chance.expovariate(1 / _USUAL_WAIT)
        if self._faults.falls("thread stalls"):
            wait = self._chance.uniform(0, _LONGEST_STALL)
        self._ready[thread] = self._loop.call_later(wait, self._run, thread)

    def cut_in(self) -> None:
        """Called between two statements, unless the database is locked."""
        if self._depth == 1 and self._ready and self._chance.random() < _CUTTING_IN:
            thread = self._chance.choice([*self._ready])
            if self._ready[thread].when() < self._loop.now + 10 * _USUAL_WAIT:
                self._run(thread)

    def submit(
        self, pool: ThreadPoolExecutor, work: Callable[..., Any], /, *args: Any, **kwargs: Any
    ) -> Future[Any]:
        """In place of every thread pool's own."""
        process, future = Process.current(), Future[Any]()
        if "simulated" not in vars(pool):
            vars(pool)["simulated"] = [Thread(process, self) for _ in range(pool._max_workers)]

        def job() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(work(*args, **kwargs))
                except Exception as error:
                    future.set_exception(error)

        min(vars(pool)["simulated"], key=lambda thread: len(thread.jobs)).add(job)
        return future

    def _run(self, thread: Thread) -> None:
        self._ready.pop(thread).cancel()
        self._depth += 1
        if thread.process.alive:
            with suppress(asyncio.CancelledError):  # It has crashed.
                thread.process.context().run(thread.jobs[0])
        self._depth -= 1
        thread.jobs.popleft()
        if thread.jobs and thread.process.alive:
            self.wake(thread)
