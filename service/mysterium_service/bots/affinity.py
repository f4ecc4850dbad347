"""How strongly a vision suggests a candidate.

A strength is in log-odds: about 0 for unrelated cards, and each further point makes a reader
e times as likely to choose that candidate.
"""

import hashlib
import json
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from ..deck.cards import CARDS, Deck
from .tags import Facet, Tags, tags_of

TABLE_FILE = "affinities.json"
CLEAR = 2.0  # a link that a person is likely to notice


@dataclass(frozen=True)
class Reason:
    facet: Facet
    seen: str  # the vision's tag
    meant: str  # the candidate's


class Affinities:
    def __init__(self, deck: Deck) -> None:
        self._cards = deck.cards
        self._shipped = _shipped()
        self._read: dict[str, Tags] = {}

    def strength(self, vision: str, candidate: str) -> float:
        if link := self._link(vision, candidate):
            return link[0]
        return self._tags(vision).likeness(self._tags(candidate))

    def reason(self, vision: str, candidate: str) -> Reason | None:
        """The strongest pair of tags, if the two cards have anything in common."""
        if link := self._link(vision, candidate):
            return link[1]
        pair = self._tags(vision).closest(self._tags(candidate))
        return Reason(*pair) if pair else None

    def _link(self, vision: str, candidate: str) -> tuple[float, Reason | None] | None:
        # A group's own card may bear a built-in card's id.
        if self._cards[vision].builtin and self._cards[candidate].builtin:
            return self._shipped.get((vision, candidate))
        return None

    def _tags(self, card: str) -> Tags:
        # Read when first needed, since a game meets few of a large deck's cards.
        if card not in self._read:
            self._read[card] = tags_of(self._cards[card])
        return self._read[card]


@lru_cache(maxsize=16)
def affinities(deck: Deck) -> Affinities:
    return Affinities(deck)


def fingerprint(deck: Deck) -> str:
    """Changes with any card's words or picture. The shipped table records the built-in deck's."""
    digest = hashlib.sha256(CARDS.dump_json(list(deck.cards.values()), exclude_defaults=True))
    for card in deck.cards:
        digest.update(deck.picture(card))
    return digest.hexdigest()


@cache
def _shipped() -> dict[tuple[str, str], tuple[float, Reason | None]]:
    table = json.loads((files(__package__) / TABLE_FILE).read_bytes())
    return {
        (vision, candidate): (strength, Reason(*why) if why else None)
        for vision, row in table["links"].items()
        for candidate, (strength, *why) in row.items()
    }
