"""An event loop that skips every wait, and the processes that share it."""

import asyncio
import selectors
from collections.abc import Callable, Coroutine
from contextvars import Context, ContextVar
from itertools import count
from typing import Any, NoReturn

MONDAY_NOON = 1_799_064_000.0  # 2027-01-04, UTC

_CURRENT = ContextVar["Process"]("process")


class Process:
    """All that runs in its context. Once it is dead, nothing that it does has any effect."""

    def __init__(self, name: str) -> None:
        self.name, self.alive = name, True
        self.tasks: dict[asyncio.Task[Any], None] = {}
        self.on_death: list[Callable[[], object]] = []
        self._context = Context()
        self._context.run(_CURRENT.set, self)

    @staticmethod
    def current() -> "Process":
        """Whose code is running. It goes no further if that process is dead."""
        if not (process := _CURRENT.get()).alive:
            raise asyncio.CancelledError
        return process

    def context(self) -> Context:
        return self._context.copy()

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        return asyncio.get_running_loop().create_task(work, context=self.context())

    def kill(self) -> None:
        if self.alive:
            self.alive = False
            for task in self.tasks:
                task.cancel()
            for react in self.on_death:
                react()

    def crash(self) -> NoReturn:
        """From the inside, so that not one more line of the caller's runs."""
        self.kill()
        raise asyncio.CancelledError


class Loop(asyncio.SelectorEventLoop):
    def __init__(self) -> None:
        self.now = 1.0  # by the monotonic clock
        self.wall_ahead = MONDAY_NOON
        self._serials = count()
        super().__init__(_Skipper(self))

    def time(self) -> float:
        return self.now

    def wall(self) -> float:
        return self.now + self.wall_ahead

    def create_task(self, coro: Any, *, context: Context | None = None, **options: Any) -> Any:
        task = _Task.__new__(_Task)
        task.serial = next(self._serials)
        task.__init__(coro, loop=self, context=context, **options)  # type: ignore[misc]
        if process := _CURRENT.get(None) if context is None else context.get(_CURRENT):
            process.tasks[task] = None
            task.add_done_callback(process.tasks.pop)
        return task

    def _write_to_self(self) -> None:
        """There is no other thread to be woken from."""


class _Task(asyncio.Task[Any]):
    """A set of tasks would else be in the order of their addresses."""

    serial: int

    def __hash__(self) -> int:
        return self.serial


class _Skipper(selectors.SelectSelector):
    def __init__(self, loop: Loop) -> None:
        super().__init__()
        self._loop = loop

    def select(self, timeout: float | None = None) -> list[Any]:
        assert timeout is not None, "everything waits, and for nothing"
        self._loop.now += timeout
        return []
