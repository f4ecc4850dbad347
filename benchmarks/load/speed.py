"""How fast taps are answered, alone and in a crowd, beside the bare task."""

import asyncio
import itertools
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from statistics import median
from typing import Any

from . import bare
from .crowd import Crowd, crowd_at
from .figures import Figures, Size, percentile
from .rig import Rig, rig
from .tables import open_table


def changing_mind(made: Rig, chat: str) -> Callable[[], Awaitable[float]]:
    """Each call is a new guess, which changes a panel."""
    numbers = itertools.cycle("123")
    return lambda: made.tap(chat, 1, f"guess {next(numbers)}")


async def idle_times(call: Callable[[], Awaitable[float]], count: int) -> list[float]:
    times = []
    for _ in range(count):
        times.append(await call())
        await asyncio.sleep(0.01)  # Idle: the last one's panel has gone out.
    return times


async def busy(calls: Sequence[Callable[[], Awaitable[object]]], seconds: float) -> int:
    """Keeps one of each outstanding, and says how many were made."""
    until, done = time.perf_counter() + seconds, 0

    async def again_and_again(call: Callable[[], Awaitable[object]]) -> None:
        nonlocal done
        while time.perf_counter() < until:
            await call()
            done += 1

    await asyncio.gather(*map(again_and_again, calls))
    return done


async def bare_rate(made: Rig, seconds: float) -> float:
    started = time.perf_counter()
    done = await busy([partial(made.bare_task, row) for row in range(bare.ROWS)], seconds)
    return done / (time.perf_counter() - started)


async def mixed_rate(made: Rig, crowd: Crowd, seconds: float) -> float:
    """Commands a second, until the last panel has been delivered. A refusal does not count."""
    started, before = time.perf_counter(), crowd.tapped.total()
    await busy([partial(crowd.play, party) for party in crowd.parties], seconds)
    await made.settled()
    return (crowd.tapped.total() - before) / (time.perf_counter() - started)


async def speed(size: Size, postgres: Any) -> Figures:
    async with rig(postgres) as made, crowd_at(made) as crowd:
        await made.start_bare_worker()
        await made.aside(open_table, made.hub.database, "chat", True)
        guess, task = changing_mind(made, "chat"), partial(made.bare_task, 0)
        await crowd.grow_to(bare.ROWS)
        await idle_times(guess, 20)
        ours, theirs = [], []
        for _ in range(10):
            ours += await idle_times(guess, size.taps // 10)
            theirs += await idle_times(task, size.taps // 10)
        rates = [  # Alternating, since a shared machine's speed drifts.
            (await bare_rate(made, 2), await mixed_rate(made, crowd, 4))
            for _ in range(size.busy_runs)
        ]
    return {
        "latency_ratio": percentile(ours, 95) / percentile(theirs, 95),
        "latency_p95_ms": 1000 * percentile(ours, 95),
        "throughput_ratio": median(mixed / tasks for tasks, mixed in rates),
        "commands_a_second": median(mixed for _, mixed in rates),
        "bare_tasks_a_second": median(tasks for tasks, _ in rates),
    }
