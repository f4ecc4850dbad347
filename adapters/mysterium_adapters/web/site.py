"""The front page and its rooms: all that a visitor needs no link from a chat for."""

import secrets

from aiohttp import web

from mysterium_service.chat import buttons, parser
from mysterium_service.chat.catalog import Voice
from mysterium_service.chat.commands import Command, Verb
from mysterium_service.engine.rules import HOURS, Difficulty
from mysterium_service.people.person import Person
from mysterium_service.place import Place
from mysterium_service.words import tidy_name

from ..gateway import Gateway
from ..hub import Hub
from . import limits, paths, visitors
from .board import pictures
from .doors import Doors, name_field, page, see
from .guard import Guard
from .incoming import Receiver
from .visitors import TurnedAwayError

_FIRST_COMMANDS = ("solo", "solo ghost", "new", "join")  # what a form's buttons stand for


class Site:
    def __init__(
        self, hub: Hub, gateway: Gateway, guard: Guard, doors: Doors, receiver: Receiver
    ) -> None:
        self._hub, self._gateway, self._guard = hub, gateway, guard
        self._doors, self._receiver = doors, receiver

    def routes(self) -> list[web.RouteDef]:
        serving = self._doors.serving
        return [
            web.get("/", serving(self._front)),
            web.get("/solo", serving(self._solo)),
            web.get("/r/{room}", serving(self._room)),
            web.post("/solo", serving(self._play_solo)),
            web.post("/rooms", serving(self._open_room)),
            web.post("/r/{room}", serving(self._join_room)),
        ]

    async def _front(self, _: web.Request, person: Person | None, say: Voice) -> web.Response:
        pictures.prepare()
        mine = await self._gateway.games_of(person.handle) if person else None
        games = paths.listed(mine)
        seated = {game.address for _, game in games}
        rooms = await self._hub.read(visitors.other_rooms, person, seated) if person else []
        facts = {
            "games": games,
            "events": await self._gateway.events_of(person.id)
            if person and self._hub.settings.site
            else [],
            "rooms": rooms,
            "has_solo": any(game.solo for _, game in games),
            "hours": HOURS,
            "difficulties": Difficulty,
            "title_length": limits.TITLE_LENGTH,
        }
        return page("front", say, 200, **facts, **name_field(person, say))

    async def _solo(self, request: web.Request, person: Person | None, say: Voice) -> web.Response:
        return _game(request, say, None) if person else see("/")

    async def _room(self, request: web.Request, person: Person | None, say: Voice) -> web.Response:
        room = await self._hub.read(visitors.find_room, request.match_info["room"])
        if room is None:
            raise TurnedAwayError("web-no-room", 404)
        inside = await self._hub.read(visitors.room_of, person, room.address) if person else None
        if inside:
            return _game(request, say, room)
        return page("invitation", say, 200, title=room.title, **name_field(person, say))

    async def _play_solo(
        self, request: web.Request, person: Person | None, say: Voice
    ) -> web.Response:
        form, sender = await self._doors.read_form(request, person, say)
        difficulty = form.get("difficulty", Difficulty.EASY.value)
        if difficulty not in list(Difficulty):
            raise TurnedAwayError("web-no-such-difficulty", 400)
        person = await self._hub.write(visitors.meet, sender, self._hub.clock())
        return await self._let_in(request, form, person, None, difficulty)

    async def _open_room(
        self, request: web.Request, person: Person | None, say: Voice
    ) -> web.Response:
        form, sender = await self._doors.read_form(request, person, say)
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
        form, sender = await self._doors.read_form(request, person, say)
        key = request.match_info["room"]
        entered = await self._hub.write(visitors.join_room, sender, key, self._hub.clock())
        return await self._let_in(request, form, *entered)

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
            await self._receiver.from_door(person, room, command)
        return await self._doors.let_in(request, person, paths.path_of(room))


def _game(request: web.Request, say: Voice, room: Place | None) -> web.Response:
    """The board, or the same game as text."""
    facts = {
        "title": room.title if room else say.words("solo-game"),
        "mode": "room" if room else "solo",
        "talk_length": limits.TALK_LENGTH,
    }
    if request.query.get("view") != "text":
        return page("board", say, 200, **facts)
    end = buttons.encode(Command(Verb.END))  # A tap is asked to confirm, and a typed command not.
    return page("chat", say, 200, board=paths.path_of(room), end=end, **facts)
