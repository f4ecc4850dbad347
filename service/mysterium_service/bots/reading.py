"""What a reader makes of visions. Psychics guess by it, and the ghost foresees them by it."""

from collections.abc import Mapping
from itertools import permutations
from math import exp

from ..engine.state import Cards, Seat
from ..engine.view import View
from .affinity import Affinities

OLD = 0.5  # a vision that has already led to a wrong guess counts for less


def evidence(view: View, seat: Seat, links: Affinities) -> dict[str, float]:
    """How strongly a seat's visions suggest each candidate still open to it."""
    fresh = seat.fresh or ()
    return {
        candidate: sum(
            links.strength(vision, candidate) * (1 if vision in fresh else OLD)
            for vision in seat.visions
        )
        for candidate in view.open_to(seat)
    }


def chances(strengths: Mapping[str, float]) -> dict[str, float]:
    top = max(strengths.values())
    odds = {option: exp(strength - top) for option, strength in strengths.items()}
    total = sum(odds.values())
    return {option: share / total for option, share in odds.items()}


def likeliest_group(view: View, links: Affinities) -> str:
    """Each final card stands for a different card of the group, but nobody is told which."""

    def fit(group: Cards) -> float:
        return sum(
            exp(sum(map(links.strength, view.final_cards, meant)))
            for meant in permutations(group, len(view.final_cards))
        )

    return max(view.groups, key=lambda name: fit(view.groups[name]))
