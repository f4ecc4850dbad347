"""Keeps a child process running and answering, and never lets it outlive this one."""

import asyncio
import logging
import os
import signal
import subprocess
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import NoReturn

from .problems import Problem

log = logging.getLogger(__name__)

START_WITHIN = 90  # seconds

# When our end of the pipe closes, even by kill -9, the child's whole process group is killed.
_TETHER = 'exec 3<&0 </dev/null; (read _ <&3; kill -KILL 0) >/dev/null 2>&1 & exec "$@" 3<&-'
_GRACE = 5  # seconds to stop in
_ASK_EVERY = 1
_GIVE_UP = 30  # seconds of starts that fail

Process = subprocess.Popen[bytes]


@dataclass(frozen=True)
class Child:
    name: str
    command: Sequence[str]
    answers: Callable[[], bool]  # may block for a few seconds
    patience: float  # seconds without an answer, after which it is taken to be hung


@asynccontextmanager
async def supervised(child: Child) -> AsyncIterator[None]:
    """If the child cannot be kept running, the block is interrupted and the cause is raised."""
    try:
        async with asyncio.TaskGroup() as group:
            watching = group.create_task(_keep_running(child))
            yield
            watching.cancel()
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None


async def _keep_running(child: Child) -> NoReturn:
    pause, well_at = 0.0, time.monotonic()
    while True:
        started = time.monotonic()
        try:
            fault, was_well = await _run(child)
        except OSError as error:
            fault, was_well = f"cannot be started ({error.strerror})", False
        if was_well:
            well_at = time.monotonic()
        elif time.monotonic() - well_at > _GIVE_UP:
            raise Problem(f"{child.name} {fault}, and does not mend. Run `mysterium doctor`.")
        pause = min(2 * pause + 0.25, _GIVE_UP / 6) if time.monotonic() - started < 10 else 0
        log.warning("%s %s, and will start again", child.name, fault)
        await asyncio.sleep(pause)


async def _run(child: Child) -> tuple[str, bool]:
    """Returns what went wrong in the end, and whether it had ever answered."""
    process = _spawn(child)
    answered, give_up = False, time.monotonic() + START_WITHIN
    try:
        while not await _ends(process, _ASK_EVERY):
            if await asyncio.to_thread(child.answers):
                answered, give_up = True, time.monotonic() + child.patience
            elif time.monotonic() > give_up:
                return "has not answered", answered
        return f"stopped with status {process.returncode}", answered
    except asyncio.CancelledError:
        process.terminate()
        await _ends(process, _GRACE)
        raise
    finally:
        await _kill(process)


def _spawn(child: Child) -> Process:
    # A session of its own, so that Ctrl-C reaches us alone and children stop in order.
    command = ["sh", "-c", _TETHER, child.name, *child.command]
    return subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True)


async def _kill(process: Process) -> None:
    """By a signal, since the tether may be as frozen as the child."""
    with suppress(ProcessLookupError, PermissionError):  # macOS raises the second for the dead.
        os.killpg(process.pid, signal.SIGKILL)
    assert process.stdin
    process.stdin.close()
    await _ends(process, _GRACE)


async def _ends(process: Process, within: float) -> bool:
    give_up = time.monotonic() + within
    while process.poll() is None and time.monotonic() < give_up:  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    return process.returncode is not None
