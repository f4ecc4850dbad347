"""One open page, which asks of the service what the board's own scripts would."""

import asyncio
import re
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

import orjson
from aiohttp import ClientSession, ClientWebSocketResponse, WSMsgType
from yarl import URL

from mysterium_adapters.web.guard import COOKIE

Json = dict[str, Any]

_OK = re.compile(rb"HTTP/1.1 200 .*\r\nContent-Length: (\d+)", re.DOTALL)


@dataclass
class Network:
    """What all pages share. Like a proxy, it has one address and keeps its connections."""

    url: str
    client: ClientSession
    tasks: asyncio.TaskGroup  # A page or a picture that fails ends the run.
    picture_times: list[float] = field(default_factory=list)
    fetching: set[asyncio.Task[None]] = field(default_factory=set)
    lost: int = 0  # pages that the service has hung up on
    _idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = field(default_factory=list)

    def fetch(self, path: str) -> None:
        self.fetching.add(task := self.tasks.create_task(self._fetch(path, time.perf_counter())))
        task.add_done_callback(self.fetching.remove)

    def close(self) -> None:
        for _, writer in self._idle:
            writer.close()

    async def _fetch(self, path: str, asked_at: float) -> None:
        """By hand, since a client library would take more of the two cores than the server does."""
        url = URL(self.url)
        line = self._idle.pop() if self._idle else await asyncio.open_connection(url.host, url.port)
        reader, writer = line
        writer.write(f"GET {path} HTTP/1.1\r\nHost: {url.authority}\r\n\r\n".encode())
        head = await reader.readuntil(b"\r\n\r\n")
        length = _OK.match(head)
        assert length, head
        await reader.readexactly(int(length[1]))
        self._idle.append(line)
        self.picture_times.append(time.perf_counter() - asked_at)


class Page:
    def __init__(self, network: Network, path: str, token: str, told: Callable[[], None]) -> None:
        """`told` is called after each view or answer."""
        self._network, self._path, self._token, self._told = network, path, token, told
        self._socket: ClientWebSocketResponse[Any] | None = None
        self._cached: set[str] = set()
        self._closing = False
        self.view: Json = {}
        self.waiting: set[str] = set()  # the ids of frames that are not yet applied or refused
        self.refusals = 0

    async def open(self) -> None:
        """Returns with its first frame."""
        network, cookie = self._network, {"Cookie": f"{COOKIE}={self._token}"}
        self._socket = socket = await network.client.ws_connect(
            network.url + self._path, origin=network.url, headers=cookie, max_msg_size=0
        )
        first = await socket.receive()
        if first.type is not WSMsgType.TEXT:
            network.lost += 1
            return
        if (frame := orjson.loads(first.data))["type"] == "view":
            # It has been open since this game began, and has the cards that were shown so far.
            self.view = frame["view"]
            self._cached.update(_pictures(self.view))
        network.tasks.create_task(self._listen(socket))

    async def close(self) -> None:
        self._closing = True
        if self._socket:
            await self._socket.close()

    async def send(self, content: Json) -> None:
        assert self._socket
        self.waiting.add(sent := uuid4().hex)
        if not self._socket.closed:
            await self._socket.send_json({"id": sent} | content)

    async def _listen(self, socket: "ClientWebSocketResponse[Any]") -> None:
        async for received in socket:
            if received.type is WSMsgType.TEXT:
                self._hear(orjson.loads(received.data))
        self._network.lost += not self._closing

    def _hear(self, frame: Json) -> None:
        if frame["type"] == "view":
            self.view = frame["view"]
            self.waiting.difference_update(frame["applied"])
            for picture in set(_pictures(self.view)) - self._cached:
                self._cached.add(picture)
                self._network.fetch(f"{self.view['pictures']}/{picture}")
        elif frame["type"] == "answer":
            self.refusals += frame["refused"]
        elif frame["type"] == "ack" and not frame.get("waiting"):
            self.refusals += "problem" in frame
            self.waiting.discard(frame["id"])
        else:
            return
        self._told()


def _pictures(view: Json) -> Iterator[str]:
    """Small, all that is on the table. Large too, all that its player chooses among or by."""
    if not (game := view["table"] and view["table"]["game"]):
        return
    seats, is_ghost = game["seats"], game["player"] == 0
    close_up = [*game["hand"], *game["finalCards"]]
    for seat in seats:
        if is_ghost:
            close_up += [seat["target"], *seat["visions"]]
        elif seat["player"] == game["player"]:
            close_up += [*game["candidates"].get(seat["seeks"], ()), *seat["visions"]]
        yield from (f"small/{card}" for card in (*seat["visions"], *seat["found"]))
    for kind in {seat["seeks"] for seat in seats}:
        yield from (f"small/{card}" for card in game["candidates"].get(kind, ()))
    yield from (f"small/{card}" for group in game["groups"] for card in group["cards"])
    yield from (f"{size}/{card}" for card in close_up if card for size in ("small", "large"))
