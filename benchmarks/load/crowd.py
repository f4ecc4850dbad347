"""Tables of every size, with and without bots, that play one whole game after another."""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from time import time

from sqlalchemy import Connection

from mysterium_service.chat.commands import Verb
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.people.person import Person
from mysterium_service.store import games
from mysterium_service.tables import lobby
from mysterium_service.tables.step import World
from mysterium_service.tables.table import Table, new_id

from . import script
from .rig import Rig
from .script import Tap
from .tables import gather, store

# People and bots. Where there are two bots, one of them is the ghost.
SIZES = ((5, 0), (4, 0), (3, 1), (6, 0), (3, 0), (2, 2), (5, 0), (7, 0), (2, 0), (4, 2))
_AT_ONCE = 25  # tables to a transaction, so that heartbeats get their turn


@dataclass
class Party:
    chat: str
    place: int
    people: dict[int, Person]
    plan: deque[Tap]
    games: int = 0  # that they have finished


class Crowd:
    """It reads a table only when it is new or newly dealt, and on the rig's own thread."""

    def __init__(self, made: Rig) -> None:
        self._made = made
        self.parties: list[Party] = []
        self.tapped = Counter[Verb]()
        self.refused = 0

    async def grow_to(self, count: int, midway: bool = True) -> list[Party]:
        """The first `count` parties. A new one is at any point of a game, or else in its lobby."""
        for first in range(len(self.parties), count, _AT_ONCE):
            numbers = range(first, min(first + _AT_ONCE, count))
            self.parties += await self._made.aside(self._seat, numbers, midway)
        await self._made.settled()
        return self.parties[:count]

    async def play(self, party: Party) -> None:
        """Its next tap, up to the answer."""
        if not party.plan:
            party.plan = await self._made.aside(self._look, party)
        tap = party.plan.popleft()
        handle = party.people[tap.person].handle
        reply = await self._made.ask(handle, handle if tap.private else party.chat, tap.command)
        if reply.refused:  # It has overtaken a bot's turn, so the rest may not fit either.
            self.refused += 1
            party.plan.clear()
            assert self.refused <= 3 + self.tapped.total() / 100, (tap, reply.text)
        else:
            self.tapped[tap.command.verb] += 1
            party.games += tap.command.verb is Verb.AGAIN

    def _seat(self, numbers: Sequence[int], midway: bool) -> list[Party]:
        database = self._made.hub.database
        with database.write() as db:
            lobbies = [_lobby(db, number) for number in numbers]
        parties, tables = [], []
        for number, (table, people) in zip(numbers, lobbies, strict=True):
            steps = list(script.taps(table, [*people], _world(people, f"table {number}")))
            done = Random(number).randrange(len(steps)) if midway else 0
            tables.append(steps[done - 1][1] if done else table)
            parties.append(Party(f"table {number}", table.place, people, _known(steps[done:])))
        with database.write() as db:
            for table in tables:
                store(db, self._made.hub.decks, table)
        return parties

    def _look(self, party: Party) -> deque[Tap]:
        with self._made.hub.database.read() as db:
            table = games.current_at(db, party.place)
        assert table
        return _known(script.taps(table, [*party.people], _world(party.people, table.id)))


def _lobby(db: Connection, number: int) -> tuple[Table, dict[int, Person]]:
    size, bots = SIZES[number % len(SIZES)]
    table, people = gather(db, f"table {number}", size)
    table = replace(table, players=table.players[:1], volunteer=table.host if bots < 2 else None)
    return lobby.add_bots(table, bots), people


def _world(people: dict[int, Person], seed: str) -> World:
    return World(time(), people, builtin_deck(), seed, new_id)


def _known(steps: Iterable[tuple[Tap, Table]]) -> deque[Tap]:
    """As far as Begin, since the service deals from a seed of its own."""
    plan = deque[Tap]()
    for tap, _ in steps:
        plan.append(tap)
        if tap.command.verb is Verb.BEGIN:
            break
    return plan
