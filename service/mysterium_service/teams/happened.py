"""What an action or a signal caused in an event, or a series."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from ..tables.happened import Carried, GuestCame, Removed, Signalled
from ..tables.signals import CutOff, Seating
from .event import Event
from .series import Season, Series

Why = Literal["wish", "empty", "missed"]  # the last, if the service was away at the start


@dataclass(frozen=True)
class CalledOff:
    why: Why


@dataclass(frozen=True)
class StartMoved:
    pass


@dataclass(frozen=True)
class Reminded:
    person: int


@dataclass(frozen=True)
class Placed:
    """At this table: already, or in a moment."""

    person: int
    number: int
    already: bool


@dataclass(frozen=True)
class TableDue:
    """Its first game needs a thread."""

    seating: Seating


@dataclass(frozen=True)
class PassedOn:
    person: int


@dataclass(frozen=True)
class Finished:
    pass


@dataclass(frozen=True)
class Unseen:
    """An organiser or a host must hear that a chat takes no messages."""

    cut: CutOff
    tell: int
    advice: Literal["then-resume-event", "then-status", "lost-ending"]
    newly: bool = False  # It has just stopped the clocks.


Roster = Reminded | Placed | GuestCame | Removed | PassedOn
Happening = Signalled | Carried | CalledOff | StartMoved | TableDue | Finished | Unseen | Roster


@dataclass(frozen=True)
class Step:
    event: Event
    happened: tuple[Happening, ...] = ()


@dataclass(frozen=True)
class Counted:
    """A date has been added to the season."""


@dataclass(frozen=True)
class NobodyCame:
    chances: int  # empty dates before the series stops


@dataclass(frozen=True)
class SeasonOver:
    season: Season


@dataclass(frozen=True)
class DateSkipped:
    day: date
    skipped: bool


@dataclass(frozen=True)
class DateMissed:
    """Another event had the chat, or the service was away."""

    day: date


@dataclass(frozen=True)
class Stopped:
    empty: bool  # because nobody comes


SeriesHappening = Counted | NobodyCame | SeasonOver | DateSkipped | DateMissed | Stopped | PassedOn


@dataclass(frozen=True)
class SeriesStep:
    series: Series
    happened: tuple[SeriesHappening, ...] = ()
    event: Step | None = None  # what becomes of its next date
