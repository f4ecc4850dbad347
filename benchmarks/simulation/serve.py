"""The real adapters' process, with the real browser adapter, started again whenever it dies."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from unittest.mock import patch

from aiohttp import web

from mysterium_adapters import server
from mysterium_adapters.adapter import SetupError
from mysterium_adapters.hub import Hub
from mysterium_adapters.web.adapter import WebAdapter
from mysterium_service.settings import Settings

from .accounts import ChatAdapter
from .machine.loop import Process
from .platforms import Platform
from .world import SITE, World

_START = 0.2, 3  # seconds that it takes, at least and at most


class Serve:
    def __init__(self, world: World, platforms: Sequence[Platform]) -> None:
        self._world, self._platforms = world, platforms
        # Not validated, which would read the environment.
        self._settings = Settings.model_construct(public_url=SITE, web=True)
        self._process = Process("serve")
        self._stopping = asyncio.Event()

    @contextmanager
    def installed(self) -> Iterator[None]:
        async def bind(runner: web.AppRunner, *_: object) -> None:
            assert runner.server
            self._world.port.listen(runner.server)

        with patch.object(server, "_bind", bind):
            yield

    async def supervise(self) -> None:
        world = self._world
        while True:
            world.trace.step("serve starts")
            self._process, self._stopping = Process("serve"), asyncio.Event()
            ended = asyncio.Event()
            self._process.on_death.append(ended.set)
            self._process.spawn(self._serve())
            await ended.wait()
            await asyncio.sleep(world.faults.chance.uniform(*_START))

    def stop(self) -> None:
        """In good order, as for an upgrade."""
        self._stopping.set()

    def kill(self) -> None:
        self._process.kill()

    async def _serve(self) -> None:
        world, process = self._world, self._process
        try:
            hub = Hub(self._settings, world.database, "redis://", world.loop.wall)
            adapters = WebAdapter(hub), ChatAdapter(hub, world, self._platforms)
            with suppress(SetupError):
                async with server.serving(hub, adapters):
                    await self._stopping.wait()
                    world.port.close()
        except Exception as error:
            world.audit.logs.raised("serve failed", error)
        finally:
            process.kill()
