"""How many live tables one service holds."""

import asyncio
import itertools
import time
from collections.abc import Iterator
from typing import Any

from .figures import Figures, Size, percentile
from .rig import rig
from .search import most_held
from .tables import open_table

_COLOURS = ("red", "blue", "green", "yellow")
_HOUR = 120  # seconds in which a live table makes its 25 commands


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
    held = await most_held(lambda tables: holds(tables, size.live_seconds, postgres), 300, size)
    return held or {"live_tables": 0}
