"""An event's state. It is stored as it stands, so its fields are a stored format."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from ..engine.rules import Kind
from ..pace.calendar import DAY, HOUR, MINUTE
from ..tables.options import Options
from ..tables.timing import Alarm

PURPOSE = "event"  # of its deadline
SHORTEST, USUAL, LONGEST = 30 * MINUTE, 45 * MINUTE, 3 * HOUR
USUAL_NOTICE, LONGEST_NOTICE = 10 * MINUTE, 30 * DAY
MOST_PEOPLE = 100
STAGGER = 10  # seconds between the starts of tables
REFRESH = 30  # and between versions of the scoreboard


class Status(StrEnum):
    SIGN_UP = auto()
    PLAYING = auto()
    CLOSING = auto()  # the tables have been told to stop
    CLOSED = auto()


@dataclass(frozen=True)
class Score:
    hour: int = 0  # 0 before the table has begun
    found: int = 0
    cards: int = 0
    finale: bool = False
    over: bool = False
    won: bool = False


@dataclass(frozen=True)
class EventTable:
    game: str
    people: tuple[int, ...]  # the ghost first
    place: int | None = None  # once it has been opened
    score: Score = Score()


@dataclass(frozen=True)
class Event:
    id: str
    place: int
    organiser: int
    options: Options
    starts_at: float
    length: float
    step: Status = Status.SIGN_UP
    people: tuple[int, ...] = ()
    ghosts: tuple[int, ...] = ()  # those who offered
    tables: tuple[EventTable, ...] = ()
    pool: dict[Kind, tuple[str, ...]] | None = None
    extra: float = 0  # seconds added by pauses and extensions
    paused_at: float | None = None
    next_table_at: float = 0
    next_look_at: float = 0  # at the tables' scores

    @property
    def ends_at(self) -> float:
        return self.starts_at + self.length + self.extra

    @property
    def unopened(self) -> list[int]:
        """The indexes of the tables that still wait for their turn to start."""
        return [index for index, table in enumerate(self.tables) if table.place is None]

    @property
    def alarm(self) -> Alarm | None:
        if self.step is Status.CLOSED:
            return None
        if self.step is Status.SIGN_UP:
            return Alarm(PURPOSE, self.starts_at)
        times = [self.next_look_at]
        if self.step is Status.PLAYING and self.paused_at is not None:
            times.append(self.paused_at + DAY)  # A pause that nobody lifts ends it.
        elif self.step is Status.PLAYING:
            times += [self.ends_at, *([self.next_table_at] if self.unopened else [])]
        return Alarm(PURPOSE, min(times))

    def is_up(self, now: float) -> bool:
        """Whether its time has run out, or it has been paused for a day."""
        return now >= (self.ends_at if self.paused_at is None else self.paused_at + DAY)

    def with_table_at(self, game: str, place: int) -> "Event":
        tables = (replace(t, place=place) if t.game == game else t for t in self.tables)
        return replace(self, tables=tuple(tables))
