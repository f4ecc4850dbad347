"""A chat's events that come round. It is stored as it stands, so its fields are a stored format."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from itertools import islice

from ..pace.calendar import DAY
from ..pace.rhythm import Rhythm
from ..tables.options import Options
from ..tables.timing import Alarm
from .event import Seatings

PURPOSE = "series"  # of its deadline
SIGN_UP = 3 * DAY  # before each date but the first
MOST_EMPTY = 3  # dates in a row
AHEAD = 12  # dates that can be skipped


@dataclass(frozen=True)
class Season:
    number: int = 1
    dates: int = 0
    points: dict[int, int] = field(default_factory=dict)  # by person


@dataclass(frozen=True)
class Series:
    id: str
    place: int
    organiser: int
    options: Options
    length: float
    rhythm: Rhythm
    latest: date  # It has had its sign-up, or been missed.
    skipped: tuple[date, ...] = ()
    empty: int = 0  # dates in a row
    blocked: bool = False  # The next sign-up waits for the chat's open event to close.
    season: Season = field(default_factory=Season)
    met: tuple[Seatings, ...] = ()  # at its last dates
    stopped: bool = False

    @property
    def coming(self) -> list[date]:
        """Including those that are skipped."""
        return list(islice(self._later(), AHEAD))

    @property
    def next_date(self) -> date:
        return next(day for day in self._later() if day not in self.skipped)

    @property
    def alarm(self) -> Alarm | None:
        """For the next sign-up, or for when a date that has none has passed."""
        day = self.coming[0]
        due = self.rhythm.moment(day) - (0 if self.blocked or day in self.skipped else SIGN_UP)
        return None if self.stopped else Alarm(PURPOSE, due)

    def _later(self) -> Iterator[date]:
        return self.rhythm.after(self.latest)
