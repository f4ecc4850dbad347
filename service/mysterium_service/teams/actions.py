"""What a person can do about an event, or a series. Much of it is said as at a table."""

from dataclasses import dataclass
from datetime import date

from ..pace.rhythm import Rhythm
from ..tables.actions import (
    Begin,
    End,
    Enter,
    Invite,
    Join,
    Leave,
    Pause,
    Remove,
    Resume,
    VoidInvitation,
)
from ..tables.options import Options


@dataclass(frozen=True)
class Plan:
    """Opens one."""

    starts_at: float
    length: float
    options: Options
    rhythm: Rhythm | None = None  # It is the first of a series.


@dataclass(frozen=True)
class Here:
    """They will play. After the start it asks for their seat."""


@dataclass(frozen=True)
class PlayAgain:
    game: str


@dataclass(frozen=True)
class ShareScreen:
    pass


@dataclass(frozen=True)
class SeeTables:
    """In order to steer them one by one."""


@dataclass(frozen=True)
class ExtendAll:
    extra: int  # the seconds added so far, so that the same wish twice adds nothing


@dataclass(frozen=True)
class MoveStart:
    starts_at: float


@dataclass(frozen=True)
class PassOn:
    """To a new organiser."""

    person: int


@dataclass(frozen=True)
class SkipDate:
    day: date
    skipped: bool = True  # else it is to be played after all


@dataclass(frozen=True)
class StopSeries:
    pass


@dataclass(frozen=True)
class NewSeason:
    pass


Attend = Join | Here | Leave | Enter
Steer = Begin | Pause | Resume | ExtendAll | SeeTables | End
Manage = MoveStart | PassOn | Invite | VoidInvitation | Remove
Action = Attend | PlayAgain | ShareScreen | Steer | Manage
SeriesAction = SkipDate | StopSeries | NewSeason | PassOn
