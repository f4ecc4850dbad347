"""How fast taps are answered: alone, in a crowd, and beside many sleeping games."""

import asyncio
import itertools
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from statistics import median
from typing import Any

from mysterium_adapters.delivery import leasing

from .figures import Figures, Size, percentile
from .rig import Rig, rig
from .tables import open_table, put_to_sleep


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


async def rate(calls: Sequence[Callable[[], Awaitable[float]]], seconds: float) -> float:
    started, done = time.perf_counter(), 0

    async def again_and_again(call: Callable[[], Awaitable[float]]) -> None:
        nonlocal done
        while time.perf_counter() < started + seconds:
            await call()
            done += 1

    await asyncio.gather(*map(again_and_again, calls))
    return done / (time.perf_counter() - started)


async def speed(size: Size, postgres: Any) -> Figures:
    async with rig(postgres) as made:
        await made.start_bare_worker()
        chats = [f"chat {number}" for number in range(200)]
        for chat in chats:
            await asyncio.to_thread(open_table, made.hub.database, chat, guessing=True)
        await made.settled()
        guesses = [changing_mind(made, chat) for chat in chats]
        tasks = [lambda row=row: made.bare_task(row) for row in range(200)]
        await idle_times(guesses[0], 20)
        ours, theirs = [], []
        for _ in range(10):
            ours += await idle_times(guesses[0], size.taps // 10)
            theirs += await idle_times(tasks[0], size.taps // 10)
        rates = []
        for _ in range(size.busy_runs):  # Alternating, since a shared machine's speed drifts.
            rates.append((await rate(tasks, 2), await rate(guesses, 4)))
            await made.settled()
    return {
        "latency_ratio": percentile(ours, 95) / percentile(theirs, 95),
        "latency_p95_ms": 1000 * percentile(ours, 95),
        "throughput_ratio": median(busy / bare for bare, busy in rates),
        "commands_a_second": median(busy for _, busy in rates),
    }


async def dormant(size: Size, postgres: Any) -> Figures:
    # On SQLite the copying holds the write lock for longer than a lease lasts.
    logging.getLogger(leasing.__name__).setLevel(logging.ERROR)
    async with rig(postgres) as empty, rig(postgres) as full:
        for made in (empty, full):
            model = open_table(made.hub.database, "chat", guessing=True)
            await made.settled()
        await asyncio.to_thread(put_to_sleep, full.hub.database, model, size.sleeping)
        guesses = [changing_mind(made, "chat") for made in (empty, full)]
        runs = [[median(await idle_times(g, size.taps // 10)) for g in guesses] for _ in range(5)]
    return {"dormant_ratio": median(crowded / alone for alone, crowded in runs)}
