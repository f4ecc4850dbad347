"""What an action or a signal caused in an event."""

from dataclasses import dataclass
from typing import Literal

from ..tables.happened import Carried, Signalled
from ..tables.signals import CutOff, Seating
from .event import Event


@dataclass(frozen=True)
class CalledOff:
    empty: bool  # because nobody came


@dataclass(frozen=True)
class StartMoved:
    pass


@dataclass(frozen=True)
class TableDue:
    """It needs a thread of its own."""

    seating: Seating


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


Happening = Signalled | Carried | CalledOff | StartMoved | TableDue | Finished | Unseen


@dataclass(frozen=True)
class Step:
    event: Event
    happened: tuple[Happening, ...] = ()
