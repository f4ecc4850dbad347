"""How an event's pages stay up to date: each asks every few seconds, and all share one reading.

That needs no connection to be kept, and its timing tells nothing of a secret move.
"""

import asyncio
from dataclasses import dataclass, field
from hashlib import blake2b

from aiohttp import web

from mysterium_service.chat.catalog import Voice
from mysterium_service.views.event_pages import ScreenView

from ...gateway import TRANSIENT, Gateway
from ...hub import Hub
from .. import calls, chat_tables, limits
from ..guard import Guard
from ..visitors import TurnedAwayError
from .standings import standings

AT_EVENT = "/e/{event:[0-9a-z]{1,20}}"


@dataclass(frozen=True)
class Reading:
    key: str | None  # in the link to its screen
    view: ScreenView
    _drawn: dict[str, str] = field(default_factory=dict)  # by language

    def html(self, say: Voice) -> str:
        if say.language not in self._drawn:
            self._drawn[say.language] = standings(self.view, say)
        return self._drawn[say.language]


class Live:
    def __init__(self, hub: Hub, gateway: Gateway, guard: Guard) -> None:
        self._hub, self._gateway, self._guard = hub, gateway, guard
        self._second = 0
        self._readings: dict[str, asyncio.Task[Reading | None]] = {}  # begun in that second

    def count_look(self, request: web.Request) -> None:
        if not self._guard.within(limits.LOOKS, "looks", self._guard.address(request)):
            raise TurnedAwayError("web-too-fast", 429)

    async def reading(self, event: str) -> Reading | None:
        """However many look at an event, it is read once a second at most."""
        if (second := int(self._hub.clock())) != self._second:
            self._second, self._readings = second, {}
        if event not in self._readings:
            self._readings[event] = asyncio.create_task(self._read(event))
        try:
            return await asyncio.shield(self._readings[event])
        except TRANSIENT:
            raise TurnedAwayError("web-no-line", 503) from None

    def news(self, request: web.Request, html: str, **more: object) -> web.Response:
        """As static/event/live.js reads it. What the page has already is not sent again."""
        version = blake2b(html.encode(errors="replace"), digest_size=8).hexdigest()
        changed = {} if request.query.get("seen") == version else {"html": html}
        return calls.answer({"version": version, "now": self._hub.clock(), **changed, **more})

    async def _read(self, event: str) -> Reading | None:
        found = await self._gateway.screen_of(event)
        if found is None or not chat_tables.is_served(self._hub.settings, found.view.chat):
            return None
        return Reading(*found)
