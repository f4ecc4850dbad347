"""The commands that run the service: all of it, or one part."""

import asyncio
import fcntl
import logging
import signal
import sys
import time
from collections.abc import Callable, Coroutine, Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from typing import Annotated, Any

import typer

from mysterium_service.pipeline import presence
from mysterium_service.settings import Settings
from mysterium_service.store.database import Database

from . import logs, redis_server
from .problems import Problem
from .supervisor import supervised
from .wiring import load_settings, make_data_dir, open_database

log = logging.getLogger(__name__)

_START_WITHIN = 90  # seconds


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
    from mysterium_workers import app

    def show_life() -> None:
        with suppress(OSError):  # On PostgreSQL a worker needs no data folder.
            (settings.data_dir / "worker.alive").touch()

    settings = load_settings()
    logs.start(settings)
    with open_database(settings) as database:
        redis_url = redis_server.require(settings)
        database.close()  # No connection may cross the fork.
        celery = app.create(database, redis_url, time.time, settings.keep_days, show_life)
        log.info("the worker is starting")
        app.run(celery, processes)


def migrate() -> None:
    """Bring the database up to date."""
    with open_database():
        print("The database is up to date.")


async def _up(settings: Settings, database: Database, redis: list[str] | None) -> None:
    from . import platforms

    redis_url, started = redis_server.url(settings), time.time()
    async with AsyncExitStack() as stack:
        if redis:
            await stack.enter_async_context(supervised("Redis", redis))
            await _wait_for("Redis", lambda: not redis_server.fault_of(redis_url))
        lines = await stack.enter_async_context(platforms.serve(settings, database, redis_url))
        # SQLite takes one writer at a time, so a second process would only wait for the first.
        processes = "1" if database.is_sqlite else "2"
        command = [sys.executable, "-m", "mysterium_cli", "worker", "--processes", processes]
        await stack.enter_async_context(supervised("The worker", command))

        def working() -> bool:
            with database.read() as db:
                return presence.workers_alive(db, started + presence.STALE)

        await _wait_for("The worker", working)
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
    give_up = time.monotonic() + _START_WITHIN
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
