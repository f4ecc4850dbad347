import asyncio
import threading
import time

import pytest

from mysterium_adapters.adapter import SetupError
from mysterium_adapters.delivery.leasing import LeaseHolder
from mysterium_adapters.hub import Hub
from mysterium_adapters.server import serving
from mysterium_service.settings import Settings


class Quiet:
    """An adapter, and its one account."""

    name, in_touch = "quiet", True

    def __init__(self):
        self.held = asyncio.Event()

    async def accounts(self):
        return [self]

    async def listen(self):
        self.held.set()
        await asyncio.Future()


def test_a_lease_does_not_wait_behind_a_crowds_commands(database, redis):
    async def run():
        hub, account = Hub(Settings(), database, redis.url, time.time), Quiet()
        served = threading.Event()
        writers = hub._commits._thread if database.is_sqlite else hub._threads
        for _ in range(50):  # Busy, but with no lock that the lease would need too.
            writers.submit(served.wait)
        crowd = asyncio.gather(*(hub.write(lambda _: None) for _ in range(50)))
        leasing = asyncio.create_task(LeaseHolder(hub, [account]).run())
        try:
            async with asyncio.timeout(30):
                await account.held.wait()
            assert not crowd.done()
        finally:
            served.set()
            leasing.cancel()
            await asyncio.gather(crowd, leasing, return_exceptions=True)
            await hub.close()

    asyncio.run(run())


def test_adapters_that_never_started_are_closed_too(database):
    closed = []

    class Unreachable:
        async def start(self, _):
            raise SetupError("Cannot reach it")

        async def close(self):
            closed.append(self)

    async def run():
        async with serving(Hub(Settings(), database, "unix:///unused", time.time), adapters):
            pass

    adapters = [Unreachable(), Unreachable()]
    with pytest.raises(SetupError):
        asyncio.run(run())

    assert closed == adapters[::-1]
