"""A page in a browser. Like the real one it reconnects, and sends again what may be lost."""

import asyncio
import json
from contextlib import suppress
from itertools import count

from aiohttp import ClientError, ClientSession, ClientWebSocketResponse, WSMsgType

from mysterium_adapters.web import sockets

from ..checks.ledger import TALK
from ..checks.secrets import Json
from ..world import SITE, World

_SENT_AWAY = (sockets.SHUT_OUT, sockets.FORGOTTEN, sockets.SIGNED_OUT)
_PATIENCE = 8  # seconds without an acknowledgement, after which it connects again


class Page:
    """A board; or if its path ends in /socket, the Text view."""

    def __init__(
        self, world: World, client: ClientSession, reader: str, path: str, token: str
    ) -> None:
        self._world, self._client, self._token = world, client, token
        self.reader, self.path = reader, path
        self.is_board = path.endswith("/board")
        self.view: Json | None = None
        self.buttons: list[tuple[str, str]] = []  # all that it has offered: stream and data
        self.unsettled: dict[str, Json] = {}  # frames, by id
        self._unacknowledged: dict[str, float] = {}
        self._socket: ClientWebSocketResponse | None = None
        self._numbers = count(1)
        self._name = f"p{world.trace.steps}"
        world.trace.step(f"{reader} opens {path}")
        self._task = asyncio.create_task(self._stay_connected())

    @property
    def closed(self) -> bool:
        return self._task.done()

    def close(self) -> None:
        self._task.cancel()

    def twin(self) -> "Page":
        return Page(self._world, self._client, self.reader, self.path, self._token)

    async def send(self, **frame: object) -> str:
        key = f"{self._name}-{next(self._numbers)}"
        self.unsettled[key] = {"id": key, **frame}
        self._world.trace.step(f"{self.reader} sends {self.unsettled[key]}")
        await self._transmit(key)
        if self._world.faults.falls("command comes twice"):
            await self._transmit(key)
        if self._socket and self._world.faults.falls("page loses its line"):
            self._world.loop.call_later(self._world.faults.chance.expovariate(50), self._hang_up)
        return key

    def _hang_up(self) -> None:
        if self._socket:
            self._socket._response.close()

    async def _transmit(self, key: str) -> None:
        if self._socket and key in self.unsettled:
            self._unacknowledged[key] = self._world.loop.now
            with suppress(ClientError, OSError):
                await self._socket.send_json(self.unsettled[key])

    async def _stay_connected(self) -> None:
        code = None
        while code not in _SENT_AWAY:
            try:
                code = await self._converse()
            except (ClientError, OSError):
                code = None
            finally:
                self._hang_up()
                self._socket = None
            await asyncio.sleep(1)

    async def _converse(self) -> int | None:
        by_cookie = not self.reader.startswith("@")
        self._socket = socket = await self._client.ws_connect(
            SITE + self.path,
            origin=SITE,
            headers={"Cookie": f"mysterium={self._token}"} if by_cookie else {},
            protocols=() if by_cookie else ("board", self._token),
        )
        self._unacknowledged.clear()
        for key in [*self.unsettled]:
            await self._transmit(key)
        async for received in socket:
            if received.type is WSMsgType.TEXT:
                self._hear(json.loads(received.data))
            if min(self._unacknowledged.values(), default=1e99) < self._world.loop.now - _PATIENCE:
                return None
        return socket.close_code

    def _hear(self, frame: Json) -> None:
        audit = self._world.audit
        audit.readers.framed(self.reader, self.path.split("/")[-2], frame)
        match frame["type"]:
            case "ack":
                self._acknowledged(frame)
            case "view":
                self.view = frame["view"]
                self.buttons += (("table", move["data"]) for move in frame["view"]["moves"])
                for key in frame["applied"]:
                    self.unsettled.pop(key, None)
                    audit.ledger.shown_applied(key)
            case "news":
                for message in frame["messages"]:
                    self._read(message)

    def _acknowledged(self, ack: Json) -> None:
        ledger, key = self._world.audit.ledger, ack["id"]
        self._unacknowledged.pop(key, None)
        sent = self.unsettled.get(key) if ack.get("waiting") else self.unsettled.pop(key, None)
        if sent is None or "problem" in ack or "opens" in ack:
            return
        if self._world.audit.has_forgotten(self.reader):  # Nothing of theirs may be stored now.
            return
        line = sent.get("line", "/")
        if ack.get("waiting") or (line.startswith("/") and not self.is_board):
            ledger.acknowledged(key, self.reader)
        elif line.startswith(TALK):
            ledger.acknowledged_talk(line)

    def _read(self, message: Json) -> None:
        taps = [b["data"] for row in message.get("buttons", ()) for b in row if "data" in b]
        self.buttons += ((message["stream"], data) for data in taps)
