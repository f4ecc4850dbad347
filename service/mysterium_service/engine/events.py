"""What a move caused that the table should be told. An event never holds a secret."""

from dataclasses import dataclass

from .state import Game, Hour, Token


@dataclass(frozen=True)
class CrowFlew:
    left: int


@dataclass(frozen=True)
class TokenReturned:
    token: Token


@dataclass(frozen=True)
class LastGuessMade:
    pass


@dataclass(frozen=True)
class HourResolved:
    hour: Hour


@dataclass(frozen=True)
class WinBecameImpossible:
    pass


@dataclass(frozen=True)
class GameOver:
    pass


Event = CrowFlew | TokenReturned | LastGuessMade | HourResolved | WinBecameImpossible | GameOver
Step = tuple[Game, list[Event]]
