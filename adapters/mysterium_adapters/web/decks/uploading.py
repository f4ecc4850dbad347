"""Turns an upload into cards, and tells the page of each. No byte of it is decoded here."""

import asyncio
import json
import logging
import secrets
from collections import Counter
from collections.abc import AsyncGenerator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, contextmanager
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from aiohttp import web
from pydantic import BaseModel, Field, ValidationError

from mysterium_service.chat.catalog import Voice
from mysterium_service.deck import upload
from mysterium_service.deck.apart import apart
from mysterium_service.deck.cards import Card, CardKind
from mysterium_service.deck.faults import DeckError, Finding
from mysterium_service.deck.names import OWN
from mysterium_service.engine.refusal import Refusal
from mysterium_service.people.person import Person
from mysterium_service.settings import Settings
from mysterium_service.words import tidy_name

from ...gateway import TRANSIENT, Shelf
from .. import calls, limits
from ..feed import Json
from ..guard import Guard
from ..visitors import TurnedAwayError
from ..words import voice_for
from . import shown
from .receiving import received

log = logging.getLogger(__name__)

T = TypeVar("T")

_FILE_LENGTH = 80
_REMARKS = 20  # of each sort, on one zip
# The last keeps nginx from holding the lines back.
_STREAMED = {
    "Content-Type": "application/x-ndjson",
    "Cache-Control": "no-store",
    "X-Accel-Buffering": "no",
}


class _Wish(BaseModel):
    file: str = Field("?", max_length=1000)
    kind: CardKind = "character"
    page: str | None = Field(None, max_length=20)
    replaces: str | None = None


@dataclass(frozen=True)
class _Upload:
    wish: _Wish
    path: Path
    shelf: Shelf
    deck: int
    address: str
    say: Voice


class Uploads:
    def __init__(self, settings: Settings, guard: Guard) -> None:
        self._settings, self._guard = settings, guard
        # One picture at a time, so that memory is bounded and uploads take turns.
        self._decoder = ThreadPoolExecutor(1, "uploads")
        self._busy = Counter[tuple[str, object]]()

    def check_on(self) -> None:
        if not self._settings.uploads:
            raise TurnedAwayError("web-uploads-off", 403)

    async def receive(
        self, request: web.Request, person: Person, shelf: Shelf, deck: int
    ) -> web.StreamResponse:
        self.check_on()
        try:
            wish = _Wish.model_validate(dict(request.query))
        except ValidationError:
            raise TurnedAwayError("scene-unreadable", 400) from None
        address, say = self._guard.address(request), voice_for(person, request)
        with self._turn(person, address):
            await shelf.check_space(deck, 0 if wish.replaces else 1)
            self._count(address)
            async with received(request, tidy_name(wish.file, _FILE_LENGTH)) as path:
                lines = self._lines(_Upload(wish, path, shelf, deck, address, say))
                return await _streamed(request, lines)

    @contextmanager
    def _turn(self, person: Person, address: str) -> Iterator[None]:
        shares = {
            ("person", person.id): limits.UPLOADS_A_PERSON,
            ("address", address): limits.UPLOADS_AN_ADDRESS,
            ("all", None): limits.UPLOADS,
        }
        if any(self._busy[who] >= most for who, most in shares.items()):
            raise TurnedAwayError("web-uploads-busy", 429)
        self._busy += Counter(shares.keys())
        try:
            yield
        finally:
            self._busy -= Counter(shares.keys())

    def _count(self, address: str) -> None:
        if not self._guard.within(limits.UPLOADED, "uploaded", address):
            raise Refusal("too-many-uploads", most=limits.UPLOADED[0])

    async def _lines(self, sent: _Upload) -> AsyncGenerator[Json, None]:
        wish, say = sent.wish, sent.say
        try:
            found = await self._apart(
                wish.file, partial(upload.contents, sent.path, wish.file, wish.page)
            )
        except DeckError as error:
            for fault in error.faults[:_REMARKS]:
                yield {"problem": _worded(say, fault)}
            return
        if found.doubt:
            yield {"doubt": [*map(asdict, found.doubt)]}
            return
        if wish.replaces and len(found.photos) > 1:
            yield {"problem": say.words("web-one-picture")}
            return
        yield {"total": len(found.photos)}
        for sort, remarks in (("problem", found.faults), ("note", found.notes)):
            for remark in remarks[:_REMARKS]:
                yield {sort: _worded(say, remark)}
            if len(remarks) > _REMARKS:
                yield {sort: say.words("web-more-remarks", more=len(remarks) - _REMARKS)}
        for number, photo in enumerate(found.photos):
            try:
                if number:  # The first was counted on arrival.
                    self._count(sent.address)
                yield await self._add(sent, photo)
            except Refusal as refusal:  # Nor would any other be taken.
                why, left = calls.worded(say, refusal), len(found.photos) - number
                yield {"problem": say.words("web-not-added", why=why, file=photo.file, left=left)}
                return

    async def _add(self, sent: _Upload, photo: upload.Photo) -> Json:
        sent.path.touch()  # So that it is not taken for one that was left behind.
        try:
            picture = await self._apart(photo.file, partial(upload.picture, sent.path, photo))
        except DeckError as error:
            return {"problem": _worded(sent.say, error.faults[0]), "counts": True}
        replaces = sent.wish.replaces
        card = Card(
            replaces or f"{OWN}{secrets.token_hex(5)}",
            photo.kind or sent.wish.kind,
            photo.name,
            photo.description,
            photo.things,
            picture.colours,
            builtin=False,
        )
        try:
            added = await sent.shelf.put_card(sent.deck, card, picture.data, bool(replaces))
        except Refusal as refusal:
            if refusal.reason != "same-picture":
                raise
            return {"note": calls.worded(sent.say, refusal, file=photo.file), "counts": True}
        return {"card": shown.card(added)}

    async def _apart(self, name: str, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._decoder.submit(apart, name, work))


async def _streamed(request: web.Request, lines: AsyncGenerator[Json, None]) -> web.StreamResponse:
    """However it is cut short, what has been added stays. The page then offers to try again."""
    response = web.StreamResponse(headers=_STREAMED)
    try:
        await response.prepare(request)
        async with aclosing(lines):
            async for line in lines:
                await response.write(json.dumps(line).encode() + b"\n")
        await response.write(b'{"done": true}\n')
    except ConnectionError:
        pass
    except (OSError, *TRANSIENT) as error:
        log.error("an upload was cut short: %s", str(error).splitlines()[0])
    return response


def _worded(say: Voice, fault: Finding) -> str:
    if not fault.sort:
        return fault
    file = tidy_name(fault.where, _FILE_LENGTH)
    return say.words(f"upload-{fault.sort}", file=file, **fault.facts)
