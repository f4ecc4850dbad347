"""Work for a child process. It imports little, so that each child starts quickly."""

import mmap
import os
import signal
import threading
from pathlib import Path

from mysterium_service.deck.faults import DeckError, finding

MB = 2**20


def surroundings():
    return os.getpid(), os.nice(0), dict(os.environ)


def chatter(data, *, times):
    for stream in (1, 2):
        os.write(stream, b"TIFFReadDirectory: Warning\n" * 10_000)
    return data * times


def refuse():
    raise DeckError(finding("Zoë.png", "is huge.", "too-many-pixels", most=65), "and more")


def hold(size):
    _held = b"x" * size
    signal.pause()


def reserve(size, threads):
    """Address space that is never touched, held for long enough to be seen."""
    meeting = threading.Barrier(threads + 1)
    with mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE):
        for _ in range(threads):
            threading.Thread(target=meeting.wait).start()
        sum(range(3_000_000))
        meeting.wait()
    return "done"


def report_and_wait(pipe):
    Path(pipe).write_text(str(os.getpid()))
    signal.pause()
