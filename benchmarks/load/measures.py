"""One function for each figure. docs/performance.md says what each means."""

import asyncio
import itertools
import logging
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import median, quantiles
from typing import Any
from uuid import uuid4

import psutil
from redis.asyncio import Redis

from mysterium_adapters.delivery import leasing
from mysterium_service.pipeline.protocol import WAKE, WAKE_CHANNEL
from tests.harness.service import Service, family
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram
from tests.standins.viewer import until

from .rig import Rig, rig
from .tables import open_table, put_to_sleep

Figures = dict[str, float]

_COLOURS = ("red", "blue", "green", "yellow")
_HOUR = 120  # seconds in which a live table makes its 25 commands


@dataclass(frozen=True)
class Size:
    taps: int
    busy_runs: int
    timers: int  # falling due at 1,000 a minute
    sleeping: int
    live_seconds: float
    live_steps: tuple[int, ...]  # the first that is held is reported
    games: int


FULL = Size(1000, 5, 1000, 100_000, 30, (200, 150, 100, 50), 1000)
QUICK = Size(100, 3, 40, 2000, 5, (200, 100), 0)


def percentile(values: Sequence[float], share: int) -> float:
    return quantiles(values, n=100, method="inclusive")[share - 1]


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


async def timers(size: Size, postgres: Any) -> Figures:
    async with (
        rig(postgres) as made,
        Redis.from_url(made.service.env["MYSTERIUM_REDIS_URL"]) as redis,
    ):
        start, due, late = time.time() + 3 + size.timers * 0.05, {}, []
        for number in range(size.timers):
            at = start + number * 0.06
            place = await asyncio.to_thread(open_table, made.hub.database, str(number), True, at)
            due[place] = at
        async with redis.pubsub(ignore_subscribe_messages=True) as hints:
            await hints.subscribe(WAKE_CHANNEL)
            assert time.time() < start, "the games were not ready in time"
            while due:  # A worker sends its hint just after it commits.
                if hint := await hints.get_message(timeout=1):
                    places = WAKE.validate_json(hint["data"]).places & due.keys()
                    late += [time.time() - due.pop(p) for p in places if time.time() >= start]
    assert min(late) >= 0, "a deadline fired early"
    return {"timer_p99_ms": 1000 * percentile(late, 99)}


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


def live_commands() -> Iterator[tuple[int, str]]:
    """Twenty-five an hour, which draw about ten pictures."""
    for hour in range(3):
        yield from ((0, f"vision {colour} 1") for colour in _COLOURS)
        for change in range(17):
            yield change % 4 + 1, f"guess {2 * hour + 1 + change // 4 % 2}"
        yield from ((player, "ready") for player in range(1, 5))


async def holds(tables: int, seconds: float, postgres: Any) -> Figures | None:
    async with rig(postgres) as made:
        scripts, gap = [live_commands() for _ in range(tables)], _HOUR / 25
        times: list[float] = []

        async def catch_up(number: int) -> None:
            """Tables are spread evenly over the hour."""
            for player, words in itertools.islice(scripts[number], number % 25):
                await made.tap(str(number), player, words)

        async def play(number: int) -> None:
            for at in itertools.count(started + gap * number / tables, gap):
                if at > started + seconds:
                    return
                await asyncio.sleep(at - time.perf_counter())
                await made.tap(str(number), *next(scripts[number]))
                times.append(time.perf_counter() - at)

        for number in range(tables):
            await asyncio.to_thread(open_table, made.hub.database, str(number), guessing=False)
        await asyncio.gather(*map(catch_up, range(tables)))
        await made.settled()
        made.drawing, started = True, time.perf_counter()
        await asyncio.gather(*map(play, range(tables)))
        await made.settled()
        took = time.perf_counter() - started
    if percentile(times, 95) >= 1 or took > seconds + 3:  # Pictures must keep up too.
        return None
    return {
        "live_tables": tables,
        "live_p95_ms": 1000 * percentile(times, 95),
        "live_pictures_an_hour": made.pictures / len(times) * 25,
    }


async def live(size: Size, postgres: Any) -> Figures:
    for tables in size.live_steps:
        if held := await holds(tables, size.live_seconds, postgres):
            return held
    return {"live_tables": 0}


def megabytes(process: Any) -> float:
    return float(sum(member.memory_full_info().pss for member in family(process)) / 1e6)


async def short_games(made: Rig, count: int) -> float:
    """Seconds to play an hour at each of `count` new tables, and end it."""
    script = [*itertools.islice(live_commands(), 8), *((p, "ready") for p in range(1, 5))]

    async def play(chat: str) -> None:
        await asyncio.to_thread(open_table, made.hub.database, chat, guessing=False)
        for player, words in [*script, (0, "end sure")]:
            await made.tap(chat, player, words)

    started = time.perf_counter()
    await asyncio.gather(*(play(uuid4().hex) for _ in range(count)))
    await made.settled()
    return time.perf_counter() - started


async def growth(size: Size, postgres: Any) -> Figures:
    """Memory in the second half of many games, and then a game's cost beside a new service's."""
    if not size.games:
        return {}
    async with rig(postgres) as old:
        memory = []
        for _ in range(10):
            await short_games(old, size.games // 10)
            ours = psutil.Process().memory_full_info().uss / 1e6
            memory.append(ours + megabytes(old.service.processes[0]))
        async with rig(postgres) as new:
            runs = [[await short_games(made, 10) for made in (new, old)] for _ in range(11)]
    return {
        "growth_mb": memory[9] - memory[4],
        "growth_work_ratio": median(later / first for first, later in runs[1:]),
    }


async def idle(_: Size, postgres: Any) -> Figures:
    with tempfile.TemporaryDirectory() as folder, Telegram() as tg, Slack() as slack:
        url = postgres and postgres.new_database()
        with Service(folder, **tg.env, **slack.env, MYSTERIUM_DATABASE_URL=url) as service:
            up = service.start()
            until(lambda: slack.connected)
            return {"idle_mb": megabytes(up)}


MEASURES = {m.__name__: m for m in (speed, timers, dormant, live, growth, idle)}
