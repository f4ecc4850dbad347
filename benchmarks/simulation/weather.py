"""The faults that come with time and not with a step, and the lulls in which hours go by."""

import asyncio
from collections.abc import Sequence

from mysterium_service.pace.calendar import DAY, HOUR, MINUTE

from .platforms import Platform
from .serve import Serve
from .workers import Workers
from .world import World

_LULL = 0.02  # its odds, each second
_LULLS = {20: 10, MINUTE: 10, 4 * MINUTE: 6, 20 * MINUTE: 1.5, 5 * HOUR: 0.6, 2 * DAY: 0.3}
_STEPS = {3: 3, 15: 4, 2 * MINUTE: 3, HOUR: 1, DAY: 0.2}  # at most so many seconds: how often
_LONGEST_AWAY = 25  # seconds that are lived through; the clock skips the rest of a long outage


class Weather:
    def __init__(
        self, world: World, workers: Workers, serve: Serve, platforms: Sequence[Platform]
    ) -> None:
        self._world, self._workers, self._serve, self._platforms = world, workers, serve, platforms
        self._chance = world.chance("weather")

    async def run(self) -> None:
        while self._world.faults.left:
            await asyncio.sleep(self._chance.expovariate(1))
            self._draw()
            if self._chance.random() < _LULL:
                await self.lull(self._some(_LULLS))

    async def lull(self, seconds: float) -> None:
        """Time passes with nobody playing and nothing amiss, without living each heartbeat."""
        world = self._world
        while not world.scheduler.idle:  # A job that waits has read the clock already.
            await asyncio.sleep(self._chance.uniform(0.01, 0.1))
        world.trace.step(f"a lull of {seconds:.0f} s")
        world.loop.wall_ahead += seconds
        world.audit.beat_through(seconds)

    def _draw(self) -> None:
        world, falls = self._world, self._world.faults.falls
        until = world.loop.now + self._chance.uniform(1, _LONGEST_AWAY)
        if falls("clock steps forward"):
            self._step(self._some(_STEPS))
        if falls("clock steps back"):
            self._step(-self._some(_STEPS))
        if falls("platform is away"):
            platform = self._chance.choice(self._platforms)
            platform.away_until = max(platform.away_until, until)
            world.audit.clocks.unheard(platform.name, until)
        if falls("database is away"):
            world.database.away_until = until
        if falls("Redis is wiped"):
            world.broker.wipe()
        if falls("serve is restarted"):
            self._serve.stop()
        if falls("workers are killed"):
            self._workers.kill()
            world.loop.call_at(until, self._workers.start)
        if falls("everything is down"):
            self._workers.kill()
            self._serve.kill()
            world.broker.wipe()
            self._step(self._some(_LULLS))
            world.loop.call_later(self._chance.uniform(0, 5), self._workers.start)

    def _step(self, seconds: float) -> None:
        world = self._world
        world.trace.step(f"the clock steps by {seconds:.3f} s")
        world.loop.wall_ahead += seconds
        world.audit.clocks.stepped_at = world.loop.now

    def _some(self, lengths: dict[int, float]) -> float:
        (most,) = self._chance.choices([*lengths], [*lengths.values()])
        return most * self._chance.uniform(0.3, 1)
