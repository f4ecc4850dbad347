"""A guest's way into an event: its link's door, and the page on which they wait for their table."""

from aiohttp import web

from mysterium_service.chat.catalog import Voice
from mysterium_service.chat.commands import SURE, Command, Verb
from mysterium_service.engine.refusal import Refusal
from mysterium_service.people.person import Person
from mysterium_service.views.event_pages import Attendance, ScreenView

from ...gateway import Gateway
from ...hub import Hub
from .. import chat_tables, limits, paths, visitors
from ..board import pictures
from ..calls import for_anyone
from ..doors import Doors, form_in, name_field, page, see
from ..guard import Guard
from ..incoming import Receiver
from ..visitors import TurnedAwayError
from ..words import render, voice_for
from . import errands, waiting
from .live import AT_EVENT, Live

_LINK = f"{AT_EVENT}/guest/{{key}}"
_WISHES = ("join", "ghost", "here", "leave", "again")  # what the page's buttons stand for
_AT_THE_DOOR = {
    "guest-link-void": ("attend-link-void", 404),
    "guest-removed": ("attend-removed", 403),
    "too-many-guests": ("attend-too-many", 403),
    "event-full": ("refused-event-full", 403),
    "event-over": ("refused-event-over", 410),
}


class Guests:
    def __init__(
        self, hub: Hub, gateway: Gateway, guard: Guard, doors: Doors, receiver: Receiver, live: Live
    ) -> None:
        self._hub, self._gateway, self._guard = hub, gateway, guard
        self._doors, self._receiver, self._live = doors, receiver, live

    def routes(self) -> list[web.RouteDef]:
        serving = self._doors.serving
        return [
            web.get(_LINK, serving(self._door)),
            web.post(_LINK, serving(self._come_in)),
            web.get(AT_EVENT, serving(self._page)),
            web.post(AT_EVENT, serving(self._wish)),
            web.get(f"{AT_EVENT}/news", for_anyone(self._guard, self._news)),
        ]

    async def _door(self, request: web.Request, person: Person | None, say: Voice) -> web.Response:
        self._live.count_look(request)
        if await self._has_come(request, person):
            return see(_own_page(request))
        view = await self._invited(request, person)
        facts = {"event": view.event, "chat": view.chat.title}
        length = waiting.length_of(view.event, say)
        return page("event/door", say, 200, length=length, **facts, **name_field(person, say))

    async def _come_in(
        self, request: web.Request, person: Person | None, say: Voice
    ) -> web.Response:
        _, sender = await self._doors.read_form(request, person, say)
        if await self._has_come(request, person):
            return see(_own_page(request))
        view = await self._invited(request, person)
        person = await self._hub.write(visitors.meet, sender, self._hub.clock())
        entering = Command(Verb.EVENT, ("enter", request.match_info["key"]), view.event.id)
        await self._receiver.from_door(person, view.chat, entering, view.event.id)
        return await self._doors.let_in(request, person, _own_page(request))

    async def _page(self, request: web.Request, person: Person | None, say: Voice) -> web.Response:
        html, board = await self._shown(request, person, say)
        pictures.prepare()
        return see(board) if board else page("event/guest", say, 200, live=html)

    async def _news(self, request: web.Request) -> web.Response:
        person = await self._guard.visitor(request)
        html, board = await self._shown(request, person, voice_for(person, request))
        return self._live.news(request, html, go=board)

    async def _wish(self, request: web.Request, person: Person | None, say: Voice) -> web.Response:
        if not self._guard.from_our_page(request):
            raise TurnedAwayError("web-wrong-site", 403)
        if person is None:
            raise TurnedAwayError("attend-stranger", 404)
        if not self._guard.within(limits.CALLS, "calls", person.id):
            raise TurnedAwayError("web-too-fast", 429)
        form = await form_in(request)
        if (wish := form.get("then")) == "forget":
            await self._receiver.from_door(person, None, Command(Verb.FORGETME, (SURE,)))
            return page("turned-away", say, 200, why=say.words("board-forgotten"), home=None)
        mine = await self._attendance(request, person)
        if not (mine and mine.is_guest):
            raise TurnedAwayError("attend-stranger", 404)
        if wish not in _WISHES:
            raise TurnedAwayError("scene-unreadable", 400)
        words = (wish, mine.table.game) if wish == "again" and mine.table else (wish,)
        if mine.event.steering:  # Else it is over, which the page is about to say.
            command = Command(Verb.EVENT, words, mine.event.id)
            await self._receiver.from_door(person, mine.chat, command, mine.event.id)
        return see(_own_page(request))

    async def _shown(
        self, request: web.Request, person: Person | None, say: Voice
    ) -> tuple[str, str | None]:
        """Their page, and the board to go to if a game has begun that they did not come from."""
        self._live.count_look(request)
        hub, event = self._hub, request.match_info["event"]
        if person is None:
            raise TurnedAwayError("attend-stranger", 404)
        # This first: a command that is applied between the reads then shows twice, not never.
        errand = await hub.read(errands.latest, person, event, hub.clock())
        mine = await self._attendance(request, person)
        if not (mine and (mine.is_guest or errand.pending or errand.refusal)):
            raise TurnedAwayError("attend-stranger", 404)
        reading = await self._live.reading(event) if mine.is_guest else None
        facts = waiting.facts(mine, errand, say) | {"standings": reading and reading.html(say)}
        table = mine.table
        called = table and table.playing and table.game != request.query.get("from")
        board = paths.own_board(table.place) if table and called else None
        return render("event/waiting", say, **facts), board

    async def _attendance(self, request: web.Request, person: Person) -> Attendance | None:
        mine = await self._gateway.attendance(request.match_info["event"], person.id)
        if mine is None or not chat_tables.is_served(self._hub.settings, mine.chat):
            return None
        if mine.barred:
            raise TurnedAwayError("attend-removed", 403)
        return mine

    async def _has_come(self, request: web.Request, person: Person | None) -> bool:
        """The link then leads them back even once it is off, since it is all that they have."""
        mine = await self._attendance(request, person) if person else None
        return bool(mine and mine.is_guest)

    async def _invited(self, request: web.Request, person: Person | None) -> ScreenView:
        event, key = request.match_info["event"], request.match_info["key"]
        try:
            if (reading := await self._live.reading(event)) is None:
                raise Refusal("guest-link-void")
            await self._gateway.check_invited(event, person.id if person else None, key)
        except Refusal as refusal:
            most = refusal.facts.get("most", 0)
            assert isinstance(most, int)
            raise TurnedAwayError(*_AT_THE_DOOR[refusal.reason], most) from None
        return reading.view


def _own_page(request: web.Request) -> str:
    return paths.of_event(request.match_info["event"])
