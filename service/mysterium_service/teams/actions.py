"""What a person can do about an event. Most of it is said as at a table."""

from dataclasses import dataclass

from ..tables.actions import Begin, End, Join, Leave, Pause, Resume
from ..tables.options import Options


@dataclass(frozen=True)
class Plan:
    """Opens one."""

    starts_at: float
    length: float
    options: Options


@dataclass(frozen=True)
class ExtendAll:
    extra: int  # the seconds added so far, so that the same wish twice adds nothing


@dataclass(frozen=True)
class MoveStart:
    starts_at: float


Steer = Begin | Pause | Resume | ExtendAll | End
Action = Join | Leave | Steer | MoveStart
