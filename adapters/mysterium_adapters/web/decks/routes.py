"""The deck page and its calls. Each change is answered with the whole shelf."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import BaseModel, ConfigDict

from mysterium_service.chat.catalog import Voice
from mysterium_service.deck import editing
from mysterium_service.deck.cards import BUILTIN, CardKind
from mysterium_service.people.person import Person

from ...gateway import Gateway, Shelf
from ...hub import Hub
from .. import calls, limits, paths, visitors
from ..board import pictures
from ..doors import Doors, page, see
from ..feed import Json
from ..guard import AT_TABLE, FRAMED, Guard
from ..sessions import Session
from ..visitors import TurnedAwayError
from ..words import voice_for
from . import access, shown, words
from .uploading import Uploads

_DECK = "{deck:[0-9]{1,15}}"
_PICTURE = "decks/pictures/{picture:[0-9a-f]+}"


@dataclass(frozen=True)
class _Visit:
    """A request from someone who may see this shelf."""

    request: web.Request
    shelf: Shelf
    leads: bool
    say: Voice

    @property
    def deck(self) -> int:
        return int(self.request.match_info["deck"])

    @property
    def card(self) -> str:
        return self.request.match_info["card"]


_Change = Callable[[_Visit], Awaitable[Json | None]]  # It may add to the answer.


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class _Named(_Body):
    name: str


class _Chosen(_Body):
    deck: int | None


class _Reworded(_Body):
    kind: CardKind | None = None
    name: str | None = None
    description: str | None = None


class DeckPage:
    def __init__(self, hub: Hub, gateway: Gateway, guard: Guard, doors: Doors) -> None:
        self._hub, self._gateway, self._guard, self._doors = hub, gateway, guard, doors
        self._uploads = Uploads(hub.settings, guard)

    def room_routes(self) -> list[web.RouteDef]:
        return [
            web.get("/r/{room}/decks", self._doors.serving(self._in_room)),
            web.get(f"/r/{{room}}/{_PICTURE}", self._picture),
            *self._calls("/r/{room}/decks"),
        ]

    def chat_routes(self) -> list[web.RouteDef]:
        return [
            web.get(f"{AT_TABLE}/decks", self._doors.serving(_in_chat)),
            web.get(f"{AT_TABLE}/{{ticket:[0-9a-f]+}}/{_PICTURE}", self._picture),
            *self._calls(f"{AT_TABLE}/decks"),
        ]

    def _calls(self, base: str) -> list[web.RouteDef]:
        def call(change: _Change) -> Handler:
            return calls.for_session(self._guard, partial(self._answer, change), limits.DECK_CALLS)

        upload = calls.for_session(self._guard, self._upload, limits.DECK_CALLS)
        return [
            web.get(f"{base}/opening", call(self._open)),
            web.get(f"{base}/shelf", call(_look)),
            web.post(base, call(self._make)),
            web.put(f"{base}/chosen", call(_choose)),
            web.patch(f"{base}/{_DECK}", call(_rename)),
            web.delete(f"{base}/{_DECK}", call(_remove)),
            web.post(f"{base}/{_DECK}/cards", upload),
            web.patch(f"{base}/{_DECK}/cards/{{card}}", call(_change_card)),
            web.delete(f"{base}/{_DECK}/cards/{{card}}", call(_remove_card)),
        ]

    async def _in_room(
        self, request: web.Request, person: Person | None, say: Voice
    ) -> web.Response:
        """Anyone who is not in it yet is sent to its door."""
        room = await self._hub.read(visitors.find_room, request.match_info["room"])
        if room is None:
            raise TurnedAwayError("web-no-room", 404)
        inside = await self._hub.read(visitors.room_of, person, room.address) if person else None
        if inside is None:
            return see(paths.path_of(room))
        return page("decks", say, 200, mode="room")

    async def _admit(self, request: web.Request, session: Session) -> _Visit:
        hub, person = self._hub, session.person
        place, leads = await hub.read(
            access.of, hub.settings, person, request.match_info, hub.clock()
        )
        return _Visit(request, self._gateway.shelf_at(place), leads, voice_for(person, request))

    async def _answer(self, change: _Change, request: web.Request, session: Session) -> Json:
        visit = await self._admit(request, session)
        more = await change(visit) or {}
        view, place = await visit.shelf.look(), visit.shelf.place
        shelf = shown.shelf(view, place, session, self._hub.settings, visit.say)
        return shelf | {"leads": visit.leads} | more

    async def _open(self, visit: _Visit) -> Json:
        if visit.shelf.place.in_browser:
            await self._hub.write(access.touch, visit.shelf.place, self._hub.clock())
        return {"words": words.for_page(visit.say.language)}

    async def _make(self, visit: _Visit) -> Json:
        self._uploads.check_on()
        made = await visit.shelf.make((await calls.read(visit.request, _Named)).name)
        if visit.shelf.place.options.deck == BUILTIN:
            await visit.shelf.choose(made)
        return {"made": made}

    async def _upload(self, request: web.Request, session: Session) -> web.StreamResponse:
        visit = await self._admit(request, session)
        return await self._uploads.receive(request, session.person, visit.shelf, visit.deck)

    async def _picture(self, request: web.Request) -> web.Response:
        if (session := await self._guard.session(request)) is None:
            raise web.HTTPNotFound
        if not self._guard.within(limits.DECK_PICTURES, "own pictures", session.person.id):
            raise web.HTTPTooManyRequests
        try:
            shelf = (await self._admit(request, session)).shelf
        except TurnedAwayError:
            raise web.HTTPNotFound from None
        if (picture := await shelf.picture(request.match_info["picture"])) is None:
            raise web.HTTPNotFound
        return pictures.response(picture, own=True)


async def _in_chat(_: web.Request, __: Person | None, say: Voice) -> web.Response:
    """The same for every chat and every visitor."""
    response = page("decks", say, 200, mode="chat")
    response.headers.update(FRAMED)
    return response


async def _look(_: _Visit) -> None:
    """The answer is all that it asks for."""


async def _choose(visit: _Visit) -> None:
    await visit.shelf.choose((await calls.read(visit.request, _Chosen)).deck)


async def _rename(visit: _Visit) -> None:
    await visit.shelf.rename(visit.deck, (await calls.read(visit.request, _Named)).name)


async def _remove(visit: _Visit) -> None:
    if not visit.leads:
        raise TurnedAwayError("web-not-your-deck", 403)
    await visit.shelf.remove(visit.deck)


async def _change_card(visit: _Visit) -> None:
    change = partial(editing.reworded, **dict(await calls.read(visit.request, _Reworded)))
    await visit.shelf.change_card(visit.deck, visit.card, change)


async def _remove_card(visit: _Visit) -> None:
    await visit.shelf.remove_card(visit.deck, visit.card)
