"""Routes that the page's scripts call. They speak JSON, and a refusal is a `problem` in words."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import BaseModel, ValidationError

from mysterium_service.chat.catalog import Voice
from mysterium_service.engine.refusal import Refusal
from mysterium_service.people.person import Person

from . import limits
from .feed import Json
from .guard import Guard
from .sessions import Session
from .visitors import TurnedAwayError
from .words import voice_for

Model = TypeVar("Model", bound=BaseModel)


def for_anyone(guard: Guard, handle: Handler) -> Handler:
    async def handler(request: web.Request) -> web.StreamResponse:
        try:
            return await handle(request)
        except TurnedAwayError as refusal:
            return _refused(guard, request, None, refusal)

    return handler


def for_session(
    guard: Guard,
    handle: Callable[[web.Request, Session], Awaitable[Json | web.StreamResponse]],
    rate: tuple[int, int] = limits.CALLS,
) -> Handler:
    async def handler(request: web.Request) -> web.StreamResponse:
        session = await guard.session(request)
        try:
            if request.method != "GET" and not guard.from_our_page(request):
                raise TurnedAwayError("web-wrong-site", 403)
            if session is None:
                raise TurnedAwayError("web-signed-out", 401)
            if not guard.within(rate, f"calls {rate}", session.person.id):
                raise TurnedAwayError("web-too-fast", 429)
            result = await handle(request, session)
            return result if isinstance(result, web.StreamResponse) else answer(result)
        except TurnedAwayError as refusal:
            return _refused(guard, request, session.person if session else None, refusal)
        except Refusal as refusal:
            say = voice_for(session.person if session else None, request)
            return answer({"problem": worded(say, refusal)}, 409)

    return handler


async def read(request: web.Request, model: type[Model]) -> Model:
    try:
        return model.model_validate_json(await request.read())
    except ValidationError:
        raise TurnedAwayError("scene-unreadable", 400) from None


def answer(body: Json, status: int = 200) -> web.Response:
    return web.json_response(body, status=status, headers={"Cache-Control": "no-store"})


def worded(say: Voice, refusal: Refusal, **facts: object) -> str:
    return say.words(f"refused-{refusal.reason}", **refusal.facts, **facts)


def _refused(
    guard: Guard, request: web.Request, person: Person | None, refusal: TurnedAwayError
) -> web.Response:
    say, link = voice_for(person, request), guard.origin(request)
    why = say.words(refusal.message, most=refusal.most, link=link)
    return answer({"problem": why}, refusal.status)
