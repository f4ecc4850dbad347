"""Watches one account's outbox and replies, and sets lanes going."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from mysterium_service.chat import text
from mysterium_service.chat.panel import REPLY
from mysterium_service.people.namesakes import told_apart
from mysterium_service.pipeline.protocol import Wake
from mysterium_service.store import outbox, people, replies
from mysterium_service.store.database import TRANSIENT

from ..adapter import Account, SlowDownError, TroubleError
from ..hub import Hub
from .lane import Lane

log = logging.getLogger(__name__)

_POLL = 2  # seconds; covers lost hints, and panels held until a set time
_REPLY_TRIES = 3


class Dispatcher:
    def __init__(
        self, hub: Hub, account: Account, leased: Callable[[], bool] = lambda: True
    ) -> None:
        self._hub, self._account, self._leased = hub, account, leased
        self._lanes: dict[int, Lane] = {}
        self._replies = asyncio.Event()
        self._after_replies = set[int]()  # places with news
        self._tasks: asyncio.TaskGroup | None = None

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as self._tasks:
                self._tasks.create_task(self._poll())
                await self._answer(self._tasks)
        finally:
            self._tasks = None

    def wake(self, wake: Wake) -> None:
        """Answers go first, since a button spins until it has its own."""
        if wake.replies:
            self._replies.set()
            self._after_replies |= wake.places
        else:
            self._tell(wake.places)

    def _tell(self, places: set[int]) -> None:
        """Start a lane for each, or tell the one that runs."""
        for place in places:
            if place in self._lanes:
                self._lanes[place].news.set()
            elif self._tasks:
                with suppress(RuntimeError):  # The group is already shutting down.
                    self._tasks.create_task(self._drive(place))
                    self._lanes[place] = Lane(self._hub, self._account, place, self._leased)

    async def _drive(self, place: int) -> None:
        try:
            await self._lanes[place].run()
        except TRANSIENT:
            log.warning("cannot read the outbox", extra={"place": place})
        except Exception:
            log.exception("cannot deliver to a chat", extra={"place": place})
        finally:
            del self._lanes[place]

    async def _poll(self) -> NoReturn:
        hub, name = self._hub, self._account.name
        while True:
            with suppress(*TRANSIENT):
                waiting = await hub.read(outbox.places_waiting, name, hub.clock())
                self.wake(Wake(name, set(waiting), replies=True))
            await asyncio.sleep(_POLL)

    async def _answer(self, tasks: asyncio.TaskGroup) -> NoReturn:
        """Each is sent before it is deleted, so that no tap waits for that commit."""
        hub, sent = self._hub, set[int]()
        while True:
            await self._replies.wait()
            self._replies.clear()
            places, self._after_replies = self._after_replies, set()
            with suppress(*TRANSIENT):
                waiting = await hub.read(replies.waiting, self._account.name, hub.clock())
                new = {number: body for number, body in waiting.items() if number not in sent}
                sent = set(waiting)
                for body in filter(None, new.values()):
                    tasks.create_task(send_reply(hub, self._account, body))
                if new:
                    tasks.create_task(hub.jot(replies.delete, new))
            self._tell(places)


async def send_reply(hub: Hub, account: Account, body: str) -> None:
    """A reply is worth little once late, so it is not kept: the panels tell the truth."""
    try:
        reply = REPLY.validate_json(body)
        named = set(text.people_in(reply.text))
        known = told_apart(await hub.read(people.load, {*named, *reply.namesakes})) if named else {}
        for attempt in range(1, _REPLY_TRIES + 1):
            try:
                return await account.reply(reply, known)
            except SlowDownError as error:
                await asyncio.sleep(error.seconds)
            except TroubleError:
                await asyncio.sleep(attempt / 2)
    except Exception as error:
        log.info("a reply was not delivered: %r", error)
