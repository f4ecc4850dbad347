"""The other side of `apart`: one call read from standard input, and its outcome written back."""

import os
import pickle
import resource
import signal
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread

from .faults import DeckError

STARTED = b"+"  # whatever goes wrong before this is written is not the picture's fault
OUT_OF_MEMORY = 12  # an exit status


def _main(parent: int, seconds: float, patience: float) -> None:
    _give_way()
    Thread(target=_end_with, args=[parent], daemon=True).start()
    # The kernel ends even a decoder that never lets that thread run.
    signal.setitimer(signal.ITIMER_PROF, seconds)
    signal.setitimer(signal.ITIMER_REAL, patience)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    with os.fdopen(os.dup(1), "wb") as answer:
        os.dup2(nowhere, 1)
        work, args, kwargs = pickle.load(sys.stdin.buffer)
        os.dup2(nowhere, 2)  # only now, so that a failure to start reaches the log
        os.write(answer.fileno(), STARTED)
        pickle.dump(_outcome(partial(work, *args, **kwargs)), answer)
    os._exit(0)  # there is nothing to tidy, and the parent is waiting


def _give_way() -> None:
    """The games come first for the processor and for memory, and no photo lands in a core file."""
    os.nice(5)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(OSError):  # only Linux has it
        Path("/proc/self/oom_score_adj").write_text("1000")


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.1)
    os._exit(1)


def _outcome(call: Callable[[], object]) -> tuple[str, object]:
    try:
        return "result", call()
    except DeckError as error:
        return "faults", error.faults
    except MemoryError:
        os._exit(OUT_OF_MEMORY)
    except Exception:
        return "crash", traceback.format_exc()


if __name__ == "__main__":
    _main(int(sys.argv[1]), float(sys.argv[2]), float(sys.argv[3]))
