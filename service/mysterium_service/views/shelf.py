"""A group's own decks, as its deck page shows them."""

from dataclasses import dataclass

from ..deck.cards import Card
from ..engine.refusal import Refusal


@dataclass(frozen=True)
class OwnCard:
    card: Card
    picture: str  # by id
    twin: bool  # Another has the same name.


@dataclass(frozen=True)
class OwnDeck:
    id: int
    name: str
    chosen: bool  # for the next game here
    cards: tuple[OwnCard, ...]


@dataclass(frozen=True)
class ShelfView:
    decks: tuple[OwnDeck, ...]
    used: int  # bytes
    full: Refusal | None  # what another picture would meet
