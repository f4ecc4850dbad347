"""Takes the time, chance and the order of sets away from the real machine."""

import asyncio
import os
import random
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import count
from typing import Any
from unittest.mock import patch

from cachetools import TTLCache

from mysterium_adapters.delivery.budget import Budget

from .loop import Loop
from .threads import Scheduler

_KEEP_A_CLOCK = (Budget.__init__, TTLCache.__init__)  # as the default of an argument


@contextmanager
def seeded(loop: Loop, scheduler: Scheduler, chance: random.Random) -> Iterator[None]:
    serials = count()

    def serial(member: object) -> int:
        return int(vars(member).setdefault("serial", next(serials)))

    def submit(pool: ThreadPoolExecutor, /, *args: Any, **kwargs: Any) -> Any:
        return scheduler.submit(pool, *args, **kwargs)

    with ExitStack() as stack:
        for function in _KEEP_A_CLOCK:
            real = function.__defaults__ or ()
            function.__defaults__ = tuple(loop.time if d is time.monotonic else d for d in real)
            stack.callback(setattr, function, "__defaults__", real)
        for owner, name, simulated in (
            (time, "time", loop.wall),
            (time, "monotonic", loop.time),
            (os, "urandom", chance.randbytes),  # for `uuid`
            (random, "_urandom", chance.randbytes),  # for `secrets`
            (ThreadPoolExecutor, "submit", submit),
            *((sort, "__hash__", serial) for sort in (asyncio.Event, *_hashed_by_address())),
        ):
            stack.enter_context(patch.object(owner, name, simulated))
        yield


def _hashed_by_address() -> Iterator[type]:
    """The adapters' own classes, of which a set would be in another order each time."""
    for name, module in [*sys.modules.items()]:
        for sort in vars(module).values() if name.startswith("mysterium_adapters.") else ():
            ours = isinstance(sort, type) and sort.__module__ == name
            if ours and sort.__hash__ is object.__hash__ and sort.__dictoffset__:
                yield sort
