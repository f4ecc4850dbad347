"""Someone in a chat, who types and taps there, and may open its board."""

import asyncio
from contextlib import suppress
from random import Random

from aiohttp import ClientError

from mysterium_adapters.gateway import Gateway, Incoming
from mysterium_service.chat import parser
from mysterium_service.chat.commands import GHOSTS, Command, Verb
from mysterium_service.chat.panel import Button
from mysterium_service.people.person import Sender
from mysterium_service.tables.table import Table

from ..machine.loop import Process
from ..platforms import Chat, Platform
from ..world import SITE, World
from . import phrases
from .person import Person, decoded, fitting
from .sense import Wish

_RECENT = 60  # buttons


class Chatter(Person):
    def __init__(
        self, world: World, chance: Random, name: str, platform: Platform, group: Chat | None
    ) -> None:
        super().__init__(world, chance, name, f"@{name}{next(platform.numbers)}.{platform.name[0]}")
        self._platform, self.admin = platform, False
        self._private = platform.chat(self.handle)
        self.group = self._near = group or self._private

    async def carry_out(self, wish: Wish, table: Table | None) -> None:
        view = self.page.view if self.page and not self.page.closed else None
        on_board = table and view and view["table"] and view["table"]["id"] == table.id
        if on_board and self.chance.random() < 0.85:
            return await super().carry_out(wish, table)
        here = self._near = self._chat_of(table)
        secret = wish.verb in (*GHOSTS, Verb.VOTE)
        chat = self._private if secret or (table and self.chance.random() < 0.15) else here
        data = fitting((button.data for button in chat.buttons[-_RECENT:]), wish, table)
        long_way = 0.6 if wish.verb is Verb.CULPRIT else 0.15
        if wish.slots and self.chance.random() < long_way and self._tap_cards(wish, table):
            return None
        if data and not wish.slots and self.chance.random() < 0.75:
            return self._send(chat, decoded(data), tapped=True)
        return self.type(wish.line, chat)

    async def do_anything(self) -> None:
        chance = self.chance
        chat = chance.choice((self.group, self._near, self._private, self._private))
        if self.page and not self.page.closed and chance.random() < 0.4:
            await super().do_anything()
        elif chance.random() < 0.01 and self.group is not self._private:
            key, address = f"u{next(self._platform.numbers)}", self.group.address
            self._platform.send(lambda gateway: gateway.left(self.handle, address, key))
        elif chance.random() < 0.4 or not chat.buttons:
            self.type(phrases.any_line(chance), chat)
        else:
            button = chat.buttons[self.pick([button.data for button in chat.buttons])]
            where = self._private if button.opens == "private" else chat
            self._send(where, decoded(button.data), tapped=True)

    def type(self, line: str, chat: Chat | None = None) -> None:
        command = parser.parse(line) if line.startswith("/") else parser.parse_line(line)
        assert command
        self._send(chat or self.group, command, tapped=False)

    def greet(self) -> None:
        """Which lets the bot write to them."""
        self.type("/start", self._private)

    def open_board(self, table: Table) -> None:
        button = Button("", f"1___board_{table.place}", opens="board")
        self._send(self._chat_of(table), decoded(button.data), tapped=True)
        home = Process.current()

        async def ask_for_link(gateway: Gateway) -> None:
            if link := await gateway.link_for(self.handle, button):
                home.spawn(self._follow(link))

        self._platform.send(ask_for_link)

    async def _follow(self, link: str) -> None:
        await asyncio.sleep(0.5)
        asked = {"code": link.partition("#code=")[2], "held": self.token}
        with suppress(ClientError, OSError, RuntimeError):
            request = self.client.post(f"{SITE}/code", json=asked, headers={"Origin": SITE})
            async with request as response:
                if response.ok:
                    signed_in = await response.json()
                    self.token = signed_in["token"]
                    self.open_page(f"{signed_in['page']}/board")

    def _tap_cards(self, wish: Wish, table: Table | None) -> bool:
        """The long way: each card, and then Send."""
        taps = [Wish(Verb.SELECT, (str(slot),)) for slot in wish.slots]
        if wish.verb is Verb.CULPRIT:
            taps += [Wish(Verb.SUSPECT), Wish(Verb.CULPRIT)]
        else:
            taps.append(Wish(wish.verb, wish.words))
        offered = [button.data for button in self._private.buttons[-_RECENT:]]
        found = [data for tap in taps if (data := fitting(offered, tap, table))]
        for data in found if len(found) == len(taps) else ():
            self._send(self._private, decoded(data), tapped=True)
        return len(found) == len(taps)

    def _chat_of(self, table: Table | None) -> Chat:
        address = self.world.audit.places[table.place][1] if table else ""
        return self._platform.chats.get(address, self.group)

    def _send(self, chat: Chat, command: Command, tapped: bool) -> None:
        platform, private = self._platform, chat is self._private
        key = f"{platform.name[0]}{next(platform.numbers)}"
        incoming = Incoming(
            key,
            Sender(self.handle, self.name, locale=self.language, reachable=platform.whispers),
            chat.address,
            private,
            command,
            title="" if private else "Club",
            tapped=tapped,
            reply_to="tapped" if tapped else "typed",
            overheard=not (private or tapped or platform.whispers),
            admin=self.admin and not private,
            threads=platform.threads and not private,
            site=SITE,
        )

        async def update(gateway: Gateway) -> None:
            await gateway.take(incoming)
            self.world.audit.ledger.acknowledged(key, self.handle)

        self.world.trace.step(f"{self.handle} sends {key} in {chat.address}: {command}")
        self.sent.append(key)
        platform.send(update)
