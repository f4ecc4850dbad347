"""The screen that is shared on a call. Its link is its key."""

from hmac import compare_digest

from aiohttp import web

from mysterium_service.chat.catalog import Voice
from mysterium_service.chat.event_viewer import voice
from mysterium_service.people.person import Person

from ..calls import for_anyone
from ..doors import Doors, page
from ..guard import Guard
from ..visitors import TurnedAwayError
from .live import AT_EVENT, Live

_SCREEN = f"{AT_EVENT}/screen/{{key}}"


class SharedScreen:
    def __init__(self, guard: Guard, doors: Doors, live: Live) -> None:
        self._guard, self._doors, self._live = guard, doors, live

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get(_SCREEN, self._doors.serving(self._page)),
            web.get(f"{_SCREEN}/news", for_anyone(self._guard, self._news)),
        ]

    async def _page(self, request: web.Request, _: Person | None, __: Voice) -> web.Response:
        say, html = await self._shown(request)
        return page("event/screen", say, 200, live=html)

    async def _news(self, request: web.Request) -> web.Response:
        _, html = await self._shown(request)
        return self._live.news(request, html)

    async def _shown(self, request: web.Request) -> tuple[Voice, str]:
        """In the event's language, whoever looks."""
        self._live.count_look(request)
        reading = await self._live.reading(request.match_info["event"])
        key = request.match_info["key"].encode(errors="replace")
        if not (reading and reading.key and compare_digest(key, reading.key.encode())):
            raise TurnedAwayError("screen-no-event", 404)
        say = voice(reading.view.event)
        return say, reading.html(say)
