"""The pages, and the forms that let a visitor in."""

import secrets
from collections.abc import Awaitable, Callable
from functools import cache, partial
from urllib.parse import parse_qsl
from zoneinfo import available_timezones

from aiohttp import web

from mysterium_service.chat import buttons, parser
from mysterium_service.chat.catalog import Voice
from mysterium_service.chat.commands import Command, Verb
from mysterium_service.engine.rules import HOURS, Difficulty
from mysterium_service.people.person import Person, Sender
from mysterium_service.place import Place
from mysterium_service.words import NAME_LENGTH, tidy_name

from ..gateway import Gateway
from ..hub import Hub
from . import limits, visitors
from .board import pictures
from .guard import Guard
from .incoming import Receiver
from .visitors import TurnedAwayError
from .words import render, voice_for

View = Callable[[web.Request, Person | None, Voice], Awaitable[web.Response]]

_FIRST_COMMANDS = ("solo", "solo ghost", "new", "join")  # what a form's buttons stand for

_zones = cache(available_timezones)


class Site:
    def __init__(self, hub: Hub, gateway: Gateway, guard: Guard, receiver: Receiver) -> None:
        self._hub, self._guard, self._receiver = hub, guard, receiver
        self._gateway = gateway

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/", partial(self._serve, self._front)),
            web.get("/solo", partial(self._serve, self._solo)),
            web.get("/r/{room}", partial(self._serve, self._room)),
            web.post("/solo", partial(self._serve, self._play_solo)),
            web.post("/rooms", partial(self._serve, self._open_room)),
            web.post("/r/{room}", partial(self._serve, self._join_room)),
        ]

    async def _serve(self, view: View, request: web.Request) -> web.Response:
        person = await self._guard.visitor(request)
        say = voice_for(person, request)
        try:
            response = await view(request, person, say)
        except TurnedAwayError as refusal:
            why = say.words(refusal.message, most=refusal.most, link=self._hub.settings.base_url)
            return _page("turned-away", say, refusal.status, why=why)
        if person and request.method == "GET":  # Every visit renews the cookie.
            await self._guard.remember(request, response, person)
        return response

    async def _front(self, _: web.Request, person: Person | None, say: Voice) -> web.Response:
        pictures.prepare()
        mine = await self._gateway.games_of(person.handle) if person else None
        games = sorted(mine.games if mine else (), key=lambda game: not game.waits_on_me)
        seated = {game.address for game in games}
        rooms = await self._hub.read(visitors.other_rooms, person, seated) if person else []
        facts = {
            "games": games,
            "rooms": rooms,
            "hours": HOURS,
            "difficulties": Difficulty,
            "title_length": limits.TITLE_LENGTH,
        }
        return _page("front", say, 200, **facts, **_name_field(person, say))

    async def _solo(self, request: web.Request, person: Person | None, say: Voice) -> web.Response:
        return _game(request, say, None) if person else _see("/")

    async def _room(self, request: web.Request, person: Person | None, say: Voice) -> web.Response:
        room = await self._hub.read(visitors.find_room, request.match_info["room"])
        if room is None:
            raise TurnedAwayError("web-no-room", 404)
        inside = await self._hub.read(visitors.room_of, person, room.address) if person else None
        if inside:
            return _game(request, say, room)
        return _page("invitation", say, 200, title=room.title, **_name_field(person, say))

    async def _play_solo(
        self, request: web.Request, person: Person | None, say: Voice
    ) -> web.Response:
        form, sender = await self._read_form(request, person, say)
        difficulty = form.get("difficulty", Difficulty.EASY.value)
        if difficulty not in list(Difficulty):
            raise TurnedAwayError("web-no-such-difficulty", 400)
        person = await self._hub.write(visitors.meet, sender, self._hub.clock())
        return await self._let_in(request, form, person, None, difficulty)

    async def _open_room(
        self, request: web.Request, person: Person | None, say: Voice
    ) -> web.Response:
        form, sender = await self._read_form(request, person, say)
        if not self._guard.within(limits.ROOMS_OPENED, "rooms", self._guard.address(request)):
            raise TurnedAwayError("web-too-many-rooms-here", 429, limits.ROOMS_OPENED[0])
        # Never after its opener, whose name must not outlast them.
        title = form.get("title", "").strip() or say.card(secrets.choice(say.deck.visions))
        title = tidy_name(title, limits.TITLE_LENGTH)
        entered = await self._hub.write(visitors.open_room, sender, title, self._hub.clock())
        return await self._let_in(request, form, *entered)

    async def _join_room(
        self, request: web.Request, person: Person | None, say: Voice
    ) -> web.Response:
        form, sender = await self._read_form(request, person, say)
        key = request.match_info["room"]
        entered = await self._hub.write(visitors.join_room, sender, key, self._hub.clock())
        return await self._let_in(request, form, *entered)

    async def _read_form(
        self, request: web.Request, person: Person | None, say: Voice
    ) -> tuple[dict[str, str], Sender]:
        if not self._guard.from_our_page(request):
            raise TurnedAwayError("web-wrong-site", 403)
        if not self._guard.within(limits.ENTRIES, "entries", self._guard.address(request)):
            raise TurnedAwayError("web-too-fast", 429)
        form = dict(parse_qsl((await request.read()).decode(errors="replace")))
        name = form.get("name", "").strip() or (person.name if person else say.words("web-guest"))
        handle = person.handle if person else visitors.new_handle()
        zone = form.get("zone") if form.get("zone") in _zones() else None
        return form, Sender(handle, name, locale=say.language, zone=zone)

    async def _let_in(
        self,
        request: web.Request,
        form: dict[str, str],
        person: Person,
        room: Place | None,
        *words: str,
    ) -> web.Response:
        """`words` follow the command that the form's button stands for."""
        first = form.get("then", "")
        if first in _FIRST_COMMANDS and (command := parser.parse(" ".join((first, *words)))):
            key = f"door-{secrets.token_hex(8)}"
            await self._receiver.command(person, room, command, key, "door", board=True)
        response = _see(visitors.path_of(room))
        await self._guard.remember(request, response, person)
        return response


def _name_field(person: Person | None, say: Voice) -> dict[str, object]:
    named = person and person.name != say.words("web-guest")
    return {"name": person.name if person and named else "", "name_length": NAME_LENGTH}


def _game(request: web.Request, say: Voice, room: Place | None) -> web.Response:
    """The board, or the same game as text."""
    facts = {
        "title": room.title if room else say.words("solo-game"),
        "mode": "room" if room else "solo",
        "talk_length": limits.TALK_LENGTH,
    }
    if request.query.get("view") != "text":
        return _page("board", say, 200, **facts)
    end = buttons.encode(Command(Verb.END))  # A tap is asked to confirm, and a typed command not.
    return _page("chat", say, 200, board=visitors.path_of(room), end=end, **facts)


def _page(name: str, say: Voice, status: int, /, **facts: object) -> web.Response:
    html, headers = render(name, say, **facts), {"Cache-Control": "no-store"}
    return web.Response(text=html, status=status, content_type="text/html", headers=headers)


def _see(path: str) -> web.Response:
    return web.Response(status=303, headers={"Location": path})
