"""How late deadlines are."""

import asyncio
import time
from typing import Any

from redis.asyncio import Redis

from mysterium_service.pipeline.protocol import WAKE, WAKE_CHANNEL

from .figures import Figures, Size, percentile
from .rig import rig
from .tables import open_table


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
