"""What an action or a signal caused at a table. Only `Moved` can hold a secret."""

from dataclasses import dataclass
from typing import Literal

from ..engine import events
from ..engine.moves import Move
from ..engine.state import Phase
from .actions import End, Extend, Motion, Pause, Resume
from .signals import CutOff, Signal, SteeringAction
from .table import Claim, Player


@dataclass(frozen=True)
class Moved:
    """For the game's history, and never shown."""

    move: Move


@dataclass(frozen=True)
class Signalled:
    """More work, for this table or another, in a transaction of its own."""

    place: int
    signal: Signal


@dataclass(frozen=True)
class Seated:
    """At one of an event's tables."""

    number: int
    people: tuple[int, ...]


@dataclass(frozen=True)
class Dealt:
    """The game has begun."""


@dataclass(frozen=True)
class LobbyEmptied:
    """Its last person has left, which closes it."""


@dataclass(frozen=True)
class SatDown:
    person: int
    ghost: bool


@dataclass(frozen=True)
class Expected:
    """They are asked whether they are in, and would not hear of it in the group."""

    person: int
    at_night: bool


@dataclass(frozen=True)
class CalledUp:
    """From the waiting list, to a seat."""

    person: int


@dataclass(frozen=True)
class OfferedToo:
    """To be the ghost, as others have."""

    person: int


@dataclass(frozen=True)
class Removed:
    """A guest's removal is `GuestRemoved`."""

    person: int
    by: int


@dataclass(frozen=True)
class CameBack:
    """Their time away is over."""

    person: int


Absence = Literal[
    "left-the-game", "psychic-replaced", "ghost-replaced", "guest-replaced", "gone-away"
]


@dataclass(frozen=True)
class HandedToBot:
    person: int
    ghost: bool
    why: Absence
    new_host: int | None
    fell_asleep: bool


@dataclass(frozen=True)
class GuestCame:
    person: int


@dataclass(frozen=True)
class GuestRemoved:
    person: int
    by: int


@dataclass(frozen=True)
class Claimed:
    claim: Claim


@dataclass(frozen=True)
class ClaimRefused:
    claim: Claim


@dataclass(frozen=True)
class HandedOver:
    claim: Claim
    by: int


@dataclass(frozen=True)
class Reached:
    """A player takes private messages again."""


@dataclass(frozen=True)
class LostTouch:
    player: int
    tell_table: bool


@dataclass(frozen=True)
class Wished:
    """A motion needs more players behind it."""

    by: int
    motion: Motion
    missing: int
    first: bool


@dataclass(frozen=True)
class Skipped:
    by: int
    whom: Player
    voting: bool


@dataclass(frozen=True)
class Carried:
    by: int
    motion: Pause | Resume | Extend | End


@dataclass(frozen=True)
class Steered:
    """By the table's event."""

    action: SteeringAction


@dataclass(frozen=True)
class Nudged:
    players: tuple[int, ...]


@dataclass(frozen=True)
class MovedFor:
    players: tuple[Player, ...]  # as they were, since some may lose their seats by it
    phase: Phase


@dataclass(frozen=True)
class FellAsleep:
    """No clock runs until a player is heard from."""


@dataclass(frozen=True)
class TimeGivenBack:
    seconds: float
    tell_at: float


@dataclass(frozen=True)
class ClosingSoon:
    at: float


@dataclass(frozen=True)
class ClosedIdle:
    """Nobody came back in time."""


@dataclass(frozen=True)
class Stalled:
    """The clock has stopped because the service failed."""


@dataclass(frozen=True)
class Blocked:
    """The clock has stopped because a chat takes no messages."""

    cut: CutOff
    newly: bool
    tell: int | None  # someone who can still be reached
    tell_table: bool


@dataclass(frozen=True)
class EventBlocked:
    """The same at an event's table, which has no host to tell."""

    event: str
    cut: CutOff


Lobby = Expected | CalledUp | OfferedToo | Removed | LobbyEmptied
Roster = Lobby | Seated | Dealt | SatDown | CameBack | HandedToBot | Reached | LostTouch
Admission = GuestCame | GuestRemoved | Claimed | ClaimRefused | HandedOver
Steering = Wished | Skipped | Carried | Steered
Lapse = Nudged | MovedFor | FellAsleep | TimeGivenBack | ClosingSoon | ClosedIdle
Fault = Stalled | Blocked | EventBlocked
Happening = events.Event | Moved | Signalled | Roster | Admission | Steering | Lapse | Fault
