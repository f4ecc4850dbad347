"""The real adapters' process with a platform that costs nothing, and a real worker."""

import asyncio
import sys
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any, TypeVar
from uuid import uuid4
from zlib import crc32

from aiohttp import web

from mysterium_adapters.adapter import Account, Adapter, Letter, People
from mysterium_adapters.hub import Hub
from mysterium_adapters.inbox import Inbox
from mysterium_adapters.server import serving, tune_interpreter
from mysterium_service.chat.commands import Command
from mysterium_service.chat.panel import Reply
from mysterium_service.chat.parser import parse
from mysterium_service.people.person import Sender
from mysterium_service.pipeline.submit import Incoming
from mysterium_service.settings import Settings
from mysterium_service.store import journal, migrate, outbox
from tests.harness.servers import RedisServer
from tests.harness.service import Service, free_port

from . import bare, commits

T = TypeVar("T")

ACCOUNT = "benchmark"
GENERATOR = "generator"  # the name of its thread
_LOST = 60  # seconds, after which an answer is not coming


class Rig(Adapter, Account):
    name = ACCOUNT
    in_touch = True

    def __init__(self, hub: Hub, service: Any, redis: Any) -> None:
        self.hub, self.service, self.redis = hub, service, redis
        self.drawing = False
        self.calls = Counter[str]()  # posts, edits, replies, and the pictures in them
        self._generator = ThreadPoolExecutor(1, GENERATOR)
        self._inbox = Inbox(hub, ACCOUNT)
        self._awaited: dict[str, asyncio.Future[Any]] = {}
        self._celery = bare.application(service.env["MYSTERIUM_REDIS_URL"])
        hub.pubsub.subscribe(
            bare.DONE, lambda row: self._awaited.pop(row.decode()).set_result(None)
        )

    async def ask(self, handle: str, chat: str, command: Command) -> Reply:
        """A tap's answer. A private chat has its person's handle."""
        key, private = uuid4().hex, chat == handle
        answer = self._awaited[key] = asyncio.get_running_loop().create_future()
        await self._inbox.take(
            Incoming(key, sender(handle), chat, private, command, tapped=True, reply_to=key)
        )
        async with asyncio.timeout(_LOST):
            reply: Reply = await answer
        return reply

    async def tap(self, chat: str, player: int, words: str) -> float:
        """Seconds from receiving a tap to sending its answer."""
        command, started = parse(words), time.perf_counter()
        assert command
        reply = await self.ask(f"{chat}.{player}", chat, command)
        assert not reply.refused, (words, reply.text)
        return time.perf_counter() - started

    async def aside(self, work: Callable[..., T], *arguments: object) -> T:
        """The benchmark's own work, on a thread that is none of the service's."""
        return await asyncio.wrap_future(self._generator.submit(work, *arguments))

    async def bare_task(self, row: int) -> float:
        started = time.perf_counter()
        done = self._awaited[str(row)] = asyncio.get_running_loop().create_future()
        self._celery.send_task(bare.TASK, [row], ignore_result=True)
        await done
        return time.perf_counter() - started

    async def start_bare_worker(self) -> None:
        bare.prepare(self.hub.database)
        self.service.spawn("-m", bare.__name__)
        await self.bare_task(0)

    async def settled(self) -> None:
        """Returns once every command has been applied and every panel delivered."""

        def busy() -> bool:
            with self.hub.database.read() as db:  # Each can leave work in the other.
                waiting = journal.oldest_pending(db) or outbox.oldest_waiting(db, time.time())
                return bool(waiting or journal.oldest_pending(db))

        while await self.aside(busy):  # noqa: ASYNC110
            await asyncio.sleep(0.05)

    async def start(self, app: web.Application) -> str:
        return ""

    async def accounts(self) -> Sequence[Account]:
        return [self]

    async def close(self) -> None:
        self._celery.close()
        self._generator.shutdown()

    async def listen(self) -> None:
        await asyncio.Future()

    def claim(self, letter: Letter, editing: bool) -> float:
        return 0

    async def post(self, letter: Letter) -> str:
        self.calls["posts"] += 1
        await self._draw(letter)
        return letter.image.key if letter.image else "text"

    async def edit(self, letter: Letter, ref: str) -> None:
        self.calls["edits"] += 1
        if letter.image and letter.image.key != ref:
            await self._draw(letter)

    async def reply(self, reply: Reply, people: People) -> None:
        self.calls["replies"] += 1
        self._awaited.pop(reply.reply_to or "").set_result(reply)

    async def _draw(self, letter: Letter) -> None:
        if letter.image and self.drawing:
            await letter.image.jpeg()
            self.calls["pictures"] += 1


def sender(handle: str) -> Sender:
    """Nobody shares a name, so no two tables share a picture."""
    return Sender(handle, f"Guest {crc32(handle.encode()):x}")


@asynccontextmanager
async def rig(postgres: Any = None) -> AsyncIterator[Rig]:
    """On a new database, with the worker that `up` would run for it."""
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        # In a thread: on a machine with no Redis, installing one runs an event loop of its own.
        redis = await asyncio.to_thread(stack.enter_context, RedisServer())
        url = postgres.new_database() if postgres else f"sqlite:///{folder}/load.db"
        service = stack.enter_context(
            Service(folder, MYSTERIUM_DATABASE_URL=url, MYSTERIUM_REDIS_URL=redis.url)
        )
        database = stack.enter_context(service.database())
        migrate.migrate(database)
        service.program, service.env["PYTHONPATH"] = sys.executable, str(Path(__file__).parents[2])
        service.spawn("-m", commits.__name__, "worker", "--processes", "2" if postgres else "1")
        stack.enter_context(commits.noted_in(Path(folder)))
        hub = Hub(Settings(port=free_port(), rate_factor=1e6), database, redis.url, time.time)
        made = Rig(hub, service, redis)
        await stack.enter_async_context(serving(hub, [made]))
        tune_interpreter()
        await made.tap("warm-up", 0, "help")
        yield made
