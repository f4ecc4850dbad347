"""A page's connection: news goes out, and moves come in."""

import asyncio
import time
from collections import Counter
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import ValidationError

from mysterium_service.people.person import Person
from mysterium_service.place import Place

from .. import open_files
from ..gateway import TRANSIENT, Gateway
from ..hub import Hub
from . import limits, visitors
from .account import Changes
from .feed import Feed, Json
from .guard import Guard
from .incoming import Frame, Receiver
from .messages import Cursor
from .visitors import ShutOutError, TurnedAwayError
from .words import voice_for

# Why a page is sent away. After any other code it connects again.
SHUT_OUT, FORGOTTEN, CROWDED = 4001, 4002, 4003

_POLL = 3  # seconds; covers a lost hint
_BEAT = 10  # seconds of silence, after which a page is told that the line is alive
_GOODBYE = 2  # seconds


class Sockets:
    def __init__(
        self, hub: Hub, gateway: Gateway, guard: Guard, changes: Changes, receiver: Receiver
    ) -> None:
        self._hub, self._guard, self._changes, self._receiver = hub, guard, changes, receiver
        self._gateway = gateway
        self._open: dict[web.WebSocketResponse, asyncio.Transport | None] = {}
        self._pages = Counter[int | str]()  # by person, and by network address
        self._most = most_pages()

    async def handle(self, request: web.Request) -> web.StreamResponse:
        if not self._guard.from_our_page(request):
            raise web.HTTPForbidden(text="Only the game's own page may connect.\n")
        person, key = await self._guard.visitor(request), request.match_info.get("room")
        room = await self._hub.read(visitors.room_of, person, key) if person and key else None
        # A browser cannot read why a handshake failed, so refusals are close codes.
        socket = web.WebSocketResponse(
            timeout=1, heartbeat=2 * _BEAT, max_msg_size=limits.FRAME_BYTES, compress=False
        )
        await socket.prepare(request)
        address, transport = self._guard.address(request), request.transport
        if person is None or (key and room is None):
            await _close(socket, transport, SHUT_OUT)
        elif not self._has_room_for(person, address):
            await _close(socket, transport, CROWDED)
        else:
            self._open[socket] = transport
            self._pages.update([person.id, address])
            try:
                await _close(socket, transport, await self._converse(socket, person, room))
            finally:
                del self._open[socket]
                self._pages -= Counter([person.id, address])
        return socket

    async def close(self, _: web.Application) -> None:
        pages = self._open.items()
        await asyncio.gather(*(_close(*page, WSCloseCode.SERVICE_RESTART) for page in pages))

    def _has_room_for(self, person: Person, address: str) -> bool:
        return (
            len(self._open) < self._most
            and self._pages[address] < self._most * limits.PAGES_AN_ADDRESS
            and self._pages[person.id] < limits.PAGES_A_PERSON
            and self._guard.within(limits.CONNECTIONS, "connections", person.id)
        )

    async def _converse(
        self, socket: web.WebSocketResponse, person: Person, room: Place | None
    ) -> int:
        """Returns the code to close with."""
        jobs = [
            asyncio.create_task(self._tell(socket, person, room)),
            asyncio.create_task(self._hear(socket, person, room)),
        ]
        try:
            done, _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
            return done.pop().result()
        except ShutOutError:
            return SHUT_OUT if await self._gateway.person(person.handle) else FORGOTTEN
        except (*TRANSIENT, ConnectionError):
            return WSCloseCode.TRY_AGAIN_LATER
        finally:
            for job in jobs:
                job.cancel()
            await asyncio.gather(*jobs, return_exceptions=True)

    async def _tell(self, socket: web.WebSocketResponse, person: Person, room: Place | None) -> int:
        cursor, feed = Cursor(person, room), Feed(person, self._hub.painter)
        hub, told_at = self._hub, time.monotonic()
        with self._changes.watch(cursor.places) as changed:
            await hub.write(visitors.touch, cursor.places, hub.clock())
            while True:
                changed.clear()
                news = await hub.read(cursor.news, hub.clock())
                if news or time.monotonic() - told_at > _BEAT:
                    frame = feed.frame(news) if news else {"type": "beat"}
                    # The time is for a device whose clock is wrong.
                    await socket.send_json(frame | {"now": hub.clock()})
                    told_at = time.monotonic()
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), _POLL)

    async def _hear(self, socket: web.WebSocketResponse, person: Person, room: Place | None) -> int:
        async for received in socket:
            if received.type is not WSMsgType.TEXT:
                return WSCloseCode.UNSUPPORTED_DATA
            if not self._guard.within(limits.FRAMES, "frames", person.id):
                return WSCloseCode.TRY_AGAIN_LATER
            try:
                frame = Frame.model_validate_json(received.data)
            except ValidationError:
                return WSCloseCode.UNSUPPORTED_DATA
            ack: Json = {"type": "ack", "id": frame.id}
            try:
                await self._receiver.receive(frame, person.id, room)
            except TurnedAwayError as refusal:
                ack["problem"] = voice_for(person).words(refusal.message, most=refusal.most)
            await socket.send_json(ack)
        return WSCloseCode.OK


def most_pages() -> int:
    """A quarter of the connections stay free, for those pages' pictures and for webhooks."""
    return min(limits.PAGES, open_files.most_connections() * 3 // 4)


async def _close(
    socket: web.WebSocketResponse, transport: asyncio.Transport | None, code: int
) -> None:
    """A page that has stopped reading would never take the goodbye, so it is cut off."""
    with suppress(TimeoutError):
        async with asyncio.timeout(_GOODBYE):
            await socket.close(code=code)
    if transport and transport.get_write_buffer_size():
        transport.abort()
