"""A deck: each card's words, and a way to its picture."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from typing import Literal

from pydantic import TypeAdapter

from ..engine.rules import KINDS, Kind

BUILTIN = "builtin"

CardKind = Literal["vision", "character", "location", "object"]


@dataclass(frozen=True)
class Card:
    id: str  # unique in its deck, across kinds
    kind: CardKind
    name: str
    description: str = ""
    things: tuple[str, ...] = ()  # the most prominent first
    colours: tuple[str, ...] = ()
    moods: tuple[str, ...] = ()
    materials: tuple[str, ...] = ()
    builtin: bool = True  # false for a picture that a group brought


CARDS = TypeAdapter(list[Card])


@dataclass(frozen=True, eq=False)
class Deck:
    """One version of a deck. What an id stands for never changes, so decks can be cached."""

    id: str
    cards: dict[str, Card]
    picture: Callable[[str], bytes]  # a card's id to its 600 × 900 picture file
    borrowed: frozenset[str] = frozenset()  # cards whose pictures are the built-in deck's

    def home_of(self, card: str) -> "Deck":
        """The deck whose picture this is, so that what is made of it is made only once."""
        return builtin_deck() if card in self.borrowed else self

    @cached_property
    def visions(self) -> list[str]:
        return self._ids("vision")

    @cached_property
    def candidates(self) -> dict[Kind, list[str]]:
        return {kind: self._ids(kind) for kind in KINDS}

    @cached_property
    def own(self) -> frozenset[str]:
        """The cards that a group brought, which are dealt first."""
        return frozenset(card.id for card in self.cards.values() if not card.builtin)

    def _ids(self, kind: str) -> list[str]:
        return [card.id for card in self.cards.values() if card.kind == kind]


@cache
def builtin_deck() -> Deck:
    folder = files(__package__) / "builtin"
    cards = CARDS.validate_python(json.loads((folder / "manifest.json").read_bytes())["cards"])
    return Deck(
        BUILTIN,
        {card.id: card for card in cards},
        lambda card: (folder / f"{card}.webp").read_bytes(),
    )
