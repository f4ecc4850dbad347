"""Delivers to one chat. Each has its own lane, so a slow one delays no other."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import Connection

from mysterium_service.chat.entries import News
from mysterium_service.chat.panel import Panel
from mysterium_service.pipeline import submit
from mysterium_service.store import outbox, people
from mysterium_service.store.database import TRANSIENT
from mysterium_service.store.outbox import Item
from mysterium_service.store.places import Place

from .. import metrics
from ..adapter import (
    Account,
    CutOffError,
    Letter,
    MessageGoneError,
    MovedError,
    RejectedError,
    SlowDownError,
    TroubleError,
)
from ..hub import Hub
from . import letters

log = logging.getLogger(__name__)

_PATIENCE = 30  # seconds of failures, after which the hourglass no longer waits for its visions
_LONGEST_WAIT = 15
_FAULTS = 3  # of our own, such as a picture that cannot be drawn, before a panel is dropped


class Lane:
    def __init__(self, hub: Hub, account: Account, place: int) -> None:
        self._hub, self._account, self._place = hub, account, place
        self._platform = metrics.platform(account.name)
        self._failing_since: float | None = None
        self._faults = 0
        self.news = asyncio.Event()

    async def run(self) -> None:
        """Returns when nothing is left to deliver."""
        hub = self._hub
        while True:
            self.news.clear()
            work = await hub.read(
                letters.load, self._place, self._account.name, hub.clock(), hub.painter
            )
            for item in work.needless:
                await self._record(outbox.delivered, item, None)
            done = work.next is None or await self._attempt(*work.next)
            if self._failing_since and time.monotonic() - self._failing_since > _PATIENCE:
                for item, panel in work.receipts:
                    await hub.submit(self._acknowledge, item, panel)
            if done and work.last and not self.news.is_set():
                return

    async def _attempt(self, item: Item, letter: Letter) -> bool:
        """Says whether the item has been dealt with."""
        if letter.panel.receipt:
            await self._hub.submit(self._acknowledge, item, letter.panel)
            return True
        if item.ref and self._account.shows(letter, item.ref):
            await self._record(outbox.delivered, item, item.ref)
            return True
        if wait := self._account.claim(replace(letter, ref=item.ref), editing=item.ref is not None):
            with suppress(TimeoutError):  # News may bring something more urgent.
                await asyncio.wait_for(self.news.wait(), wait)
            return False
        try:
            ref = await self._send(item, letter)
        except Exception as error:
            metrics.DELIVERIES.labels(self._platform, type(error).__name__).inc()
            await self._recover(error, item, letter.place)
            return False
        metrics.DELIVERIES.labels(self._platform, "delivered").inc()
        self._failing_since, self._faults = None, 0
        await self._record(outbox.delivered, item, ref)
        return True

    async def _send(self, item: Item, letter: Letter) -> str:
        with metrics.SENDING.labels(self._platform).time():
            if item.ref is None:
                return await self._account.post(letter)
            await self._account.edit(letter, item.ref)
            return item.ref

    async def _recover(self, error: Exception, item: Item, place: Place) -> None:
        about = {"place": self._place}
        match error:
            case MovedError():
                pass
            case SlowDownError():
                log.info("asked to wait %s s", error.seconds, extra=about)
                await asyncio.sleep(error.seconds)
            case MessageGoneError():
                await self._record(outbox.lost, item.id)
            case CutOffError():
                log.info("a chat takes no messages: %s", error, extra=about)
                await self._hub.submit(self._cut_off, place)
            case _ if isinstance(error, (TroubleError, *TRANSIENT)):
                log.warning("cannot deliver yet: %s", error, extra=about)
                self._failing_since = self._failing_since or time.monotonic()
                failing = time.monotonic() - self._failing_since
                await asyncio.sleep(min(0.25 + failing / 2, _LONGEST_WAIT))
            case _:
                log.error("cannot deliver a panel", exc_info=error, extra=about)
                self._faults += 1
                if isinstance(error, RejectedError) or self._faults >= _FAULTS:
                    self._faults = 0
                    await self._record(outbox.delivered, item, item.ref)

    async def _record(self, work: Callable[..., None], *arguments: object) -> None:
        """Outlasts a database that is away: to give up would be to post the message twice."""
        while True:
            try:
                return await self._hub.write(work, *arguments)
            except TRANSIENT:
                await asyncio.sleep(1)

    def _acknowledge(self, db: Connection, item: Item, panel: Panel) -> list[int]:
        assert panel.receipt
        # The stream comes first, as in a worker, or the two could deadlock.
        streams = submit.signal(db, self._place, panel.receipt, self._hub.clock())
        outbox.delivered(db, item, None)
        return streams

    def _cut_off(self, db: Connection, place: Place) -> list[int]:
        now = self._hub.clock()
        if not place.private:
            streams = submit.signal(db, place.id, News("cut-off"), now)
        else:
            person = people.find(db, place.account, place.address)
            streams = submit.reachable(db, person, False, now) if person else []
        outbox.clear(db, place.id)
        return streams
