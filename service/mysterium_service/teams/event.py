"""An event's state. It is stored as it stands, so its fields are a stored format."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from ..engine.rules import Kind
from ..pace.calendar import DAY, HOUR, MINUTE
from ..pace.rhythm import Rhythm
from ..tables.on_time import has_time_for_a_game
from ..tables.options import Options
from ..tables.steering import EVENT_EXTENSION
from ..tables.table import Tally
from ..tables.timing import Alarm

PURPOSE = "event"  # of its deadline
SHORTEST, USUAL, LONGEST = 30 * MINUTE, 45 * MINUTE, 3 * HOUR
FEWEST_DAYS, MOST_DAYS = 2, 14  # of one that is played over days
USUAL_NOTICE, LONGEST_NOTICE = 10 * MINUTE, 30 * DAY
REMINDERS = (DAY, 10 * MINUTE)  # before the start
MOST_PEOPLE = 100

Seatings = tuple[tuple[int, ...], ...]  # the people of each table


class Status(StrEnum):
    SIGN_UP = auto()
    PLAYING = auto()
    CLOSING = auto()  # the tables have been told to stop
    CLOSED = auto()


@dataclass(frozen=True)
class Tempo:
    """An event's own times, in seconds."""

    refresh: float  # between looks at the tables
    extension: float
    longest_pause: float  # One that nobody lifts ends the event.
    grace: float  # for a table to play again, once all have finished
    outage: float  # A shorter one does not move the end.
    gathering: float  # for more latecomers, before a few get a table
    patience: float  # and before even one does
    lateness: float  # A start that an outage has delayed by more is given up.


LIVE = Tempo(30, EVENT_EXTENSION, DAY, 3 * MINUTE, 0, 20, 5 * MINUTE, HOUR)
SLOW = Tempo(15 * MINUTE, DAY, 7 * DAY, DAY, HOUR, 10 * MINUTE, 12 * HOUR, 2 * DAY)


@dataclass(frozen=True)
class Score:
    hour: int = 0  # 0 before the table has begun
    found: int = 0
    cards: int = 0
    finale: bool = False
    over: bool = False
    won: bool = False
    deserted: bool = False  # None of its people came.

    @property
    def played(self) -> bool:
        return self.hour > 0 and not self.deserted


@dataclass(frozen=True)
class EventTable:
    game: str  # its latest
    people: tuple[int, ...]  # who were dealt into that, the ghost first
    place: int | None = None  # once it has been opened
    score: Score = Score()
    earlier: tuple[Score, ...] = ()
    tallies: tuple[Tally, ...] = ()
    ghosts: tuple[int, ...] = ()  # people who have played its ghost

    @property
    def players(self) -> tuple[int, ...]:
        """All who have played here; until anyone has, those who were dealt in."""
        return tuple(tally.person for tally in self.tallies) or self.people


@dataclass(frozen=True)
class Waiter:
    """A latecomer."""

    person: int
    since: float
    as_ghost: bool = False  # They would like that best.
    sent_to: tuple[str, bool] | None = None  # a game, and whether as its ghost
    sent_at: float = 0


@dataclass(frozen=True)
class Event:
    id: str
    place: int
    organiser: int
    options: Options
    starts_at: float
    length: float
    step: Status = Status.SIGN_UP
    people: tuple[int, ...] = ()  # who signed up
    ghosts: tuple[int, ...] = ()  # those who offered
    tables: tuple[EventTable, ...] = ()
    pool: dict[Kind, tuple[str, ...]] | None = None
    extra: float = 0  # seconds added by pauses and extensions
    paused_at: float | None = None
    last_pause: tuple[float, float] = (0, 0)  # from and to; it has been added to `extra`
    next_table_at: float = 0
    next_look_at: float = 0  # at the tables' scores
    reminded_at: float = 0  # A reminder that was due before this is not sent.
    mornings: dict[int, float] = field(default_factory=dict)  # when those asleep then get theirs
    heard_at: dict[int, float] = field(default_factory=dict)  # by person, during sign-up
    here: tuple[int, ...] = ()  # who have said so
    latecomers: tuple[int, ...] = ()  # who had not signed up
    waiting: tuple[Waiter, ...] = ()
    idle_since: float | None = None  # All its tables have finished.
    day: int = 0  # of its scoreboard, from 0
    deputies: tuple[int, ...] = ()  # admins who have asked to steer its tables
    screen: str | None = None  # the key in the link to it
    invitation: str | None = None  # and in the guest link
    guests: tuple[int, ...] = ()
    barred: tuple[int, ...] = ()
    rhythm: Rhythm | None = None  # if it is a date of its chat's series
    met: Seatings = ()  # at that series' earlier dates

    @property
    def tempo(self) -> Tempo:
        return SLOW if self.options.slow else LIVE

    @property
    def ends_at(self) -> float:
        return self.starts_at + self.length + self.extra

    @property
    def everyone(self) -> tuple[int, ...]:
        """Including those who took a seat in a table's thread."""
        seated = (person for table in self.tables for person in (*table.people, *table.players))
        return tuple(dict.fromkeys((*self.people, *self.latecomers, *seated)))

    @property
    def unopened(self) -> list[int]:
        """The indexes of the tables that still wait for their turn to start."""
        return [index for index, table in enumerate(self.tables) if table.place is None]

    @property
    def next_reminder(self) -> float:
        """Or the start, once there is none to come."""
        due = (self.starts_at - ahead for ahead in REMINDERS)
        return next((moment for moment in due if moment > self.reminded_at), self.starts_at)

    @property
    def alarm(self) -> Alarm | None:
        if self.step is Status.CLOSED:
            return None
        if self.step is Status.SIGN_UP:
            return Alarm(PURPOSE, min((self.next_reminder, *self.mornings.values())))
        times = [self.next_look_at]
        if self.step is Status.PLAYING and self.paused_at is not None:
            times.append(self.paused_at + self.tempo.longest_pause)
        elif self.step is Status.PLAYING:
            times += [self.ends_at, *([self.next_table_at] if self.unopened else [])]
        return Alarm(PURPOSE, min(times))

    def is_up(self, now: float) -> bool:
        """Whether its time has run out, or its pause has."""
        paused_at = self.paused_at
        return now >= (self.ends_at if paused_at is None else paused_at + self.tempo.longest_pause)

    def has_time_for_a_game(self, now: float) -> bool:
        return has_time_for_a_game(self.options, self.ends_at - (self.paused_at or now))

    def number_of(self, game: str) -> int | None:
        return next((n for n, table in enumerate(self.tables, 1) if table.game == game), None)

    def with_table_at(self, game: str, place: int) -> "Event":
        tables = (replace(t, place=place) if t.game == game else t for t in self.tables)
        return replace(self, tables=tuple(tables))
