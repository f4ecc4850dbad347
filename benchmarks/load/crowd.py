"""Tables of every size, with and without bots, that play one whole game after another."""

import asyncio
import multiprocessing
from collections import Counter, deque
from collections.abc import AsyncIterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random

from mysterium_service.chat.commands import Verb
from mysterium_service.people.person import Person
from mysterium_service.store import games
from mysterium_service.tables.table import Table

from . import script, tables
from .rig import Rig
from .script import Tap

_AT_ONCE = 25  # tables to a transaction, so that heartbeats get their turn


@dataclass
class Party:
    chat: str
    place: int
    people: dict[int, Person]
    plan: deque[Tap] = field(default_factory=deque)
    games: int = 0  # that they have finished


class Crowd:
    """It reads a table only when it is new or newly dealt, and on the rig's own thread."""

    def __init__(self, made: Rig, planners: Executor) -> None:
        self._made, self._planners = made, planners
        self.parties: list[Party] = []
        self.tapped = Counter[Verb]()
        self.refused = 0

    async def grow_to(self, count: int, midway: bool = True) -> list[Party]:
        """The first `count` parties. A new one is at any point of a game, or else in its lobby."""
        new = range(len(self.parties), count)
        batches = (new[first : first + _AT_ONCE] for first in range(0, len(new), _AT_ONCE))
        for batch in await asyncio.gather(*(self._seat(each, midway) for each in batches)):
            self.parties += batch
        await self._made.settled()
        return self.parties[:count]

    async def play(self, party: Party) -> None:
        """Its next tap, up to the answer."""
        if not party.plan:
            await self._plan(party, await self._made.aside(self._look, party))
        tap = party.plan.popleft()
        handle = party.people[tap.person].handle
        reply = await self._made.ask(handle, handle if tap.private else party.chat, tap.command)
        if reply.refused:  # A tap can overtake a bot's turn, so look and plan again.
            self.refused += 1
            party.plan.clear()
            assert self.refused <= 5 + self.tapped.total() / 50, (tap, reply.text)
        else:
            self.tapped[tap.command.verb] += 1
            party.games += tap.command.verb is Verb.AGAIN

    async def _seat(self, numbers: Sequence[int], midway: bool) -> list[Party]:
        lobbies = await self._made.aside(self._gather, numbers)
        plans = (
            self._plan(party, lobby, Random(party.chat).random() if midway else 0)
            for party, lobby in lobbies
        )
        await self._made.aside(self._store, await asyncio.gather(*plans))
        return [party for party, _ in lobbies]

    async def _plan(self, party: Party, table: Table, played: float = 0) -> Table:
        planning = self._planners.submit(script.plan, table, party.people, played)
        table, taps = await asyncio.wrap_future(planning)
        party.plan = deque(taps)
        return table

    def _gather(self, numbers: Sequence[int]) -> list[tuple[Party, Table]]:
        lobbies = []
        with self._made.hub.database.write() as db:
            for number in numbers:
                table, people = tables.mixed_lobby(db, chat := f"table {number}", number)
                lobbies.append((Party(chat, table.place, people), table))
        return lobbies

    def _store(self, planned: Sequence[Table]) -> None:
        with self._made.hub.database.write() as db:
            for table in planned:
                tables.store(db, self._made.hub.decks, table)

    def _look(self, party: Party) -> Table:
        with self._made.hub.database.read() as db:
            table = games.current_at(db, party.place)
        assert table
        return table


@asynccontextmanager
async def crowd_at(made: Rig) -> AsyncIterator[Crowd]:
    """It plans in other processes, since a thread would share the adapters' interpreter."""
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as planners:
        yield Crowd(made, planners)
