"""What the service takes when idle, and whether it grows with the games it has played."""

import asyncio
import tempfile
import time
from statistics import median
from typing import Any
from uuid import uuid4

import psutil

from tests.harness.service import Service, family
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram
from tests.standins.viewer import until

from .figures import Figures, Size
from .rig import Rig, rig
from .tables import open_table


def megabytes(process: Any) -> float:
    return float(sum(member.memory_full_info().pss for member in family(process)) / 1e6)


async def short_games(made: Rig, count: int) -> float:
    """Seconds to play an hour at each of `count` new tables, and end it."""
    script = [(0, f"vision {colour} 1") for colour in ("red", "blue", "green", "yellow")]
    script += [(player, words) for words in ("guess 1", "ready") for player in range(1, 5)]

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
