"""What a decision is given, and what it gives back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Concatenate, ParamSpec

from ..deck.cards import Deck
from ..people.person import Person
from .happened import Happening
from .table import Table

P = ParamSpec("P")


@dataclass(frozen=True)
class World:
    """All that a decision may know of what lies outside it."""

    now: float
    people: Mapping[int, Person]  # Whoever is missing here has been forgotten.
    deck: Deck  # in play, or to be dealt
    seed: str
    new_id: Callable[[], str]


@dataclass(frozen=True)
class Actor:
    person: int
    admin: bool = False  # of the chat
    tables_elsewhere: int = 0
    board: bool = False  # they act from one

    def leads(self, table: Table) -> bool:
        """Whether they decide alone there. Until a host comes, their heir does."""
        stands_in = table.host_is_coming and self.person == table.heir
        return self.admin or self.person == table.host or stands_in


@dataclass(frozen=True)
class Step:
    table: Table
    happened: tuple[Happening, ...] = ()

    def then(
        self, more: Callable[Concatenate[Table, P], "Step"], *args: P.args, **kwargs: P.kwargs
    ) -> "Step":
        """This step, followed by what `more` does to its table."""
        step = more(self.table, *args, **kwargs)
        return Step(step.table, self.happened + step.happened)
