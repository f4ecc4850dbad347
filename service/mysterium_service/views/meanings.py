"""How a game came out, and what the ghost meant."""

from collections.abc import Iterator
from itertools import permutations

from ..bots.affinity import Affinities
from ..engine.rules import KINDS
from ..engine.state import Cards, Result, Seat
from ..engine.view import View


def clues(game: View, seat: Seat) -> Iterator[tuple[str, Cards]]:
    """Each of a seat's targets, with the visions that were meant for it."""
    answers = [a for hour in game.hours for a in hour.answers if a.seat is seat.colour]
    for kind, target in zip(KINDS, game.solutions[seat.colour], strict=True):
        given = tuple(card for answer in answers if answer.kind is kind for card in answer.vision)
        yield target, seat.visions if kind is seat.seeks else given


def final_clues(game: View, links: Affinities) -> list[tuple[str, str]]:
    """Each final card with the card that a bot would have meant by it, in the culprit's order."""
    assert game.culprit
    pairings = (
        list(zip(cards, game.groups[game.culprit], strict=True))
        for cards in permutations(game.final_cards)
    )
    return max(pairings, key=lambda pairs: sum(links.strength(*pair) for pair in pairs))


def outcome(game: View) -> Result | None:
    """A game that was given up once it could not be won counts as lost."""
    return Result.LOST if game.doomed else game.result
