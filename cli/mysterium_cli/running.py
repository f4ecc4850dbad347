"""The commands that run the service: all of it, or one part."""

import asyncio
import fcntl
import logging
import signal
import sys
import time
from collections.abc import Callable, Coroutine, Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from functools import partial
from typing import Annotated, Any

import typer

from mysterium_service.settings import Settings
from mysterium_service.store import leases
from mysterium_service.store.database import Database

from . import logs, redis_server
from .heartbeat import Heartbeat
from .problems import Problem
from .supervisor import START_WITHIN, Child, supervised
from .wiring import load_settings, make_data_dir, open_database

log = logging.getLogger(__name__)

_REDIS_HUNG = 10  # seconds without an answer
_WORKER_HUNG = 40  # and without a finished task: more than one task is allowed


def up() -> None:
    """Run everything: Redis if none is set, a worker, and the adapters."""
    settings = load_settings()
    logs.start(settings)
    with _alone(settings), open_database(settings) as database:
        if settings.redis_url:
            redis_server.require(settings)
            redis = None
        else:
            program = redis_server.find_or_install()
            redis = redis_server.command(program, redis_server.socket_path(settings))
        asyncio.run(_until_stopped(_up(settings, database, redis)))


def serve() -> None:
    """Run the adapters alone."""
    settings = load_settings()
    logs.start(settings)
    with open_database(settings) as database:
        asyncio.run(_until_stopped(_serve(settings, database, redis_server.require(settings))))


def worker(
    processes: Annotated[
        int, typer.Option(min=1, help="How many commands it applies at once.")
    ] = 2,
) -> None:
    """Run one worker, which applies commands and keeps the clocks."""
    from mysterium_workers import app, tasks

    settings = load_settings()
    logs.start(settings)
    with open_database(settings):
        redis_url = redis_server.require(settings)
    setup = tasks.Setup(
        settings.database,
        redis_url,
        settings.keep_days,
        start_logs=partial(logs.start, settings),
        show_life=Heartbeat(settings.data_dir).touch,
    )
    log.info("the worker is starting")
    app.run(app.create(setup), processes)


def migrate() -> None:
    """Bring the database up to date."""
    with open_database():
        print("The database is up to date.")


async def _up(settings: Settings, database: Database, redis: list[str] | None) -> None:
    from . import platforms

    redis_url, heartbeat = redis_server.url(settings), Heartbeat(settings.data_dir)
    heartbeat.clear()

    def redis_answers() -> bool:
        return not redis_server.fault_of(redis_url)

    def worker_answers() -> bool:
        return heartbeat.heard() or not redis_answers()  # Without Redis it gets no tasks.

    def last_sweep() -> float | None:
        with database.read() as db:
            return leases.last_beat(db, leases.WORKERS)

    async with AsyncExitStack() as stack:
        if redis:
            await stack.enter_async_context(
                supervised(Child("Redis", redis, redis_answers, _REDIS_HUNG))
            )
            await _wait_for("Redis", redis_answers)
        lines = await stack.enter_async_context(platforms.serve(settings, database, redis_url))
        # SQLite takes one writer at a time, so a second process would only wait for the first.
        processes = "1" if database.is_sqlite else "2"
        command = [sys.executable, "-m", "mysterium_cli", "worker", "--processes", processes]
        before = last_sweep()
        await stack.enter_async_context(
            supervised(Child("The worker", command, worker_answers, _WORKER_HUNG))
        )
        await _wait_for("The worker", lambda: last_sweep() != before)
        await _announce(settings, lines)


async def _serve(settings: Settings, database: Database, redis_url: str) -> None:
    from . import platforms

    async with platforms.serve(settings, database, redis_url) as lines:
        await _announce(settings, lines)


async def _announce(settings: Settings, lines: list[str]) -> None:
    if settings.log_format == "json":
        log.info("Mysterium is running. %s", ". ".join(lines))
    else:
        print("Mysterium is running. Ctrl-C stops it.", *lines, sep="\n  ", flush=True)
    await asyncio.Future()


async def _wait_for(name: str, ready: Callable[[], bool]) -> None:
    give_up = time.monotonic() + START_WITHIN
    while not await asyncio.to_thread(ready):
        if time.monotonic() > give_up:
            raise Problem(f"{name} did not start. Run `mysterium doctor`.")
        await asyncio.sleep(0.05)


async def _until_stopped(work: Coroutine[Any, Any, None]) -> None:
    task = asyncio.create_task(work)
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, task.cancel)
    with suppress(asyncio.CancelledError):
        await task


@contextmanager
def _alone(settings: Settings) -> Iterator[None]:
    make_data_dir(settings)
    with (settings.data_dir / "up.lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Problem(f"Mysterium is already running with {settings.data_dir}.") from None
        yield
