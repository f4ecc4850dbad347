"""A person's browsers: the list of them, and the code that adds one."""

from aiohttp import web
from pydantic import BaseModel, Field

from mysterium_service.chat.catalog import Voice
from mysterium_service.engine.rules import HOURS
from mysterium_service.people.person import Person

from ..gateway import Gateway
from ..hub import Hub
from . import calls, limits, paths, qr, sessions
from .changes import Changes
from .doors import Doors, page, see
from .feed import Json
from .guard import COOKIE, Guard
from .sessions import Session
from .visitors import TurnedAwayError


class _Entered(BaseModel):
    code: str = Field(max_length=100)
    held: str = Field("", max_length=200)  # the token that the page has had so far


class _Wanted(BaseModel):
    page: str = Field(pattern=r"^/(solo|r/[0-9a-f]{32}|t/[0-9]{1,15})$")


class Devices:
    def __init__(
        self, hub: Hub, gateway: Gateway, guard: Guard, doors: Doors, changes: Changes
    ) -> None:
        self._hub, self._gateway, self._guard = hub, gateway, guard
        self._doors, self._changes = doors, changes

    def routes(self) -> list[web.RouteDef]:
        guard, serving = self._guard, self._doors.serving
        return [
            web.get("/home", serving(self._home)),
            web.get("/code", serving(self._code_page)),
            web.post("/code", calls.for_anyone(guard, self._exchange)),
            web.get("/me/devices", calls.for_session(guard, self._list)),
            web.post("/me/devices", calls.for_session(guard, self._new_code)),
            web.delete("/me/devices/{id:[0-9]{1,15}}", calls.for_session(guard, self._sign_out)),
        ]

    async def _home(self, request: web.Request, person: Person | None, say: Voice) -> web.Response:
        """Where the installed app starts. With the front page shut, it has a guest's games."""
        if self._hub.settings.web_on:
            return see("/")
        mine = await self._gateway.games_of(person.handle) if person else None
        events = await self._gateway.events_of(person.id) if person else []
        if not (events or (mine and mine.games)):
            return await self._code_page(request, person, say)
        return page("home", say, 200, games=paths.listed(mine), events=events, hours=HOURS)

    async def _code_page(self, _: web.Request, person: Person | None, say: Voice) -> web.Response:
        return page("code", say, 200, playing_as=person and person.name)

    async def _exchange(self, request: web.Request) -> web.Response:
        hub, entered = self._hub, await calls.read(request, _Entered)
        secret = sessions.as_made(entered.code)
        typed = len(secret) <= sessions.TYPED_LENGTH
        rate, name = (limits.GUESSES, "guesses") if typed else (limits.ENTRIES, "entries")
        self._guard.check_entry(request, rate, name)
        browser = request.headers.get("User-Agent", ""), request.cookies.get(COOKIE, "")
        now_in = await hub.write(sessions.exchange, secret, *browser, entered.held, hub.clock())
        if now_in is None:
            raise TurnedAwayError("web-bad-code" if typed else "web-spent-link", 403)
        if not now_in.person.in_browser:
            return calls.answer({"page": now_in.page, "token": now_in.token})
        response = calls.answer({"page": paths.by_cookie(now_in.page)})
        self._guard.set_cookie(request, response, now_in.token)
        return response

    async def _list(self, _: web.Request, session: Session) -> Json:
        found = await self._hub.read(sessions.devices, session.person.id, self._hub.clock())
        each = ({"id": d.session, "name": d.name, "seenAt": d.seen_at} for d in found)
        return {"devices": [*each], "this": session.id}

    async def _new_code(self, request: web.Request, session: Session) -> Json:
        hub, wanted, now = self._hub, await calls.read(request, _Wanted), self._hub.clock()
        code = await hub.write(sessions.new_code, session.person.id, wanted.page, now)
        address = f"{self._guard.origin(request)}/code"
        drawn = qr.outline(f"{address}#code={code}")
        return {"code": code, "address": address, "qr": drawn, "until": now + limits.CODE_LIFE}

    async def _sign_out(self, request: web.Request, session: Session) -> Json:
        other = int(request.match_info["id"])
        await self._hub.write(sessions.sign_out, session.person.id, other)
        await self._changes.announce(other, "ended")  # Its open pages find out at once.
        return await self._list(request, session)
