"""A board's connection, kept as static/board/connection.js keeps it."""

import asyncio
import json
import random
import time
import zlib
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from aiohttp import ClientError, ClientWebSocketResponse, ClientWSTimeout, WSMsgType

from mysterium_adapters.web.sockets import FORGOTTEN, SHUT_OUT, SIGNED_OUT
from tests.standins.web import Browsers

from .stage import SITE

Json = dict[str, Any]

_SILENCE, _NO_ACK, _LONGEST_PAUSE = 25, 8, 3  # seconds
_LOST = (ClientError, OSError, TimeoutError)


@dataclass(frozen=True)
class Ticket:
    """Where a page is, and who: a browser's own person has a cookie, and a chat's a token."""

    path: str
    cookie: str = ""
    token: str = ""


class Network:
    """The service's addresses, any of which may get a call."""

    def __init__(self, web: Browsers, addresses: Callable[[], list[str]]) -> None:
        self.web, self._addresses = web, addresses

    def url(self, path: str) -> str:
        return random.choice(self._addresses()) + path

    async def post(self, path: str, data: object) -> Any:
        async with asyncio.timeout(_NO_ACK):
            response = await self.web.fetch("POST", self.url(path), data)
        response.raise_for_status()
        return response


Door = Callable[[Network], Awaitable[Ticket]]


class Page:
    """Its person tries the door until it opens. After that, they only make moves, each once."""

    def __init__(self, network: Network, door: Door) -> None:
        self._network = network
        self.ticket: Ticket | None = None
        self.view: Json | None = None
        self.sent: list[str] = []  # ids
        self.waiting: dict[str, Json] = {}
        self.beats = self.connections = self.repeats = 0
        self.sent_away: int | None = None
        self._heard: list[bytes] = []  # compressed, since a long run hears gigabytes
        self._socket: ClientWebSocketResponse | None = None
        self._unacknowledged: set[str] = set()
        self._failures, self._give_up = 0, 0.0
        self._task: asyncio.Task[Any] | None = None
        network.web.spawn(self._stay_connected(door))

    def send(self, **content: object) -> None:
        self._network.web.run(self._send({"id": uuid4().hex, **content}))

    def heard(self) -> Iterator[Json]:
        return (json.loads(zlib.decompress(frame)) for frame in list(self._heard))

    def reopened(self) -> "Page":
        async def door(_: Network) -> Ticket:
            assert self.ticket
            return self.ticket

        return Page(self._network, door)

    def close(self) -> None:
        if task := self._task:
            task.get_loop().call_soon_threadsafe(task.cancel)

    async def _send(self, frame: Json) -> None:
        self.sent.append(frame["id"])
        self.waiting[frame["id"]] = frame
        await self._transmit(frame)

    async def _transmit(self, frame: Json) -> None:
        if self._socket:
            self._unacknowledged.add(frame["id"])
            self._give_up = min(self._give_up, time.monotonic() + _NO_ACK)
            with suppress(*_LOST):
                await self._socket.send_json(frame)

    async def _stay_connected(self, door: Door) -> None:
        self._task = asyncio.current_task()
        while self.sent_away is None:
            with suppress(*_LOST):
                self.ticket = self.ticket or await door(self._network)
                await self._connect(self.ticket)
            self._socket, self._unacknowledged = None, set()
            pause = min(0.25 * 2 ** min(self._failures, 9), _LONGEST_PAUSE)
            self._failures += 1
            await asyncio.sleep(pause * random.uniform(0.5, 1))

    async def _connect(self, ticket: Ticket) -> None:
        self._give_up = time.monotonic() + _NO_ACK
        async with asyncio.timeout(_NO_ACK):
            socket = await self._network.web.client.ws_connect(
                self._network.url(f"{ticket.path}/board"),
                origin=SITE,
                headers={"Cookie": ticket.cookie} if ticket.cookie else None,
                protocols=["board", ticket.token] if ticket.token else [],
                timeout=ClientWSTimeout(ws_close=0.1),
            )
        async with socket:
            self._socket = socket
            self.connections += 1
            for frame in list(self.waiting.values()):
                self.repeats += 1
                await self._transmit(frame)
            await self._listen(socket)
        if socket.close_code in (SHUT_OUT, FORGOTTEN, SIGNED_OUT):
            self.sent_away = socket.close_code

    async def _listen(self, socket: ClientWebSocketResponse) -> None:
        newest = 0
        while time.monotonic() < self._give_up:
            try:
                received = await socket.receive(1)
            except TimeoutError:
                continue
            if received.type is not WSMsgType.TEXT:
                return
            self._heard.append(zlib.compress(received.data.encode(), 1))
            frame = received.json()
            if frame["type"] == "view":
                if frame["number"] <= newest:
                    continue
                newest, self.view = frame["number"], frame["view"]
            self._settle(frame)
            self._failures = self._failures if self._unacknowledged else 0
            self._give_up = time.monotonic() + (_NO_ACK if self._unacknowledged else _SILENCE)

    def _settle(self, frame: Json) -> None:
        match frame["type"]:
            case "view":
                for applied in frame["applied"]:
                    self.waiting.pop(applied, None)
            case "answer":
                self.waiting.pop(frame["to"], None)
            case "ack":
                self._unacknowledged.discard(frame["id"])
                if not frame.get("waiting"):
                    self.waiting.pop(frame["id"], None)
            case "beat":
                self.beats += 1
