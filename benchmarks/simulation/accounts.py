"""The adapter for those platforms. It raises every error that `adapter.py` has."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from functools import partial

from aiohttp import web

from mysterium_adapters.adapter import (
    Account,
    Adapter,
    CutOffError,
    Letter,
    MessageGoneError,
    MovedError,
    People,
    RejectedError,
    SetupError,
    SlowDownError,
    TroubleError,
)
from mysterium_adapters.gateway import TRANSIENT, Gateway
from mysterium_adapters.hub import Hub
from mysterium_service.chat.panel import Reply
from mysterium_service.tables.signals import Cause

from .faults import InjectedError
from .machine.loop import Process
from .platforms import Chat, Platform
from .world import SITE, World

_ROUND_TRIP = 0.05  # seconds, on average
_CUT_OFF = 40  # seconds, at most
_GIVES_UP = 3  # refusals of no known cause, after which a lane may
_CAUSES = [cause for cause in Cause if cause not in (Cause.FAILING, Cause.OUR_FAULT)]


class ChatAdapter(Adapter):
    def __init__(self, hub: Hub, world: World, platforms: Sequence[Platform]) -> None:
        self._world = world
        self._accounts = [ChatAccount(hub, world, platform) for platform in platforms]

    async def start(self, app: web.Application) -> str:
        if self._world.faults.falls("adapter cannot start"):
            raise SetupError("The platform does not know this bot.")
        return "Chats"

    async def accounts(self) -> Sequence[Account]:
        return self._accounts

    async def close(self) -> None:
        pass


class ChatAccount(Account):
    site = SITE

    def __init__(self, hub: Hub, world: World, platform: Platform) -> None:
        self.name, self.limits = platform.name, platform.limits
        self._world, self._faults, self._platform = world, world.faults, platform
        self._gateway = Gateway(hub, platform.name)
        self._refusals = Counter[int]()  # by place

    @property
    def in_touch(self) -> bool:
        return self._world.loop.now >= self._platform.away_until

    async def listen(self) -> None:
        platform = self._platform
        while True:
            platform.news.clear()
            if not platform.updates:
                await platform.news.wait()
            elif not (self.in_touch and await self._hear()):
                await asyncio.sleep(1)

    async def _hear(self) -> bool:
        update = self._platform.updates[0]
        try:
            await update(self._gateway)
        except TRANSIENT:
            return False
        self._may_crash("before an acknowledgement")
        self._platform.updates.popleft()
        if self._faults.falls("command comes twice"):
            self._world.loop.call_later(
                self._faults.chance.expovariate(0.5), self._platform.send, update
            )
        return True

    def claim(self, letter: Letter, editing: bool) -> float:
        crowded = self._faults.falls("platform has no room yet")
        return self._faults.chance.expovariate(0.5) if crowded else 0

    async def post(self, letter: Letter) -> str:
        address, ref = letter.place.address, str(next(self._platform.numbers))
        channel, opens_thread, _ = address.partition("/+")
        chat = await self._reach(channel, letter)
        if opens_thread:
            chat = self._platform.chat(f"{channel}/{ref}")
        await self._show(chat, ref, letter)
        if opens_thread:
            await self._moved(address, chat, repost=False)
        return ref

    async def edit(self, letter: Letter, ref: str) -> None:
        chat = await self._reach(letter.place.address, letter)
        if self._faults.falls("platform has lost a message"):
            chat.messages.pop(ref, None)
        if ref not in chat.messages:
            raise MessageGoneError
        await self._show(chat, ref, letter)

    async def reply(self, reply: Reply, people: People) -> None:
        await self._call()
        aloud = reply.address != reply.handle and reply.reply_to == "typed"
        reader = None if aloud and not self._platform.whispers else reply.handle
        self._world.audit.readers.answered(reply, reader)
        if reply.invite:
            self._platform.chat(reply.handle).buttons.append(reply.invite)

    async def _reach(self, address: str, letter: Letter) -> Chat:
        await self._call()
        faults, platform, now = self._faults, self._platform, self._world.loop.now
        chat = platform.chat(address)
        if not (platform.threads or letter.place.private) and faults.falls("platform moves a chat"):
            platform.move(chat)
        if chat.address != address:
            await self._moved(address, chat, repost=True)
            raise MovedError
        if faults.falls("platform cuts a chat off"):
            chat.cut_off_until = now + faults.chance.uniform(0, _CUT_OFF)
            chat.cause = Cause.REMOVED if letter.place.private else faults.chance.choice(_CAUSES)
        if refusal := self._refusal(chat):
            self._refusals[letter.place.id] += _GIVES_UP if now < chat.cut_off_until else 1
            if self._refusals[letter.place.id] >= _GIVES_UP:
                self._world.audit.posts.refuses(letter.place.id)
            raise refusal
        return chat

    def _refusal(self, chat: Chat) -> Exception | None:
        if self._world.loop.now < chat.cut_off_until:
            return CutOffError("forbidden", cause=chat.cause)
        if self._faults.falls("platform rejects a message"):
            return RejectedError("bad request")
        return InjectedError("an adapter raises") if self._faults.falls("adapter raises") else None

    async def _call(self) -> None:
        faults = self._faults
        await asyncio.sleep(faults.chance.expovariate(1 / _ROUND_TRIP))
        self._may_crash("before a send")
        if not self.in_touch or faults.falls("platform has trouble"):
            raise TroubleError("bad gateway")
        if faults.falls("platform says slow down"):
            raise SlowDownError(faults.chance.choice((1, 1, 1, 3, 3, 10, 70)))

    async def _show(self, chat: Chat, ref: str, letter: Letter) -> None:
        self._world.audit.readers.delivered(chat.address, ref, letter)
        self._world.audit.posts.shown(letter.place.id, letter.panel)
        chat.messages[ref] = letter.panel
        chat.buttons += (button for row in letter.panel.buttons for button in row if button.data)
        self._may_crash("after a send")
        await asyncio.sleep(self._faults.chance.expovariate(1 / _ROUND_TRIP))
        if self._faults.falls("platform sends, and says it failed"):
            raise TroubleError("timed out")

    async def _moved(self, old: str, chat: Chat, repost: bool) -> None:
        move = partial(self._gateway.moved, old, chat.address, repost)
        while True:
            try:
                return await move()
            except TRANSIENT:
                await asyncio.sleep(1)

    def _may_crash(self, when: str) -> None:
        process = Process.current()
        if self._faults.falls(f"serve crashes {when}"):
            process.crash()
