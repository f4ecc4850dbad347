"""The real adapter, lanes and pipeline against the stand-in, with no sockets, on skipped time."""

import asyncio
import io
import json
from contextlib import asynccontextmanager
from dataclasses import replace

from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from PIL import Image

from mysterium_adapters.delivery.dispatcher import Dispatcher
from mysterium_adapters.delivery.painter import Painter
from mysterium_adapters.telegram.account import TelegramAccount
from mysterium_adapters.telegram.incoming import KINDS, Receiver
from mysterium_service.pipeline import sweep
from mysterium_service.settings import Settings
from mysterium_service.store import deadlines, games, leases, places
from tests.harness.memory import LocalHub
from tests.standins.telegram import Telegram, checks
from tests.standins.telegram.methods import Methods

_TRIP, _UPLOAD = 0.15, 0.8  # seconds that a call takes


class Simulated(Telegram):
    """With Telegram's real rate limits. Its people act at once, and must not wait for answers."""

    def __init__(self, bench):
        super().__init__(speed=1)
        self.bench, self._began = bench, bench.now
        self.windows.clock = self.clock
        self.updates.allowed = KINDS
        self.changed = asyncio.Event()  # at each of the bot's calls

    def clock(self):
        return asyncio.get_running_loop().time()

    def run(self, function, *args, **kwargs):
        return function(*args, **kwargs)

    def table(self, group):
        with self.bench.database.read() as db:
            return games.latest_at(db, places.find(db, "telegram", str(group.id)).id)

    async def until(self, condition):
        async with asyncio.timeout(300):
            while not (value := condition()):
                await self.changed.wait()
        return value

    @asynccontextmanager
    async def serving(self):
        bot = Bot(self.token, _Session(self), DefaultBotProperties(parse_mode="HTML"))
        # The guard against floods reads the real clock, so the way in has a hub of its own.
        hub, way_in = self._hub(Settings()), self._hub(Settings(rate_factor=10**6))
        hub.painter = _Blank(hub.decks)
        self._dispatcher = Dispatcher(
            hub, TelegramAccount(hub, bot, self.username, None, self.clock)
        )
        async with asyncio.TaskGroup() as group:
            parts = self._dispatcher.run(), self._hear(Receiver(way_in, bot, self.username))
            tasks = [group.create_task(part) for part in (*parts, self._ring())]
            yield
            for task in tasks:
                task.cancel()

    def _now(self):
        self.bench.now = self._began + self.clock()
        return self.bench.now

    def _hub(self, settings):
        hub = LocalHub(settings, self.bench.database, "unix:///unused", self._now)
        hub._enqueue = self._apply
        return hub

    def _apply(self, stream):
        self._now()
        for applied in self.bench.applier.drain(stream):
            self._dispatcher.wake(applied.wake)

    async def _hear(self, receiver):
        offset = 0
        while True:
            for update in await self.updates.poll(offset, 100, 10):
                await receiver.receive(update)
                offset = update["update_id"] + 1

    async def _ring(self):
        database = self.bench.database
        while True:
            await asyncio.sleep(2)
            now = self._now()
            with database.write() as db:
                for account in (leases.WORKERS, "telegram"):
                    leases.beat(db, account, now)
                due = deadlines.unclaimed(db, now, now, 0, 10)
            for stream in (s for each in due for s in sweep.ring(database, each.subject, now)):
                self._apply(stream)


class _Session(AiohttpSession):
    def __init__(self, tg):
        super().__init__()
        self._tg, self._methods = tg, Methods(tg)

    async def make_request(self, bot, method, timeout=None):  # noqa: ASYNC109
        tg, name, files = self._tg, method.__api_method__, {}
        fields = method.model_dump(warnings=False).items()
        form = {key: v for key, value in fields if (v := self.prepare_value(value, bot, files))}
        form |= {key: file.data for key, file in files.items()}
        await asyncio.sleep(_UPLOAD if files else _TRIP)
        tg.calls.append((tg.clock(), name, getattr(method, "chat_id", None)))
        try:
            body = {"ok": True, "result": getattr(self._methods, name)(checks.decode(name, form))}
        except checks.Refusal as refusal:
            body = tg.refused(name, refusal)
        tg.changed.set()
        tg.changed = asyncio.Event()
        return self.check_response(
            bot, method, body.get("error_code", 200), json.dumps(body)
        ).result


class _Blank(Painter):
    """Drawing would take real time, on other threads."""

    def image(self, picture, names):
        async def jpeg():
            Image.new("L", (8, 8)).save(file := io.BytesIO(), "JPEG")
            return file.getvalue()

        return replace(super().image(picture, names), jpeg=jpeg)
