"""An event's state. It is stored as it stands, so its fields are a stored format."""

from dataclasses import dataclass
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
EXTENSION = 5 * MINUTE


class Step(StrEnum):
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


@dataclass
class Event:
    id: str
    place: int
    organiser: int
    options: Options
    starts_at: float
    length: float
    step: Step = Step.SIGN_UP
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
        return [index for index, table in enumerate(self.tables) if table.place is None]

    @property
    def alarm(self) -> Alarm | None:
        if self.step is Step.CLOSED:
            return None
        if self.step is Step.SIGN_UP:
            return Alarm(PURPOSE, self.starts_at)
        times = [self.next_look_at]
        if self.step is Step.PLAYING and self.paused_at is not None:
            times.append(self.paused_at + DAY)  # A pause that nobody lifts ends it.
        elif self.step is Step.PLAYING:
            times += [self.ends_at, *([self.next_table_at] if self.unopened else [])]
        return Alarm(PURPOSE, min(times))

    def is_up(self, now: float) -> bool:
        return now >= (self.ends_at if self.paused_at is None else self.paused_at + DAY)

    def set_back(self, was: float, now: float) -> None:
        """Keep the time that was left, on a clock that has been set back."""
        if self.next_look_at <= now + REFRESH:  # It goes by the new clock already.
            return
        self.starts_at -= was - now
        self.paused_at = self.paused_at and min(self.paused_at - (was - now), now)
        self.next_table_at = self.next_look_at = now
