"""What an event's pages are drawn from: its shared screen, and one person's part in it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ..engine.rules import GHOST
from ..people.person import Person
from ..place import Place
from ..tables.table import Table
from ..teams.event import REMINDERS, Event, EventTable, Status
from ..teams.latecomers import Tables
from .event import EventView, event_view


@dataclass(frozen=True)
class Company:
    """Who is playing at a table now."""

    people: tuple[int, ...]
    ghost: int | None = None
    paused: bool = False


@dataclass(frozen=True)
class ScreenView:
    """It is all public: of a game it has only the score."""

    event: EventView
    chat: Place
    companies: tuple[Company, ...]  # one for each of its tables
    paused_at: float | None
    people: Mapping[int, Person]


@dataclass(frozen=True)
class OwnTable:
    game: str
    place: int
    number: int
    open: bool
    playing: bool  # Else it is over, or a bot or a latecomer has their seat.


@dataclass(frozen=True)
class Attendance:
    event: EventView
    chat: Place
    person: int
    table: OwnTable | None  # whose board they may open
    can_repeat: bool  # that table's game
    has_time: bool  # for a new table
    can_say_here: bool
    reminded: bool  # and not heard from since

    @property
    def is_guest(self) -> bool:
        return self.person in self.event.guests

    @property
    def barred(self) -> bool:
        return self.person in self.event.barred


def screen_view(
    event: Event, tables: Tables, chat: Place, people: Mapping[int, Person]
) -> ScreenView:
    companies = tuple(_company(entry, tables.get(entry.game)) for entry in event.tables)
    return ScreenView(event_view(event), chat, companies, event.paused_at, people)


def attendance(
    event: Event, tables: Iterable[Table], chat: Place, person: int, now: float
) -> Attendance:
    """`tables` need only be those at which they have had a seat."""
    theirs = [table for table in tables if table.admits(person)]
    table = max(theirs, key=lambda each: (_plays(each, person), each.active_at), default=None)
    has_time = event.step is Status.PLAYING and event.has_time_for_a_game(now)
    reminders = [at for ahead in REMINDERS if (at := event.starts_at - ahead) <= now]
    expected = event.step is Status.SIGN_UP and person in event.people and bool(reminders)
    reminded = expected and event.heard_at.get(person, 0) < max(reminders)
    return Attendance(
        event=event_view(event),
        chat=chat,
        person=person,
        table=_own(table, person) if table else None,
        can_repeat=bool(has_time and table and not table.open and person in table.people),
        has_time=has_time,
        can_say_here=reminded or (expected and person not in event.here),
        reminded=reminded,
    )


def _company(entry: EventTable, table: Table | None) -> Company:
    if table is None:
        return Company(entry.people)
    return Company(tuple(table.present), table.players[GHOST].present, table.open and table.paused)


def _own(table: Table, person: int) -> OwnTable:
    assert table.schedule
    return OwnTable(table.id, table.place, table.schedule.number, table.open, _plays(table, person))


def _plays(table: Table, person: int) -> bool:
    return table.open and person in table.present
