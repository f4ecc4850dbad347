"""What games cost as they pile up: asleep, finished, and on disk."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from statistics import median
from typing import Any

from mysterium_adapters.delivery import leasing
from mysterium_service.store import games
from mysterium_service.store.database import Database

from . import copies
from .crowd import Party, crowd_at
from .figures import Figures, Size
from .rig import rig
from .speed import changing_mind, idle_times
from .tables import open_table

_FEW, _MANY = 10, 100_000  # finished games

# On SQLite the copying holds the write lock for longer than a lease lasts.
_LEASING = logging.getLogger(leasing.__name__)


async def alternating(calls: Sequence[Callable[[], Awaitable[float]]], size: Size) -> list[Any]:
    """Five runs, each with the median time of every call."""
    return [[median(await idle_times(call, size.taps // 10)) for call in calls] for _ in range(5)]


async def dormant(size: Size, postgres: Any) -> Figures:
    _LEASING.setLevel(logging.ERROR)
    async with rig(postgres) as empty, rig(postgres) as full:
        for made in (empty, full):
            model = await made.aside(open_table, made.hub.database, "chat", True)
            await made.settled()
        await full.aside(copies.put_to_sleep, full.hub.database, model, size.sleeping)
        runs = await alternating([changing_mind(made, "chat") for made in (empty, full)], size)
    return {"dormant_ratio": median(crowded / alone for alone, crowded in runs)}


async def finished(size: Size, postgres: Any) -> Figures:
    """`games`, for someone who has one open and has finished few, or many."""
    _LEASING.setLevel(logging.ERROR)
    async with rig(postgres) as few, rig(postgres) as many:
        for made, count in ((few, _FEW), (many, _MANY)):
            database = made.hub.database
            place = await made.aside(open_table, database, "chat", True)
            await made.tap("chat", 0, "end sure")
            with database.read() as db:
                ended = games.latest_at(db, place)
            assert ended
            await made.aside(copies.finish, database, ended.id, ended.people[0], count - 1)
            await made.aside(open_table, database, "chat", True)
            await made.settled()
        runs = await alternating([partial(m.tap, "chat", 0, "games") for m in (few, many)], size)
    return {
        "games_ratio": median(veteran / novice for novice, veteran in runs),
        "games_ms": 1000 * median(veteran for _, veteran in runs),
    }


def compacted_bytes(database: Database) -> int:
    with database.read() as db:
        if database.is_sqlite:
            db.exec_driver_sql("VACUUM")
            query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        else:
            db.exec_driver_sql("VACUUM FULL")
            query = "SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables"
        return int(db.exec_driver_sql(query).scalar_one())


async def storage(size: Size, postgres: Any) -> Figures:
    """What a whole game leaves behind until it is pruned, from one lobby to the next."""
    async with rig(postgres) as made, crowd_at(made) as crowd:

        async def play(party: Party) -> None:
            while not party.games:
                await crowd.play(party)

        first, *parties = await crowd.grow_to(1 + size.whole_games, midway=False)
        await play(first)  # A table's first row takes a whole page.
        await made.settled()
        crowd.tapped.clear()
        before = await made.aside(compacted_bytes, made.hub.database)
        await asyncio.gather(*map(play, parties))
        await made.settled()
        after = await made.aside(compacted_bytes, made.hub.database)
    return {
        "game_bytes": (after - before) // len(parties),
        "game_commands": crowd.tapped.total() / len(parties),
    }
