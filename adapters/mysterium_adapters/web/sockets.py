"""A page's connection: news goes out, and moves come in."""

import asyncio
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, Protocol

from aiohttp import WSCloseCode, WSMsgType, web

from mysterium_service.people.person import Person

from .. import open_files
from ..gateway import TRANSIENT
from ..hub import Hub
from . import chat_tables, limits, sessions, visitors
from .feed import Json, encoded
from .guard import Guard, Member, device_of
from .lookout import Lookout, Watch
from .sessions import Session
from .visitors import ShutOutError

# Why a page is sent away. After any other code it connects again.
SHUT_OUT, FORGOTTEN, CROWDED, SIGNED_OUT = 4001, 4002, 4003, 4004

_BEAT = 10  # seconds of silence, after which a page is told that the line is alive
_GOODBYE = 2  # seconds


class Page(Protocol):
    """What one kind of page is told, and how it is heard. Either may raise `ShutOutError`."""

    async def news(self) -> list[Json]:
        """The frames for all that has changed since the last call."""

    async def hear(self, text: str, session: int) -> Json | None:
        """The acknowledgement, once a frame is stored or refused. None hangs up."""


class Kind(NamedTuple):
    make: Callable[[Member, Watch], Page]
    as_text: bool = False


class _Line:
    """The way out for a page's news."""

    def __init__(self, socket: web.WebSocketResponse, clock: Callable[[], float]) -> None:
        self._socket, self._clock = socket, clock
        self._time = asyncio.get_running_loop().time
        self._told_at = self._time()

    async def send(self, frame: Json) -> None:
        self._told_at = self._time()
        # The time is for a device whose clock is wrong.
        await self._socket.send_frame(encoded(frame | {"now": self._clock()}), WSMsgType.TEXT)

    async def beat(self) -> int:
        """By what was sent and never by a hint, or its timing would tell of a secret move."""
        while True:
            told_at = self._told_at
            await asyncio.sleep(told_at + _BEAT - self._time())
            if told_at == self._told_at:
                await self.send({"type": "beat"})


class Sockets:
    """Every kind of page shares these, and so their limits."""

    def __init__(self, hub: Hub, guard: Guard, lookout: Lookout) -> None:
        self._hub, self._guard, self._lookout = hub, guard, lookout
        self._open: dict[web.WebSocketResponse, asyncio.Transport | None] = {}
        self._pages = Counter[int | str]()  # by person, and by network address
        self._most = most_pages()

    async def handle(self, kind: Kind, request: web.Request) -> web.StreamResponse:
        if not self._guard.from_our_page(request):
            raise web.HTTPForbidden(text="Only the game's own page may connect.\n")
        session = await self._guard.session(request)
        # Before the next read: one that is applied between the two has let them in.
        expected = await self._is_expected(request, session)
        member = await self._guard.member(request, session)
        # A browser cannot read why a handshake failed, so refusals are close codes.
        socket = web.WebSocketResponse(
            timeout=1,
            heartbeat=2 * _BEAT,
            # Whichever is offered first: with no match, aiohttp would log them all, token too.
            protocols=request.headers.get("Sec-WebSocket-Protocol", "").split(",")[:1],
            max_msg_size=limits.FRAME_BYTES,
            compress=False,
        )
        await socket.prepare(request)
        address, transport = self._guard.address(request), request.transport
        if member is None:
            code = WSCloseCode.TRY_AGAIN_LATER if expected else _shut_out(request, bool(session))
            await _close(socket, transport, code)
        elif not self._has_room_for(member.person, address):
            await _close(socket, transport, CROWDED)
        else:
            self._open[socket] = transport
            self._pages.update([member.person.id, address])
            try:
                code = await self._converse(request, socket, kind, member)
                await _close(socket, transport, code)
            finally:
                del self._open[socket]
                for key in (member.person.id, address):
                    self._pages[key] -= 1
                    if not self._pages[key]:
                        del self._pages[key]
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

    async def _is_expected(self, request: web.Request, session: Session | None) -> bool:
        if session is None or "place" not in request.match_info:
            return False
        place = int(request.match_info["place"])
        return await self._hub.read(chat_tables.is_expected, session.person.id, place)

    async def _converse(
        self, request: web.Request, socket: web.WebSocketResponse, kind: Kind, member: Member
    ) -> int:
        """Returns the code to close with."""
        hub, session, person, room = self._hub, member.session, member.person, member.room
        jobs = []
        try:
            device = device_of(request)
            await hub.submit(visitors.arrive, session, device, room, hub.clock(), kind.as_text)
            with self._lookout.watch(member) as watch:
                page, line = kind.make(member, watch), _Line(socket, hub.clock)
                jobs = [
                    asyncio.create_task(self._tell(line, page, watch.changed)),
                    asyncio.create_task(line.beat()),
                    asyncio.create_task(self._hear(socket, page, session)),
                    asyncio.create_task(self._outlast(session, watch.doubted)),
                ]
                done, _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
            return done.pop().result()
        except ShutOutError:
            if await hub.read(visitors.is_forgotten, person.id):
                return FORGOTTEN
            return _shut_out(request, await hub.read(sessions.stands, session.id))
        except (*TRANSIENT, ConnectionError):
            return WSCloseCode.TRY_AGAIN_LATER
        finally:
            for job in jobs:
                job.cancel()
            await asyncio.gather(*jobs, return_exceptions=True)

    async def _tell(self, line: _Line, page: Page, changed: asyncio.Event) -> int:
        while True:
            await changed.wait()
            changed.clear()
            for frame in await page.news():
                await line.send(frame)

    async def _hear(self, socket: web.WebSocketResponse, page: Page, session: Session) -> int:
        async for received in socket:
            if received.type is not WSMsgType.TEXT:
                return WSCloseCode.UNSUPPORTED_DATA
            if not self._guard.within(limits.FRAMES, "frames", session.person.id):
                return WSCloseCode.TRY_AGAIN_LATER
            if (ack := await page.hear(received.data, session.id)) is None:
                return WSCloseCode.UNSUPPORTED_DATA
            await socket.send_json(ack)
        return WSCloseCode.OK

    async def _outlast(self, session: Session, doubted: asyncio.Event) -> int:
        while True:
            await doubted.wait()
            doubted.clear()
            if not await self._hub.read(sessions.stands, session.id):
                raise ShutOutError


def _shut_out(request: web.Request, signed_in: bool) -> int:
    """Any other page reloads, and is then told why."""
    return SIGNED_OUT if "place" in request.match_info and not signed_in else SHUT_OUT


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
