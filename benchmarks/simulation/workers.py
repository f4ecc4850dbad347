"""The real tasks, run as Celery runs them: by a parent with timers, on a pool of processes."""

import asyncio
import math
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial, wraps
from typing import Any
from unittest.mock import patch

from mysterium_service.pipeline import saving, sweep
from mysterium_service.pipeline.apply import STRIKES, Applier
from mysterium_service.pipeline.loading import Loaded
from mysterium_service.pipeline.protocol import APPLY_TASK
from mysterium_service.place import Place
from mysterium_workers import app, tasks
from mysterium_workers.jobs import Jobs

from .faults import InjectedError
from .machine.broker import Message
from .machine.loop import Process
from .machine.threads import Thread
from .world import World

_POOL = 2
_KEEP_DAYS = 2  # so that games are pruned within a run
_PRUNE_EVERY = 60  # seconds; ten times as often as is real, since lulls pass no timers


class Workers:
    def __init__(self, world: World) -> None:
        self._world = world
        nothing = type(None)
        self._celery = app.create(tasks.Setup("", "redis://", _KEEP_DAYS, nothing, nothing))
        self._parent: Process | None = None
        self._pool: list[Thread] = []
        self._jobs: dict[Process, Jobs] = {}
        self._poisoned: dict[int, int] = {}  # streams, with how often each is still to fail
        self._in_hand = 0  # a stream; its table may be saved in a new thread instead
        world.broker.on_queued = self._consume

    @contextmanager
    def installed(self) -> Iterator[None]:
        make_jobs = tasks._jobs.__wrapped__

        def jobs() -> Jobs:
            if (process := Process.current()) not in self._jobs:
                self._jobs[process] = make_jobs()
            return self._jobs[process]

        with ExitStack() as stack:
            stack.enter_context(patch.object(tasks, "_jobs", jobs))
            stack.enter_context(patch.object(tasks, "Database", lambda _: self._world.database))
            stack.enter_context(patch.object(Applier, "_take", self._noting(Applier._take)))
            stack.enter_context(patch.object(saving, "save", self._failing(saving.save)))
            yield

    def start(self) -> None:
        if self._parent is None:
            self._world.trace.step("workers start")
            self._world.audit.clocks.workers_down_since = math.inf
            self._parent = Process("celery")
            self._pool = [self._fork() for _ in range(_POOL)]
            self._parent.spawn(_repeat(tasks.SWEEP_TASK, sweep.EVERY))
            self._parent.spawn(_repeat(tasks.PRUNE_TASK, _PRUNE_EVERY))
            self._consume()

    def kill(self) -> None:
        """The tasks that it had taken are lost with it."""
        if parent := self._parent:
            self._parent = None
            self._world.audit.clocks.workers_down_since = self._world.loop.now
            for process in (parent, *(thread.process for thread in self._pool)):
                process.kill()
            self._jobs.clear()

    def _fork(self) -> Thread:
        return Thread(Process("worker"), self._world.scheduler)

    def _consume(self) -> None:
        loop, queue = self._world.loop, self._world.broker.queue
        while self._parent and queue:
            message = queue.popleft()
            wait = message.eta - loop.wall() if message.eta else 0
            loop.call_later(wait, self._hand_out, self._parent, message)

    def _hand_out(self, parent: Process, message: Message) -> None:
        if parent.alive:
            thread = min(self._pool, key=lambda each: len(each.jobs))
            thread.add(partial(self._run, message))

    def _run(self, message: Message) -> None:
        process = Process.current()
        if message.task != tasks.SWEEP_TASK:
            self._world.trace.step(f"task {message.task} {message.arguments}")
        if message.task == tasks._STRIKE_TASK:
            self._world.audit.ledger.excuse(*message.arguments)
        try:
            self._celery.tasks[message.task].run(*message.arguments)
        except asyncio.CancelledError:
            self._replace(process, message)
        except Exception as error:
            self._world.audit.logs.raised(f"the task {message.task} failed", error)

    def _replace(self, dead: Process, message: Message) -> None:
        assert self._parent
        self._jobs.pop(dead, None)
        index = [thread.process for thread in self._pool].index(dead)
        _, *waiting = self._pool[index].jobs
        self._pool[index] = self._fork()
        for job in waiting:
            self._pool[index].add(job)
        if message.task == APPLY_TASK:
            self._parent.context().run(tasks.send, tasks._STRIKE_TASK, *message.arguments)

    def _noting(self, take: Callable[..., saving.Applied]) -> Callable[..., saving.Applied]:
        def noting(applier: Applier, db: object, place: Place, *rest: object) -> saving.Applied:
            self._in_hand = place.id
            return take(applier, db, place, *rest)

        return noting

    def _failing(self, save: Callable[..., saving.Applied]) -> Callable[..., saving.Applied]:
        """At the last moment, when there is most to be undone."""
        faults = self._world.faults

        @wraps(save)
        def failing(loaded: Loaded, *args: Any, **kwargs: Any) -> saving.Applied:
            applied, stream = save(loaded, *args, **kwargs), loaded.place.id
            if faults.falls("handler keeps raising"):
                self._poisoned[stream] = faults.chance.randint(STRIKES, STRIKES + 3)
            if self._poisoned.get(stream):
                self._poisoned[stream] -= 1
            elif not faults.falls("handler raises"):
                return applied
            self._world.audit.ledger.excuse(self._in_hand)
            raise InjectedError("a handler raises")

        return failing


async def _repeat(task: str, every: float) -> None:
    while True:
        tasks.send(task)
        await asyncio.sleep(every)
