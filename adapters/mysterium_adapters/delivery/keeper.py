"""Holds the leases of accounts, and listens and delivers for those that it holds."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from uuid import uuid4

from mysterium_service.pipeline import presence
from mysterium_service.pipeline.wire import WAKE, WAKE_CHANNEL
from mysterium_service.store import leases
from mysterium_service.store.database import TRANSIENT

from ..adapter import Account, Adapter
from ..hub import Hub
from .courier import Courier

log = logging.getLogger(__name__)

_LEASE = 8  # seconds; how long an account is idle after its process is killed


@dataclass
class _Held:
    account: Account
    courier: Courier
    task: asyncio.Task[None]
    until: float


class Keeper:
    def __init__(self, hub: Hub, adapters: Sequence[Adapter]) -> None:
        self._hub, self._adapters = hub, adapters
        self._owner = uuid4().hex
        self._held: dict[str, _Held] = {}
        hub.bells.on(WAKE_CHANNEL, self._wake)

    async def run(self) -> None:
        try:
            while True:
                try:
                    async with asyncio.timeout(_LEASE / 2):
                        await self._renew()
                except (*TRANSIENT, TimeoutError):
                    log.warning("cannot use the database, so the clocks wait")
                except Exception:
                    log.exception("cannot renew the leases")
                # Stop before another process may start.
                soon = self._hub.clock() + presence.BEAT
                await self._drop([name for name, held in self._held.items() if held.until < soon])
                await asyncio.sleep(presence.BEAT)
        finally:
            names = list(self._held)
            await self._drop(names)
            with suppress(*TRANSIENT):
                for name in names:
                    await self._hub.express.write(leases.give_up, name, self._owner)

    async def _renew(self) -> None:
        hub = self._hub
        accounts = {a.name: a for adapter in self._adapters for a in await adapter.accounts()}
        await self._drop(
            [n for n, h in self._held.items() if h.task.done() or accounts.get(n) is not h.account]
        )
        for name, account in accounts.items():
            now = hub.clock()
            if not await hub.express.write(leases.hold, name, self._owner, now, now + _LEASE):
                await self._drop([name])
                continue
            if name not in self._held:
                courier = Courier(hub, account)
                task = asyncio.create_task(_serve(account, courier))
                self._held[name] = _Held(account, courier, task, 0)
            self._held[name].until = now + _LEASE
            if account.in_touch:
                await hub.express.submit(presence.in_touch, name, hub.clock())

    async def _drop(self, names: list[str]) -> None:
        tasks = [self._held.pop(name).task for name in names if name in self._held]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _wake(self, message: bytes) -> None:
        wake = WAKE.validate_json(message)
        if held := self._held.get(wake.account):
            held.courier.wake(wake)


async def _serve(account: Account, courier: Courier) -> None:
    try:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(account.listen())
            tasks.create_task(courier.run())
    except Exception:
        log.exception("an account stopped, and will start again", extra={"account": account.name})
