"""Delivers to one chat. Each has its own lane, so a slow one delays no other."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import Connection

from mysterium_service.chat.panel import Panel
from mysterium_service.pipeline import submit
from mysterium_service.store import outbox
from mysterium_service.store.database import TRANSIENT
from mysterium_service.store.outbox import Item
from mysterium_service.tables.signals import Cause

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
from . import letters, overflow, refusals
from .turns import Turns

log = logging.getLogger(__name__)

_PATIENCE = 60  # seconds of faults that should pass, after which the game is paused
_LONGEST_WAIT = 15
_STRIKES = 3  # tries of a panel that fails for no known cause


class Lane:
    def __init__(
        self, hub: Hub, account: Account, place: int, leased: Callable[[], bool] = lambda: True
    ) -> None:
        self._hub, self._account, self._place, self._leased = hub, account, place, leased
        self._platform = metrics.platform(account.name)
        self._failing_since: float | None = None
        self._report_at: float | None = None
        self._strikes = Counter[int]()  # by item
        self._turns = Turns()
        self.news = asyncio.Event()

    async def run(self) -> None:
        """Returns when nothing is left to deliver."""
        hub = self._hub
        while True:
            if self.news.is_set():
                self._turns.start_over()
            self.news.clear()
            self._turns.now = asyncio.get_running_loop().time()
            work = await hub.read(
                letters.load, self._place, self._account, hub.clock(), hub.painter, self._turns
            )
            for item in work.needless:
                await self._hub.jot(outbox.delivered, item, None)
            for wanted in work.overdue:
                await self._hub.insist(overflow.divert, self._place, wanted, hub.clock())
            if not (work.next or work.last or work.overdue):
                await self._wait_for_room()
            if not self._leased():  # After a freeze, an old edit would undo another's newer one.
                return
            if work.next and work.unready:
                await self._give_up(*work.next, Cause.OUR_FAULT, "")
                continue
            done = work.next is None or await self._attempt(*work.next)
            if done and work.last and not self.news.is_set():
                return

    async def _wait_for_room(self) -> None:
        with suppress(TimeoutError):  # News may bring something more urgent.
            async with asyncio.timeout(
                min(self._turns.wait(asyncio.get_running_loop().time()), overflow.PATIENCE / 2)
            ):
                await self.news.wait()
        self._turns.start_over()

    async def _attempt(self, item: Item, letter: Letter) -> bool:
        """Says whether the item has been dealt with."""
        if letter.panel.receipt:
            await self._hub.submit(self._acknowledge, item, letter.panel)
            return True
        if item.ref and self._account.shows(letter, item.ref):
            await self._hub.jot(outbox.delivered, item, item.ref)
            return True
        if wait := self._account.claim(replace(letter, ref=item.ref), editing=item.ref is not None):
            self._turns.put_off(item, asyncio.get_running_loop().time() + wait)
            return False
        self._turns.start_over()
        try:
            ref = await self._send(item, letter)
        except Exception as error:
            metrics.DELIVERIES.labels(self._platform, type(error).__name__).inc()
            await self._recover(error, item, letter)
            return False
        metrics.DELIVERIES.labels(self._platform, "delivered").inc()
        self._failing_since = self._report_at = None
        del self._strikes[item.id]
        self._turns.served(item)
        await self._hub.jot(outbox.delivered, item, ref)
        return True

    async def _send(self, item: Item, letter: Letter) -> str:
        with metrics.SENDING.labels(self._platform).time():
            if item.ref is None:
                return await self._account.post(refusals.simpler(letter, self._strikes[item.id]))
            await self._account.edit(letter, item.ref)
            return item.ref

    async def _recover(self, error: Exception, item: Item, letter: Letter) -> None:
        about = {"place": self._place}
        match error:
            case MovedError():
                pass
            case SlowDownError():
                log.info("asked to wait %s s", error.seconds, extra=about)
                await self._keep_trying(item, letter, "too many requests", error.seconds)
            case TroubleError():
                log.warning("cannot deliver yet: %s", error, extra=about)
                await self._keep_trying(item, letter, str(error))
            case _ if isinstance(error, TRANSIENT):
                log.warning("cannot use the database", extra=about)
                await asyncio.sleep(1)
            case CutOffError():
                log.warning("a chat takes no messages: %s", error, extra=about)
                await self._give_up(item, letter, error.cause, str(error))
            case MessageGoneError() if item.ref:
                await self._hub.insist(outbox.lost, item.id)
            case RejectedError() | MessageGoneError():
                log.error("a panel was refused: %s", error, extra=about)
                await self._strike(item, letter, Cause.UNKNOWN, str(error))
            case _:
                log.error("cannot deliver a panel", exc_info=error, extra=about)
                await self._strike(item, letter, Cause.OUR_FAULT, "")

    async def _keep_trying(
        self, item: Item, letter: Letter, said: str, wait: float | None = None
    ) -> None:
        now = asyncio.get_running_loop().time()
        self._failing_since = self._failing_since or now
        pause = min(0.25 + (now - self._failing_since) / 2, _LONGEST_WAIT) if wait is None else wait
        # While the whole platform is away, every clock waits anyway.
        if self._report_at is None or not self._account.in_touch:
            self._report_at = now + _PATIENCE
        if now + pause > self._report_at:
            self._report_at = None
            if item.ref is None:
                facts = letter.place, letter.panel, Cause.FAILING, said, self._hub.clock()
                await self._hub.submit(refusals.report, *facts)
            elif wait is None:
                await self._hub.insist(outbox.lost, item.id)
        await asyncio.sleep(pause)

    async def _strike(self, item: Item, letter: Letter, cause: Cause, said: str) -> None:
        self._strikes[item.id] += 1
        if (strikes := self._strikes[item.id]) < _STRIKES:
            await asyncio.sleep(strikes / self._hub.settings.rate_factor)
        elif item.ref:  # What cannot be edited may still be posted.
            del self._strikes[item.id]
            await self._hub.insist(outbox.lost, item.id)
        else:
            await self._give_up(item, letter, cause, said)

    async def _give_up(self, item: Item, letter: Letter, cause: Cause, said: str) -> None:
        del self._strikes[item.id]
        await self._hub.submit(refusals.refused, item, letter, cause, said, self._hub.clock())

    def _acknowledge(self, db: Connection, item: Item, panel: Panel) -> list[int]:
        assert panel.receipt
        # The stream comes first, as in a worker, or the two could deadlock.
        streams = submit.signal(db, self._place, panel.receipt, self._hub.clock())
        outbox.delivered(db, item, None)
        return streams
