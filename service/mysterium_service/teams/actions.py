"""What a person can do about an event."""

from dataclasses import dataclass

from ..tables.options import Options


@dataclass(frozen=True)
class Plan:
    """Opens one."""

    starts_at: float
    length: float
    options: Options


@dataclass(frozen=True)
class SignUp:
    as_ghost: bool = False


@dataclass(frozen=True)
class SignOff:
    pass


@dataclass(frozen=True)
class Start:
    pass


@dataclass(frozen=True)
class PauseAll:
    pass


@dataclass(frozen=True)
class ResumeAll:
    pass


@dataclass(frozen=True)
class ExtendAll:
    extra: int  # the seconds added so far, so that the same wish twice adds nothing


@dataclass(frozen=True)
class EndAll:
    pass


Steer = Start | PauseAll | ResumeAll | ExtendAll | EndAll
Action = SignUp | SignOff | Steer
