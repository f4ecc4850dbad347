"""How many live tables one service holds, and what a command costs at that load."""

import asyncio
import itertools
import sys
import time
from functools import partial
from random import Random
from typing import Any

from . import costs
from .crowd import Crowd, Party, crowd_at
from .figures import Figures, Size, percentile
from .rig import Rig, rig
from .search import most_held

_GAP = 120 / 25  # seconds between a table's commands
_FIRST = 300  # tables
_WARM_UP = 30  # seconds, at half that
_LATE, _MAY_BE_LATE = 1, 0.05  # seconds, and the share of answers
_MAY_LAG = 0.1  # of a trial's length, for its last panels and pictures


async def paced(crowd: Crowd, parties: list[Party], seconds: float) -> list[float]:
    """Each answer's time, from when its tap was due. It stops early once too many are late."""
    times: list[float] = []
    started, chance = time.perf_counter(), Random(len(parties))
    spare = _MAY_BE_LATE * len(parties) * seconds / _GAP

    async def play(party: Party, first: float) -> None:
        nonlocal spare
        for at in itertools.count(started + first, _GAP):
            if at > started + seconds:
                return
            await asyncio.sleep(at - time.perf_counter())
            if spare < 0:
                return
            await crowd.play(party)
            times.append(time.perf_counter() - at)
            spare -= times[-1] >= _LATE

    await asyncio.gather(*(play(party, chance.uniform(0, _GAP)) for party in parties))
    return times


async def holds(
    made: Rig, crowd: Crowd, seconds: float, postgres: Any, tables: int
) -> Figures | None:
    made.drawing = False
    parties = await crowd.grow_to(tables)
    made.drawing = True
    if not made.calls["pictures"]:  # Else the first trial alone would pay for sizing the cards.
        await paced(crowd, parties[: tables // 2], _WARM_UP)
        await made.settled()
    before, started = costs.used(made, postgres), time.perf_counter()
    times = await paced(crowd, parties, seconds)
    if (p95 := percentile(times, 95)) >= _LATE:
        made.drawing = False  # It has failed, so the backlog need not be drawn.
    await made.settled()
    lag = max(0, time.perf_counter() - started - seconds)
    each = {k: (v - before[k]) / len(times) for k, v in costs.used(made, postgres).items()}
    print(f"{tables} live tables: p95 {p95:.2f} s, panels {lag:.1f} s behind", file=sys.stderr)
    if p95 >= _LATE or lag > seconds * _MAY_LAG:
        return None
    return {
        "live_tables": tables,
        "live_p95_ms": 1000 * p95,
        "live_pictures_an_hour": 25 * each["pictures"],
    } | {f"command_{name}": cost for name, cost in each.items()}


async def live(size: Size, postgres: Any) -> Figures:
    async with rig(postgres) as made, crowd_at(made) as crowd:
        trial = partial(holds, made, crowd, size.live_seconds, postgres)
        return await most_held(trial, _FIRST, size) or {"live_tables": 0}
