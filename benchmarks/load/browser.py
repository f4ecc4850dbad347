"""How many tables play on the boards of the default `mysterium up`, and what a crowd costs them."""

import asyncio
import itertools
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from statistics import median
from typing import Any

import psutil
from aiohttp import ClientSession, DummyCookieJar, TCPConnector

from mysterium_adapters import open_files
from mysterium_adapters.server import tune_interpreter
from mysterium_adapters.web import limits
from mysterium_service.deck.cards import BUILTIN, builtin_deck
from mysterium_service.store.database import Database
from tests.harness.service import Service, family

from . import browser_rooms
from .browser_page import Network, Page
from .browser_party import IN_VAIN, Party
from .figures import Figures, Size, percentile
from .search import most_held

_GAP = 120 / 25  # seconds between a table's moves
_PATIENCE = 10  # seconds after a trial, for what is still under way
_OPENING_AT_ONCE = 50  # pages
_STRANGERS = 50  # tables beside the crowd


class House:
    """A running service, and the parties whose pages are open on it."""

    def __init__(self, up: Any, database: Database, network: Network) -> None:
        self.database, self.network = database, network
        self.parties: list[Party] = []
        self.played = Counter[str]()
        self._numbers = itertools.count()
        self._up = up

    async def seat(self, tables: int) -> None:
        """Open or close pages until so many tables have them."""
        leaving, self.parties = self.parties[tables:], self.parties[:tables]
        await asyncio.gather(*(page.close() for party in leaving for page in party.pages))
        numbers = list(itertools.islice(self._numbers, tables - len(self.parties)))
        rooms = await asyncio.to_thread(browser_rooms.with_games, self.database, numbers)
        coming = [Party(self.network, room, self.played) for room in rooms]
        await open_all([page for party in coming for page in party.pages])
        self.parties += coming

    async def play(self, seconds: float) -> list[float] | None:
        """How long each move took, from when it was due. None if some were never seen."""
        times: list[float] = []
        started, parties = time.perf_counter(), self.parties

        async def keep_pace(number: int) -> None:
            for due in itertools.count(started + _GAP * number / len(parties), _GAP):
                if due > started + seconds:
                    return
                await asyncio.sleep(due - time.perf_counter())
                await parties[number].play()
                times.append(time.perf_counter() - due)

        with suppress(TimeoutError):
            async with asyncio.timeout(seconds + _PATIENCE):
                await asyncio.gather(*map(keep_pace, range(len(parties))))
                while self.network.fetching:
                    await asyncio.wait(self.network.fetching)
                return times
        return None

    def cpu(self) -> Counter[str]:
        """Seconds so far, of `serve` and of the rest of `up`."""
        spent = Counter[str]()
        for member in family(self._up):
            with suppress(psutil.NoSuchProcess):
                part = "serve" if _listens(member) else "rest"
                spent[part] += sum(member.cpu_times()[:2])
        return spent


@asynccontextmanager
async def house(postgres: Any) -> AsyncIterator[House]:
    open_files.raise_limit()
    tune_interpreter()  # It holds as many views as the service does, on the same cores.
    url = postgres and postgres.new_database()
    with tempfile.TemporaryDirectory() as folder, Service(folder, MYSTERIUM_DATABASE_URL=url) as it:
        up = it.start()
        client = ClientSession(connector=TCPConnector(limit=0), cookie_jar=DummyCookieJar())
        with it.database() as database:
            async with client, asyncio.TaskGroup() as tasks:
                made = House(up, database, Network(it.url, client, tasks))
                # The service shrinks each kind of card once, for its very first visitor.
                for card in {card.kind: card for card in builtin_deck().cards.values()}.values():
                    made.network.fetch(f"/cards/{BUILTIN}/small/{card.id}")
                await asyncio.wait(made.network.fetching)
                yield made
                await made.seat(0)
            made.network.close()
        assert "Traceback" not in it.log


async def open_all(pages: Sequence[Page]) -> None:
    for first in range(0, len(pages), _OPENING_AT_ONCE):
        await asyncio.gather(*(page.open() for page in pages[first : first + _OPENING_AT_ONCE]))


async def holds(made: House, tables: int, seconds: float) -> Figures | None:
    network, lost = made.network, made.network.lost
    await made.seat(tables)
    network.picture_times.clear()
    cpu, in_vain = made.cpu(), made.played[IN_VAIN]
    times = None if network.lost > lost else await made.play(seconds)
    if times is None or network.lost > lost:
        await made.seat(0)  # The next trial must not inherit what these are waiting for.
        return None
    cpu, pictures = made.cpu() - cpu, network.picture_times
    if max(percentile(times, 95), percentile([0, 0, *pictures], 95)) >= 1:
        return None
    # A move may lose a race with the hourglass or a bot, but then it is little load.
    assert made.played[IN_VAIN] - in_vain <= 1 + len(times) / 50
    return {
        "browser_tables": tables,
        "browser_p95_ms": 1000 * percentile(times, 95),
        "browser_pictures_a_move": len(pictures) / len(times),
        "browser_serve_ms_a_move": 1000 * cpu["serve"] / len(times),
        "browser_rest_ms_a_move": 1000 * cpu["rest"] / len(times),
    }


async def browser(size: Size, postgres: Any) -> Figures:
    async with house(postgres) as made:
        held = await most_held(lambda tables: holds(made, tables, size.live_seconds), 500, size)
    return held or {"browser_tables": 0}


async def talk(size: Size, postgres: Any) -> Figures:
    """Strangers' moves while a full room talks as fast as it may, over those while it is silent."""
    async with house(postgres) as made:
        await made.seat(_STRANGERS)
        room = browser_rooms.crowded(made.database)
        paths = itertools.cycle([f"{room.path}/board", f"{room.path}/socket"])
        crowd = {
            Page(made.network, path, token, lambda: None): path.endswith("socket")
            for path, token in zip(paths, room.tokens, strict=False)
        }
        await open_all([*crowd])
        await made.play(_GAP)  # Everything is warm after this.
        quiet, quiet_cores = await _with_cores(made, size.live_seconds / 2)
        talkers = [
            asyncio.create_task(_chatter(page, as_text, number / len(crowd)))
            for number, (page, as_text) in enumerate(crowd.items())
        ]
        loud, loud_cores = await _with_cores(made, size.live_seconds / 2)
        for talker in talkers:
            talker.cancel()
        assert quiet
        assert not made.network.lost
        assert not any(page.refusals for page in crowd)
        await asyncio.gather(*(page.close() for page in crowd))
    loud = loud or [_PATIENCE] * 2
    return {
        "talk_ratio": median(loud) / median(quiet),
        "talk_p95_ms": 1000 * percentile(loud, 95),
        "talk_cores": loud_cores - quiet_cores,
    }


async def _with_cores(made: House, seconds: float) -> tuple[list[float] | None, float]:
    """The moves' times, and how much of a core `serve` took meanwhile."""
    cpu, started = made.cpu(), time.perf_counter()
    times = await made.play(seconds)
    return times, (made.cpu() - cpu)["serve"] / (time.perf_counter() - started)


async def _chatter(page: Page, as_text: bool, offset: float) -> None:
    lines, seconds = limits.TALK
    gap = 1.05 * seconds / lines
    await asyncio.sleep(offset * gap)
    while True:
        line = {"line": "It must be the gardener, look at all those leaves"}
        await page.send(line | ({"stream": "table"} if as_text else {}))
        await asyncio.sleep(gap)


def _listens(process: psutil.Process) -> bool:
    return any(each.status == psutil.CONN_LISTEN for each in process.net_connections("tcp"))
