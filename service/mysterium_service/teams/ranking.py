"""How tables compare: a win, then the share of cards found, then fewer hours."""

from collections.abc import Sequence
from fractions import Fraction

from ..engine.rules import KINDS
from ..engine.state import Game, Phase, Result
from .event import Score


def score(game: Game) -> Score:
    found, cards = sum(len(seat.sleeve) for seat in game.seats), len(game.seats) * len(KINDS)
    over = game.phase is Phase.OVER
    finale = game.phase in (Phase.CULPRIT, Phase.VOTE)
    hour = max(1, len(game.hours)) if over or finale else game.hour
    return Score(hour, found, cards, finale, over, won=game.result is Result.WON)


def rank(scores: Sequence[Score]) -> list[tuple[int, int]]:
    """Each table's rank and index, best first. Equal tables share a rank."""
    keys = [(not s.won, -Fraction(s.found, s.cards or 1), s.hour) for s in scores]
    return sorted((1 + sum(other < key for other in keys), i) for i, key in enumerate(keys))
