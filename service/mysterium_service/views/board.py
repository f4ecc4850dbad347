"""All that one person's board is drawn from."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..deck.cards import Deck
from ..people.person import Person
from ..people.stats import Record
from .private import PrivateView


@dataclass(frozen=True)
class BoardView:
    me: Person
    admitted: bool  # by its table, as a board in a chat must be
    table: PrivateView | None  # the latest at the board's place, open or not
    last: PrivateView | None  # while that is a lobby, the game before it
    people: Mapping[int, Person]  # their players
    deck: Deck  # of whichever has cards
    decks: tuple[str, ...]  # the names that a lobby can pick from
    unnamed: int  # cards in a lobby's deck, which would be left out
    record: Record
    barred: bool  # from its event, if it has one
    can_repeat: bool  # That event would let them play again.
