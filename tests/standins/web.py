"""People in the browser room, without a browser: the page's own HTTP and WebSocket, and no more."""

import asyncio
import threading
from contextlib import suppress
from uuid import uuid4

from aiohttp import ClientError, ClientSession, DummyCookieJar, TCPConnector, WSMsgType

from tests.standins.viewer import Button, Message, until

SENT_AWAY = (4001, 4002)  # close codes after which the page does not connect again


class Browsers:
    """Everyone's connections, on a thread of their own."""

    def __init__(self, url, origin=None):
        self.url, self.origin = url, origin or url
        self._tasks = []

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.run(self._start())
        return self

    def __exit__(self, *_):
        outcomes = self.run(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        crashes = [outcome for outcome in outcomes if isinstance(outcome, Exception)]
        assert not crashes, f"the stand-in itself failed: {crashes[0]!r}"

    def group(self, title="Friends"):
        return Room(self, title)

    def solo(self, name, **options):
        """Someone with a private chat and no room."""
        return Visitor(self, name, "/solo", {}, **options)

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def spawn(self, coroutine):
        self._loop.call_soon_threadsafe(lambda: self._tasks.append(asyncio.create_task(coroutine)))

    def request(self, method, path, data=None, **headers):
        """The response, with its `body` read. A header given as None is left out."""
        return self.run(self.fetch(method, self.url + path, data, **headers))

    async def fetch(self, method, url, data=None, **headers):
        headers = {k: v for k, v in ({"Origin": self.origin} | headers).items() if v is not None}
        async with self.client.request(
            method, url, data=data, headers=headers, allow_redirects=False
        ) as response:
            response.body = await response.read()
            return response

    async def _start(self):
        self.client = ClientSession(connector=TCPConnector(limit=0), cookie_jar=DummyCookieJar())

    async def _stop(self):
        for task in self._tasks:
            task.cancel()
        outcomes = await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.client.close()
        # A service on this loop may still be draining a request that it has refused.
        for task in (rest := asyncio.all_tasks() - {asyncio.current_task()}):
            task.cancel()
        await asyncio.gather(*rest, return_exceptions=True)
        await self._loop.shutdown_default_executor()
        return outcomes


class Room:
    """The first person opens it, and the others follow its link."""

    def __init__(self, web, title):
        self.web, self.title, self.path = web, title, None

    def person(self, name, **options):
        visitor = Visitor(self.web, name, self.path or "/rooms", {"title": self.title}, **options)
        self.path = visitor.path
        return visitor


class Visitor:
    """A Viewer. Like the page, it reconnects, and sends again what was not acknowledged."""

    def __init__(self, web, name, door, form, language="en", url=None, cookie=None):
        """`url` is another process of the same service; `cookie`, someone who has been before."""
        self.web, self.name, self.url = web, name, url or web.url
        headers = {"Accept-Language": language, "Cookie": cookie, "Origin": self._origin}
        entered = web.run(web.fetch("POST", self.url + door, form | {"name": name}, **headers))
        assert entered.status == 303, entered.body
        self.path = entered.headers["Location"]
        self.cookie = entered.headers["Set-Cookie"].partition(";")[0]
        self.frames = []  # everything that it was ever sent
        self.sent_away = None
        self._entries, self._answers, self._pictures = {}, {}, {}
        self._unsent, self._acks, self._socket = {}, {}, None
        web.spawn(self._stay_connected())
        until(lambda: self.frames)

    def group(self):
        return [self._message(entry) for entry in self.entries("panel", "table")]

    def private(self):
        return [self._message(entry) for entry in self.entries("panel", "private")]

    def answers(self):
        return [said for answer in list(self._answers.values()) if (said := _flat(answer))]

    def talk(self):
        return [(entry["name"], entry["words"]) for entry in self.entries("talk", "table")]

    def entries(self, kind, stream):
        """Messages as they came over the wire."""
        entries = (entry for _, entry in sorted(self._entries.items()))
        return [entry for entry in entries if (entry["kind"], entry["stream"]) == (kind, stream)]

    def type(self, command, private=False):
        self.send(line=f"/{command}", stream="private" if private else "table")

    def say(self, words):
        """Talk, and return the acknowledgement."""
        return self.acknowledged(self.send(line=words, stream="table"))

    def tap(self, message, label, wait=True):
        button = message.button(label)
        assert button, f"no {label!r} among {[button.label for button in message.buttons]}"
        if button.data is None:  # It only turns to the other tab.
            return None
        sent = self.send(tap=button.data, stream="private" if message.private else "table")
        return self.answer_to(sent) if wait else None

    def send(self, **frame):
        """Returns the frame's id at once, even while the service is away."""
        frame = {"id": uuid4().hex} | frame
        self.web.run(self._send(frame))
        return frame["id"]

    def acknowledged(self, sent):
        return until(lambda: self._acks.get(sent))

    def answer_to(self, sent, timeout=60):
        def answer():
            return next((a for a in list(self._answers.values()) if a["to"] == sent), None)

        until(lambda: answer() or self.sent_away, timeout, lambda: f"{self.name}'s answer")
        return (_flat(answer()) or None) if answer() else None

    @property
    def _origin(self):
        return self.url if self.web.origin == self.web.url else self.web.origin

    def _message(self, entry):
        buttons = (
            Button(button["label"], button.get("data"), button.get("link") or button.get("opens"))
            for row in entry["buttons"]
            for button in row
        )
        return Message(
            str(entry["id"]),
            _flat(entry),
            tuple(buttons),
            self._pictures[entry["picture"]["url"]] if "picture" in entry else None,
            entry["stream"] == "private",
            tuple(span["text"] for span in entry["text"] if span["kind"] == "mention"),
        )

    async def _send(self, frame):
        self._acks.pop(frame["id"], None)
        self._unsent[frame["id"]] = frame
        if self._socket:
            with suppress(ClientError, OSError):
                await self._socket.send_json(frame)

    async def _stay_connected(self):
        while self.sent_away is None:
            with suppress(ClientError, OSError):
                await self._connect()
            self._socket = None
            await asyncio.sleep(0.1)

    async def _connect(self):
        address, headers = f"{self.url}{self.path}/socket", {"Cookie": self.cookie}
        async with self.web.client.ws_connect(
            address, origin=self._origin, headers=headers
        ) as socket:
            resent = set()
            while waiting := [f for key, f in self._unsent.items() if key not in resent]:
                resent.add(waiting[0]["id"])
                await socket.send_json(waiting[0])
            self._socket = socket
            async for received in socket:
                if received.type is WSMsgType.TEXT:
                    await self._hear(received.json())
            if socket.close_code in SENT_AWAY:
                self.sent_away = socket.close_code

    async def _hear(self, frame):
        if frame["type"] == "ack":
            self._unsent.pop(frame["id"], None)
            self._acks[frame["id"]] = frame
        elif frame["type"] == "news":
            for entry in frame["messages"]:
                if "picture" in entry:
                    await self._load(entry["picture"]["url"])
            news = {entry["id"]: entry for entry in frame["messages"]}
            self._entries = news if frame["whole"] else self._entries | news
            self._answers |= {key: e for key, e in news.items() if e["kind"] == "answer"}
        self.frames.append(frame)

    async def _load(self, path):
        if path not in self._pictures:
            response = await self.web.fetch("GET", self.url + path, Cookie=self.cookie)
            response.raise_for_status()
            self._pictures[path] = response.body


def _flat(entry):
    return "".join(
        f"<{span['at']}>" if span["kind"] == "time" else span["text"] for span in entry["text"]
    )
