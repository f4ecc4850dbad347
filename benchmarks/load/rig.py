"""The real adapters' process with a platform that costs nothing, and a real worker."""

import asyncio
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any
from uuid import uuid4

from aiohttp import web

from mysterium_adapters.adapter import Account, Adapter, Letter, People
from mysterium_adapters.hub import Hub
from mysterium_adapters.inbox import Inbox
from mysterium_adapters.server import serving
from mysterium_service.chat.panel import Reply
from mysterium_service.chat.parser import parse
from mysterium_service.people.person import Sender
from mysterium_service.pipeline.submit import Incoming
from mysterium_service.settings import Settings
from mysterium_service.store import journal, migrate, outbox
from tests.harness.servers import RedisServer
from tests.harness.service import Service, free_port

from . import bare

ACCOUNT = "benchmark"
_LOST = 60  # seconds, after which an answer is not coming


class Rig(Adapter, Account):
    name = ACCOUNT
    in_touch = True

    def __init__(self, hub: Hub, service: Any) -> None:
        self.hub, self.service = hub, service
        self.drawing, self.pictures = False, 0
        self._inbox = Inbox(hub, ACCOUNT)
        self._awaited: dict[str, asyncio.Future[Any]] = {}
        self._celery = bare.application(service.env["MYSTERIUM_REDIS_URL"])
        hub.pubsub.subscribe(
            bare.DONE, lambda row: self._awaited.pop(row.decode()).set_result(None)
        )

    async def tap(self, chat: str, player: int, words: str) -> float:
        """Seconds from receiving a tap to sending its answer."""
        command, key, started = parse(words), uuid4().hex, time.perf_counter()
        assert command
        answer = self._awaited[key] = asyncio.get_running_loop().create_future()
        await self._inbox.take(
            Incoming(key, sender(chat, player), chat, False, command, tapped=True, reply_to=key)
        )
        async with asyncio.timeout(_LOST):
            reply = await answer
        assert not reply.refused, (words, reply.text)
        return time.perf_counter() - started

    async def bare_task(self, row: int) -> float:
        started = time.perf_counter()
        done = self._awaited[str(row)] = asyncio.get_running_loop().create_future()
        self._celery.send_task(bare.TASK, [row], ignore_result=True)
        await done
        return time.perf_counter() - started

    async def start_bare_worker(self) -> None:
        bare.prepare(self.hub.database)
        self.service.program = sys.executable
        self.service.spawn("-m", bare.__name__, PYTHONPATH=Path(__file__).parents[2])
        await self.bare_task(0)

    async def settled(self) -> None:
        hub = self.hub
        while await hub.read(journal.oldest_pending) or await hub.read(  # noqa: ASYNC110
            outbox.oldest_waiting, time.time()
        ):
            await asyncio.sleep(0.05)

    async def start(self, app: web.Application) -> str:
        return ""

    async def accounts(self) -> Sequence[Account]:
        return [self]

    async def close(self) -> None:
        self._celery.close()

    async def listen(self) -> None:
        await asyncio.Future()

    def claim(self, letter: Letter, editing: bool) -> float:
        return 0

    async def post(self, letter: Letter) -> str:
        if letter.image and self.drawing:
            await letter.image.jpeg()
            self.pictures += 1
        return "1"

    async def edit(self, letter: Letter, ref: str) -> None:
        pass

    async def reply(self, reply: Reply, people: People) -> None:
        self._awaited.pop(reply.reply_to or "").set_result(reply)


def sender(chat: str, player: int) -> Sender:
    return Sender(f"{chat}.{player}", f"Player {player}", None, None, None)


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
        service.spawn("worker", "--processes", "2" if postgres else "1")
        hub = Hub(Settings(port=free_port(), rate_factor=1e6), database, redis.url, time.time)
        made = Rig(hub, service)
        await stack.enter_async_context(serving(hub, [made]))
        await made.tap("warm-up", 0, "help")
        yield made
