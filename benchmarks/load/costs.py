"""What a rig has used so far: CPU by part, commits, and calls to the platform."""

import threading
from contextlib import suppress
from typing import Any

import psutil

from . import commits
from .rig import GENERATOR, Rig

_PAINTER = "painter"  # how the names of its threads begin


def used(made: Rig, postgres: Any) -> dict[str, float]:
    """Running totals, of which only differences mean anything."""
    drawing, generator = _threads_ms(_PAINTER), _threads_ms(GENERATOR)
    ours = 1000 * sum(psutil.Process().cpu_times()[:2])
    totals = {
        "adapter_ms": ours - drawing - generator,
        "drawing_ms": drawing,
        "worker_ms": _family_ms(made.service.processes[0].pid),
        "redis_ms": _family_ms(made.redis.pid),
        "postgres_ms": _family_ms(postgres.pid) if postgres else 0,
        "commits": commits.count(made.service.folder),
    }
    return totals | {name: made.calls[name] for name in ("posts", "edits", "replies", "pictures")}


def _threads_ms(name: str) -> float:
    named = {thread.native_id for thread in threading.enumerate() if thread.name.startswith(name)}
    threads = psutil.Process().threads()
    return 1000 * sum(each.user_time + each.system_time for each in threads if each.id in named)


def _family_ms(pid: int) -> float:
    parent, seconds = psutil.Process(pid), 0.0
    for member in (parent, *parent.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(member.cpu_times()[:4])  # with its children that have ended
    return 1000 * seconds
