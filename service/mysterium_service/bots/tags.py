"""Comparing two cards by their words alone, for pictures that a group brought."""

from dataclasses import dataclass
from math import hypot
from typing import Literal

from ..deck.cards import Card
from ..words import fold

Facet = Literal["things", "colours", "moods", "materials"]

# The strength of a perfect match in each facet, and what unrelated cards score in it by accident.
# They are set so that built-in cards spread by their tags about as they do in the shipped table.
WEIGHTS: dict[Facet, float] = {"things": 16.0, "colours": 2.5, "moods": 1.3, "materials": 1.3}
ACCIDENT: dict[Facet, float] = {"things": 0.3, "colours": 0.4, "moods": 0.0, "materials": 0.2}
NAME, PROSE = 0.7, 0.15  # what a word of the name or description counts for, beside a leading tag
_FILLER = """a an and are as at before behind beside by for from has her his in into is it its of
on one or over that the their to two under up with card image img jpg photo picture png"""
FILLER = frozenset(_FILLER.split())

Words = dict[str, tuple[float, str]]  # a stem, its weight, and the tag that it came from


@dataclass(frozen=True)
class Tags:
    facets: dict[Facet, Words]

    def likeness(self, other: "Tags") -> float:
        tagged = [facet for facet, words in self.facets.items() if words and other.facets[facet]]
        return sum(match[0] for match in self._matches(other)) - sum(ACCIDENT[f] for f in tagged)

    def closest(self, other: "Tags") -> tuple[Facet, str, str] | None:
        best = max(self._matches(other), default=None)
        return best[1:] if best else None

    def _matches(self, other: "Tags") -> list[tuple[float, Facet, str, str]]:
        return [
            (WEIGHTS[facet] * weight * theirs[0], facet, tag, theirs[1])
            for facet, words in self.facets.items()
            for stem, (weight, tag) in words.items()
            if (theirs := other.facets[facet].get(stem))
        ]


def tags_of(card: Card) -> Tags:
    facets = {
        facet: [(tag, prominence(rank)) for rank, tag in enumerate(getattr(card, facet))]
        for facet in WEIGHTS
    }
    # By hue alone: dark blue is nearer to pale blue than to dark green.
    facets["colours"] = [(hue, size) for tag, size in facets["colours"] for hue in tag.split()[-1:]]
    facets["things"] += [(word, NAME) for word in fold(card.name).split()]
    facets["things"] += [(word, PROSE) for word in fold(card.description).split()]
    return Tags({facet: _words(tags) for facet, tags in facets.items()})


def prominence(rank: int) -> float:
    """Tags come most prominent first, and on a phone the late ones are specks."""
    return 1 / (1 + rank / 3)


def _words(tags: list[tuple[str, float]]) -> Words:
    words: Words = {}
    for tag, weight in sorted(tags, key=lambda pair: -pair[1]):
        for word in fold(tag).split():
            if word not in FILLER and not any(map(str.isdigit, word)):
                words.setdefault(_stem(word), (weight, tag))
    length = hypot(*(weight for weight, _ in words.values()))
    return {stem: (weight / length, tag) for stem, (weight, tag) in words.items()}


def _stem(word: str) -> str:
    """Enough to match most plurals to their singulars."""
    if len(word) <= 3 or word.endswith("ss"):
        return word
    if word.endswith("ies"):
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("ches", "shes", "sses", "xes")) else word.removesuffix("s")
