"""People who play together: in a group, alone, in a browser's room, or at an event."""

import asyncio
from collections.abc import Sequence
from random import Random

from mysterium_service.chat.commands import Verb
from mysterium_service.engine.rules import MIN_PLAYERS
from mysterium_service.tables.table import Table
from mysterium_service.teams.event import Event, Status

from ..platforms import Platform
from ..world import World
from . import sense
from .chatter import Chatter
from .person import Person
from .sense import Wish

_NAMES = ("Ann", "Bob", "Kim", "Ann", "Oksana", "José", "Li", "Noor")
_WHIM = 0.27  # how often someone does anything at all
_MOST_WAITING = 5  # commands of one person; their burst is never used up


class Circle:
    """It plays a game or two at one place, and then goes home, sometimes in the middle."""

    def __init__(self, world: World, chance: Random, people: Sequence[Person]) -> None:
        self.world, self.chance, self.people = world, chance, [*people]
        self.home = ""  # the address of its chat
        self.opening = Wish(Verb.NEW, tuple(chance.choice(("", "easy", "hard", "30s")).split()))
        self._turns = chance.choice((40, *[150 + 60 * len(people)] * 6))
        self._games = chance.choice((1, 1, 2))
        self._begun: dict[str, None] = {}

    @property
    def tables(self) -> list[Table]:
        audit = self.world.audit
        return [table for table in audit.open.values() if audit.chat_of(table.place) == self.home]

    async def play(self, pause: float) -> None:
        await self.gather()
        while self._turns and self.world.faults.left:
            await asyncio.sleep(self.chance.expovariate(1 / pause))
            tables = self.tables
            self._begun |= {table.id: None for table in tables if table.game}
            if len(self._begun) >= self._games and self.is_idle(tables):
                self._turns = min(self._turns, 5)
            if await self._take_a_turn(tables) or self.chance.random() < 0.1:
                self._turns -= 1

    async def gather(self) -> None:
        for person in self.people:
            if isinstance(person, Chatter):
                person.greet()

    def is_idle(self, tables: list[Table]) -> bool:
        return not any(table.game for table in tables)

    async def _take_a_turn(self, tables: list[Table]) -> bool:
        chance = self.chance
        if chance.random() < _WHIM * (1 if any(not p.waiting for p in self.people) else 0.1):
            person = chance.choice(self.people)
            if person.waiting < _MOST_WAITING:
                await self.on_a_whim(person, tables)
            return True
        for person in chance.sample(self.people, len(self.people)):
            if not person.waiting and (found := self.next_for(person, tables)):
                await person.carry_out(*found)
                return True
        return False

    async def on_a_whim(self, person: Person, tables: list[Table]) -> None:
        table, luck = self.chance.choice(tables) if tables else None, self.chance.random()
        if table and table.game and 0.4 < luck < 0.7 and all(each.waiting for each in self.people):
            return await self.lose_patience(table)
        if table and isinstance(person, Chatter):
            if luck < 0.06 and not table.solo and table.invitation is None:
                return await person.carry_out(Wish(Verb.INVITE), table)
            if luck < 0.1 and table.invitation and len(self.people) < 9:
                return await self.add_guest(f"/g/{table.place}/{table.invitation}")
            if luck > 0.94:
                return person.open_board(table)
        return await person.do_anything()

    async def lose_patience(self, table: Table) -> None:
        """Nothing answers, so the host tries the clock."""
        if (host := self.people[0]).waiting < _MOST_WAITING:
            await host.carry_out(Wish(Verb.RESUME if table.paused else Verb.PAUSE), table)

    async def add_guest(self, link: str) -> None:
        guest = Person(self.world, self.chance, self.chance.choice(_NAMES))
        self.people.append(guest)
        if (page := await guest.post(link, then="join")) and page.startswith("/t/"):
            guest.open_page(f"{page}/board")

    def next_for(self, person: Person, tables: list[Table]) -> tuple[Wish, Table | None] | None:
        if not isinstance(person, Chatter) and (person.page is None or person.page.closed):
            return None
        if not tables and person is self.people[0] and len(self._begun) < self._games:
            again = self._begun and self.chance.random() < 0.7
            return (Wish(Verb.AGAIN) if again else self.opening), None
        for table in tables:
            if wish := self._at(table, person):
                return wish, table
        return None

    def _at(self, table: Table, person: Person) -> Wish | None:
        chance, me = self.chance, person.number_at(table)
        if table.game:
            return next(sense.wishes(table, me, chance), None) if me else None
        if me is None:
            return Wish(chance.choice((Verb.JOIN, Verb.JOIN, Verb.GHOST)))
        if len(table.people) < len(self.people) and chance.random() < 0.8:
            return None
        if chance.random() < 0.15 and isinstance(person, Chatter):
            person.greet()
        few = len(table.players) < MIN_PLAYERS or chance.random() < 0.25
        return Wish(Verb.ADDBOT if few else Verb.BEGIN)


class Group(Circle):
    def __init__(self, world: World, chance: Random, platform: Platform, size: int) -> None:
        chat = platform.chat(f"{platform.name[0]}-chat{next(platform.numbers)}")
        names = chance.choices(_NAMES, k=size)
        people = [Chatter(world, chance, name, platform, chat) for name in names]
        people[0].admin = True
        super().__init__(world, chance, people)
        self.home = chat.address
        if chance.random() < 0.4:
            self.opening = Wish(Verb.NEW, ("days", *chance.choice(((), ("2h",)))))


class Solo(Circle):
    def __init__(self, world: World, chance: Random, platform: Platform) -> None:
        super().__init__(world, chance, [Chatter(world, chance, "Sol", platform, None)])
        self.home = self.people[0].handle
        self.opening = Wish(Verb.SOLO, chance.choice(((), ("ghost",))))


class Room(Circle):
    """In the browser, where someone alone plays solo."""

    def __init__(self, world: World, chance: Random, size: int) -> None:
        names = chance.choices(_NAMES, k=size)
        super().__init__(world, chance, [Person(world, chance, name) for name in names])
        if size == 1:
            self.opening = Wish(Verb.SOLO)
        elif chance.random() < 0.25:
            self.opening = Wish(Verb.NEW, ("days",))

    async def gather(self) -> None:
        door, first = ("/solo", "solo") if len(self.people) == 1 else ("/rooms", "")
        for person in self.people:
            while not (page := await person.post(door, then=first, title="Den")):
                await asyncio.sleep(2)
            door, first = page, "join"
            self.home = person.handle if page == "/solo" else page.rpartition("/")[2]
            person.open_page(page + self.chance.choice(("/board",) * 4 + ("/socket",)))


class Company(Group):
    """It holds a team event."""

    _PLANS = ("45m easy", "90m", "3d", "weekly friday 16:00")

    @property
    def event(self) -> Event | None:
        audit = self.world.audit
        return next((e for e in audit.events.values() if audit.chat_of(e.place) == self.home), None)

    def is_idle(self, tables: list[Table]) -> bool:
        return self.event is None or self.event.step is Status.SIGN_UP

    async def on_a_whim(self, person: Person, tables: list[Table]) -> None:
        event, luck = self.event, self.chance.random()
        if event and event.invitation and luck < 0.05 and len(self.people) < 12:
            await self.add_guest(f"/e/{event.id}/guest/{event.invitation}")
        elif event and luck > 0.95:
            await self.people[0].carry_out(Wish(Verb.EVENT, ("invite",)), None)
        else:
            await super().on_a_whim(person, tables)

    async def lose_patience(self, table: Table) -> None:
        if (event := self.event) and (organiser := self.people[0]).waiting < _MOST_WAITING:
            wish = Wish(Verb.EVENT, ("resume" if event.paused_at else "pause",))
            await organiser.carry_out(wish, None)

    def next_for(self, person: Person, tables: list[Table]) -> tuple[Wish, Table | None] | None:
        event, chance, organises = self.event, self.chance, person is self.people[0]
        seat = next((table for table in tables if person.number_at(table)), None)
        if not isinstance(person, Chatter) and seat and (not person.page or person.page.closed):
            person.open_page(f"/t/{seat.place}/board")
        if event is None:
            if organises and not self._begun:
                return Wish(Verb.EVENT, tuple(chance.choice(self._PLANS).split())), None
            return None
        listed = person.handle in (self.world.audit.handles[each] for each in event.everyone)
        if not listed and isinstance(person, Chatter) and chance.random() < 0.5:
            return Wish(Verb.EVENT, (chance.choice(("join", "join", "ghost")),)), None
        if organises and event.step is Status.SIGN_UP and len(event.people) >= len(self.people) - 2:
            return Wish(Verb.EVENT, ("start",)), None
        if organises and event.paused_at:
            return Wish(Verb.EVENT, ("resume",)), None
        if organises and event.idle_since and chance.random() < 0.1:
            return Wish(Verb.EVENT, (chance.choice(("again", "again", "end")),)), None
        return super().next_for(person, [seat]) if seat else None
