"""Keeps a child process running, and never lets it outlive this one."""

import asyncio
import logging
import os
import signal
import subprocess
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress

log = logging.getLogger(__name__)

# When our end of the pipe closes, even by kill -9, the child's whole process group is killed.
_TETHER = 'exec 3<&0 </dev/null; (read _ <&3; kill -KILL 0) >/dev/null 2>&1 & exec "$@" 3<&-'
_GRACE = 5  # seconds to stop in
_LONGEST_PAUSE = 30


class _Child:
    def __init__(self, name: str, command: Sequence[str], env: Mapping[str, str]) -> None:
        self._name, self._command, self._env = name, command, os.environ | env
        self._process = self._start()

    def _start(self) -> subprocess.Popen[bytes]:
        # A session of its own, so that Ctrl-C reaches us alone and children stop in order.
        return subprocess.Popen(
            ["sh", "-c", _TETHER, self._name, *self._command],
            stdin=subprocess.PIPE,
            env=self._env,
            start_new_session=True,
        )

    async def keep_running(self) -> None:
        pause, clock = 0.0, asyncio.get_running_loop().time
        while True:
            started = clock()
            status = await self._exit()
            self._cut_tether()
            pause = min(2 * pause + 0.25, _LONGEST_PAUSE) if clock() - started < 10 else 0
            log.warning("%s stopped with status %s, and will start again", self._name, status)
            await asyncio.sleep(pause)
            self._process = self._start()

    async def stop(self) -> None:
        self._process.send_signal(signal.SIGTERM)
        with suppress(TimeoutError):
            await asyncio.wait_for(self._exit(), _GRACE)
        self._cut_tether()
        await self._exit()

    async def _exit(self) -> int:
        while (status := self._process.poll()) is None:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        return status

    def _cut_tether(self) -> None:
        if self._process.stdin:
            self._process.stdin.close()


@asynccontextmanager
async def supervised(name: str, command: Sequence[str], **env: str) -> AsyncIterator[None]:
    child = _Child(name, command, env)
    watching = asyncio.create_task(child.keep_running())
    try:
        yield
    finally:
        watching.cancel()
        await child.stop()
