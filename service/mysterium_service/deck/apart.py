"""Running a decoder in a process of its own, so that no picture can hurt the games."""

import os
import pickle
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path
from typing import ParamSpec, TypeVar, cast

from . import child
from .faults import DeckError, finding

P = ParamSpec("P")
T = TypeVar("T")

MEMORY_BYTES = 512 * 2**20
SECONDS = 20.0  # of the processor's
PATIENCE = 120.0  # seconds by the clock, since on a busy machine it gives way

_TICK = 0.01  # a decoder fills some tens of megabytes in this time
_PROC = Path("/proc")
# What an interpreter may need in order to start. Every other variable could be a secret.
_PASSED_ON = ("PYTHONHOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")


def apart(name: object, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """What the module-level function `work` returns, in a fresh process under both caps.

    Its failure is a DeckError about the file `name`. A failure to start is an OSError.
    """
    request = pickle.dumps((work, args, kwargs))
    with _start() as process, ThreadPoolExecutor(1) as pool:
        talk = pool.submit(process.communicate, request)
        try:
            _watch(name, process.pid, talk)
        finally:
            process.kill()
    output, _ = talk.result()
    if not output.startswith(child.STARTED):
        raise OSError(f"The process that reads pictures did not start ({process.returncode}).")
    if process.returncode in (child.OUT_OF_MEMORY, -signal.SIGKILL):  # the kernel's last resort
        raise too_heavy(name)
    if process.returncode in (-signal.SIGPROF, -signal.SIGALRM):
        raise _too_slow(name)
    if process.returncode or output == child.STARTED:
        raise broken(name) from ChildProcessError(f"ended with {process.returncode}")
    match pickle.loads(output.removeprefix(child.STARTED)):
        case "result", result:
            return cast(T, result)
        case "faults", faults:
            raise DeckError(*faults)
        case failure:
            raise broken(name) from ChildProcessError(failure[1])


def broken(name: object) -> DeckError:
    what = "is broken, or is not a picture. Save it again as JPEG or PNG, or remove it."
    return DeckError(finding(name, what, "broken"))


def too_heavy(name: object) -> DeckError:
    what = "takes too much memory to open. Save a smaller copy as JPEG."
    return DeckError(finding(name, what, "too-heavy"))


def _too_slow(name: object) -> DeckError:
    what = "takes too long to open. Save a smaller copy as JPEG."
    return DeckError(finding(name, what, "too-slow"))


def _start() -> subprocess.Popen[bytes]:
    environment = {key: os.environ[key] for key in _PASSED_ON if key in os.environ}
    facts = map(str, (os.getpid(), SECONDS, PATIENCE))
    return subprocess.Popen(
        [sys.executable, "-P", "-m", child.__name__, *facts],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=environment | {"PYTHONPATH": os.pathsep.join(sys.path)},
        process_group=0,  # or Ctrl-C would pass for a broken picture
    )


def _watch(name: object, pid: int, talk: Future[tuple[bytes, bytes]]) -> None:
    """Memory is watched, since a limit on address space counts idle threads and macOS has none."""
    deadline = time.monotonic() + PATIENCE
    while not wait([talk], _TICK).done:
        if _resident_bytes(pid) > MEMORY_BYTES:
            raise too_heavy(name)
        if time.monotonic() > deadline:
            raise _too_slow(name)


def _resident_bytes(pid: int) -> int:
    """Nothing, once the process has ended."""
    if not (_PROC / "self/statm").exists():
        listed = subprocess.run(["/bin/ps", "-o", "rss=", "-p", str(pid)], capture_output=True)
        return int(listed.stdout.strip() or 0) * 1024
    try:
        return int((_PROC / f"{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    except (FileNotFoundError, ProcessLookupError):
        return 0
