"""What every page with a form shares: its frame, its refusals, and letting a visitor in."""

from collections.abc import Awaitable, Callable
from functools import cache, partial
from urllib.parse import parse_qsl
from zoneinfo import available_timezones

from aiohttp import web
from aiohttp.typedefs import Handler

from mysterium_service.chat.catalog import Voice
from mysterium_service.people.person import Person, Sender
from mysterium_service.words import NAME_LENGTH

from ..hub import Hub
from . import limits, paths, visitors
from .guard import Guard
from .visitors import TurnedAwayError
from .words import render, voice_for

View = Callable[[web.Request, Person | None, Voice], Awaitable[web.Response]]

_zones = cache(available_timezones)


class Doors:
    def __init__(self, hub: Hub, guard: Guard) -> None:
        self._settings, self._guard = hub.settings, guard

    def serving(self, view: View) -> Handler:
        return partial(self._serve, view)

    async def read_form(
        self, request: web.Request, person: Person | None, say: Voice
    ) -> tuple[dict[str, str], Sender]:
        self._guard.check_entry(request, limits.ENTRIES, "entries")
        form = await form_in(request)
        name = form.get("name", "").strip() or (person.name if person else say.words("web-guest"))
        handle = person.handle if person else visitors.new_handle()
        zone = form.get("zone") if form.get("zone") in _zones() else None
        return form, Sender(handle, name, locale=say.language, zone=zone)

    async def let_in(self, request: web.Request, person: Person, path: str) -> web.Response:
        response = see(path)
        await self._guard.remember(request, response, person)
        return response

    async def _serve(self, view: View, request: web.Request) -> web.Response:
        person = await self._guard.visitor(request)
        say = voice_for(person, request)
        try:
            response = await view(request, person, say)
        except TurnedAwayError as refusal:
            why = say.words(refusal.message, most=refusal.most, link=self._settings.base_url)
            home = paths.home(self._settings) if person or self._settings.web_on else None
            return page("turned-away", say, refusal.status, why=why, home=home)
        if person and request.method == "GET":  # Every visit renews the cookie.
            await self._guard.remember(request, response, person)
        return response


async def form_in(request: web.Request) -> dict[str, str]:
    return dict(parse_qsl((await request.read()).decode(errors="replace")))


def name_field(person: Person | None, say: Voice) -> dict[str, object]:
    named = person and person.name != say.words("web-guest")
    return {"name": person.name if person and named else "", "name_length": NAME_LENGTH}


def page(name: str, say: Voice, status: int, /, **facts: object) -> web.Response:
    html, headers = render(name, say, **facts), {"Cache-Control": "no-store"}
    return web.Response(text=html, status=status, content_type="text/html", headers=headers)


def see(path: str) -> web.Response:
    return web.Response(status=303, headers={"Location": path})
