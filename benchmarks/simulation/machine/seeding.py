"""Takes the time, chance and the order of sets away from the real machine."""

import asyncio
import os
import random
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

    def serial(event: asyncio.Event) -> int:
        return int(vars(event).setdefault("serial", next(serials)))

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
            (asyncio.Event, "__hash__", serial),
        ):
            stack.enter_context(patch.object(owner, name, simulated))
        yield
