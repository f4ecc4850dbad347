"""One person, who acts in a chat, on a page, or both."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from random import Random

from aiohttp import ClientError, ClientSession, DummyCookieJar

from mysterium_service.chat import buttons
from mysterium_service.chat.commands import Command
from mysterium_service.tables.table import Table

from ..checks.ledger import TALK
from ..checks.secrets import Json
from ..machine.network import Connector
from ..world import SITE, World
from . import phrases
from .pages import Page
from .sense import Wish


class Person:
    """On a page. Someone who came by a browser has nothing else."""

    def __init__(self, world: World, chance: Random, name: str, handle: str = "") -> None:
        self.world, self.chance, self.name, self.handle = world, chance, name, handle
        self.page: Page | None = None
        self.language = chance.choice(("en",) * 6 + ("es", "ru", "uk"))
        self.token = ""
        self.sent: list[str] = []  # the keys of commands that may still wait
        self._client: ClientSession | None = None

    @property
    def waiting(self) -> int:
        ledger, page = self.world.audit.ledger, self.page
        self.sent = [key for key in self.sent if not ledger.is_done(key)]
        return len(self.sent) + (len(page.unsettled) if page and not page.closed else 0)

    @property
    def client(self) -> ClientSession:
        if self._client is None:
            address = ".".join(["10", *(str(self.chance.randrange(256)) for _ in range(3))])
            connector = Connector(self.world.port, address)
            self._client = ClientSession(connector=connector, cookie_jar=DummyCookieJar())
        return self._client

    def number_at(self, table: Table) -> int | None:
        """Their id, if they have a seat there."""
        return next((n for n in table.people if self.world.audit.handles[n] == self.handle), None)

    async def leave(self) -> None:
        if self.page:
            self.page.close()
        if self._client:
            await self._client.close()

    def open_page(self, path: str) -> None:
        if self.page:
            self.page.close()
        self.page = Page(self.world, self.client, self.handle, path, self.token)

    async def post(self, path: str, **form: str) -> str | None:
        """Fill in a form, and return where it leads."""
        headers = {"Origin": SITE, "Accept-Language": self.language}
        headers |= {"Cookie": f"mysterium={self.token}"} if self.token else {}
        self.world.trace.step(f"{self.name} posts {form} to {path}")
        with suppress(ClientError, OSError, TimeoutError):
            request = self.client.post(
                SITE + path, data=form | {"name": self.name}, headers=headers, allow_redirects=False
            )
            async with asyncio.timeout(10), request as response:
                if response.status == 303 and "mysterium" in response.cookies:
                    self.token = response.cookies["mysterium"].value
                    self.handle = self.token.partition(".")[0]
                    return response.headers["Location"].partition("#")[0]
        return None

    async def carry_out(self, wish: Wish, table: Table | None) -> None:
        if (page := self.page) is None or page.closed:
            return
        offered = [move["data"] for move in page.view["moves"]] if page.view else []
        data = fitting(offered or (data for _, data in page.buttons[-40:]), wish, table)
        if data and page.is_board:
            await page.send(move=data, slots=wish.slots)
        elif data and not wish.slots:
            await page.send(tap=data, stream="table")
        else:
            await self._write(page, wish.line)

    async def do_anything(self) -> None:
        if (page := self.page) is None or page.closed:
            return
        luck = self.chance.random()
        if luck < 0.15 and not page.path.startswith("/solo"):
            await self._write(page, f"{TALK} {self.world.trace.steps}")
        elif luck < 0.45 or not page.buttons:
            await self._write(page, phrases.any_line(self.chance))
        else:
            stream, data = page.buttons[self.pick([data for _, data in page.buttons])]
            slots = [1] if "_vision_" in data else [1, 2, 3] if "_culprit_" in data else []
            tap: Json = {"move": data, "slots": slots}
            await page.send(**(tap if page.is_board else {"tap": data, "stream": stream}))

    def pick(self, offered: list[str]) -> int:
        """Any button, old or new. One that has seldom been tried is the more tempting."""
        old = self.chance.random() < 0.3
        places = range(len(offered))
        some = self.chance.choices(places, k=8) if old else places[-40:]
        tried = self.world.audit.ledger.verbs
        verbs = [decoded(offered[place]).verb for place in some]
        weights = [
            (0.1 if verb in phrases.RARE else 1) / (1 + tried[verb]) ** 1.5 for verb in verbs
        ]
        return self.chance.choices(some, weights)[0]

    async def _write(self, page: Page, line: str) -> None:
        await page.send(line=line, **({} if page.is_board else {"stream": "table"}))


def decoded(data: str) -> Command:
    command = buttons.decode(data)
    assert command, f"{data!r} was offered, and cannot be read"
    return command


def fitting(offered: Iterable[str], wish: Wish, table: Table | None) -> str | None:
    """The last button that does this."""
    game = table.id if table else None
    for data in reversed([*offered]):
        if f"_{wish.verb}" in data:
            command = decoded(data)
            alike = command.words[: len(wish.words)] == wish.words and command.verb is wish.verb
            if alike and (game is None or command.game == game) and "off" not in command.words:
                return data
    return None
