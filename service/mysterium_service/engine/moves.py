"""What can be done to a game. Slots in the hand (`places`) and candidates count from 1."""

from dataclasses import dataclass

from .rules import Colour


@dataclass(frozen=True)
class GiveVision:
    player: int
    to: Colour
    places: tuple[int, ...]


@dataclass(frozen=True)
class SendCrow:
    player: int
    places: tuple[int, ...] = ()


@dataclass(frozen=True)
class Guess:
    player: int
    seat: Colour
    number: int


@dataclass(frozen=True)
class PlaceToken:
    player: int
    on: Colour
    agrees: bool


@dataclass(frozen=True)
class WithdrawToken:
    player: int
    on: Colour


@dataclass(frozen=True)
class SayReady:
    player: int


@dataclass(frozen=True)
class NameCulprit:
    player: int
    group: str
    places: tuple[int, ...]


@dataclass(frozen=True)
class Vote:
    player: int
    group: str


@dataclass(frozen=True)
class Abstain:
    player: int


@dataclass(frozen=True)
class TimeUp:
    pass


@dataclass(frozen=True)
class EndGame:
    pass


Move = (
    GiveVision
    | SendCrow
    | Guess
    | PlaceToken
    | WithdrawToken
    | SayReady
    | NameCulprit
    | Vote
    | Abstain
    | TimeUp
    | EndGame
)
