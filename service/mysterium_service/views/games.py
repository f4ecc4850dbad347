"""My games: every open table at which a person has a seat."""

from dataclasses import dataclass

from ..people.person import Person
from .private import PrivateView


@dataclass(frozen=True)
class MyGame:
    title: str  # of its chat
    table: PrivateView

    @property
    def hour(self) -> int:
        """0 in a lobby."""
        return self.table.game.hour if self.table.game else 0

    @property
    def waits_on_me(self) -> bool:
        return self.table.game is not None and self.table.number in self.table.game.awaited

    @property
    def away(self) -> bool:
        return self.table.game is not None and self.table.game.player is None


@dataclass(frozen=True)
class MyGames:
    person: Person
    games: tuple[MyGame, ...]  # oldest first
