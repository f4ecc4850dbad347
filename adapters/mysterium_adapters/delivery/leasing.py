"""Holds the leases of accounts, and listens and delivers for those that it holds."""

import asyncio
import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from uuid import uuid4

from sqlalchemy import Connection

from mysterium_service.pipeline import presence
from mysterium_service.pipeline.presence import LEASE
from mysterium_service.pipeline.protocol import WAKE, WAKE_CHANNEL
from mysterium_service.store import leases
from mysterium_service.store.database import TRANSIENT

from ..adapter import Account, Adapter
from ..hub import Hub
from .dispatcher import Dispatcher

log = logging.getLogger(__name__)


@dataclass
class _Held:
    account: Account
    dispatcher: Dispatcher
    task: asyncio.Task[None]
    until: float  # by the monotonic clock, which nobody sets


class LeaseHolder:
    def __init__(self, hub: Hub, adapters: Sequence[Adapter]) -> None:
        self._hub, self._adapters = hub, adapters
        self._owner = uuid4().hex
        self._held: dict[str, _Held] = {}
        self._rivals: dict[str, tuple[float, float]] = {}  # a lease's end, and since when
        hub.pubsub.subscribe(WAKE_CHANNEL, self._wake)

    async def run(self) -> None:
        try:
            while True:
                try:
                    async with asyncio.timeout(LEASE / 2):
                        await self._renew()
                except (*TRANSIENT, TimeoutError):
                    log.warning("cannot use the database, so the clocks wait")
                except Exception:
                    log.exception("cannot renew the leases")
                # Stop before another process may start.
                soon = time.monotonic() + presence.BEAT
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
            asked = time.monotonic()
            if not await hub.express.write(self._hold, name):
                await self._drop([name])
                continue
            if name not in self._held:
                dispatcher = Dispatcher(hub, account, partial(self._lasts, name))
                task = asyncio.create_task(_serve(account, dispatcher))
                self._held[name] = _Held(account, dispatcher, task, 0)
            self._held[name].until = asked + LEASE
            if account.in_touch:
                await hub.express.write(presence.in_touch, name, hub.clock())

    def _lasts(self, name: str) -> bool:
        return name in self._held and time.monotonic() < self._held[name].until

    def _hold(self, db: Connection, name: str) -> bool:
        """A lease that stands still is dead, though a clock set back shows it still running."""
        now, (end, since) = self._hub.clock(), self._rivals.get(name, (None, 0))
        dead = end if time.monotonic() - since > LEASE else None
        if leases.hold(db, name, self._owner, now, now + LEASE, dead):
            return True
        if (latest := leases.ends(db)[name]) != end:
            self._rivals[name] = latest, time.monotonic()
        return False

    async def _drop(self, names: list[str]) -> None:
        tasks = [self._held.pop(name).task for name in names if name in self._held]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _wake(self, message: bytes) -> None:
        wake = WAKE.validate_json(message)
        if held := self._held.get(wake.account):
            held.dispatcher.wake(wake)


async def _serve(account: Account, dispatcher: Dispatcher) -> None:
    try:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(account.listen())
            tasks.create_task(dispatcher.run())
    except Exception:
        log.exception("an account stopped, and will start again", extra={"account": account.name})
