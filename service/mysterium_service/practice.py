"""A minute's practice: one vision for one suspect, and a bet.

It is no game, and nothing is stored. A deal follows from its number alone.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from .bots.affinity import CLEAR, affinities
from .bots.psychic import TRUST
from .bots.reading import chances
from .deck.cards import builtin_deck
from .engine.rules import HAND_SIZE, Kind

NUMBERS = range(100, 1000)  # of the deals; none can be taken for a card's
SUSPECTS = 4
_PLAIN = 1.5 * CLEAR  # a link that a newcomer will see
_MISLED = 1 / 3  # of the deals, in which the guess to bet on is wrong


@dataclass(frozen=True)
class Reading:
    """What a bot psychic makes of a vision."""

    vision: str
    target: str
    guess: str
    backed: bool  # Another bot would agree, and else doubt.

    @property
    def right(self) -> bool:
        return self.guess == self.target


@dataclass(frozen=True)
class Deal:
    number: int
    suspects: tuple[str, ...]
    hand: tuple[str, ...]
    target: str
    clue: str  # the card that a bot ghost sends for it
    neighbour: Reading  # another psychic's guess, to bet on

    def sent(self, vision: str) -> Reading:
        return _read(vision, self.target, self.suspects)


@lru_cache(len(NUMBERS))
def deal(number: int, as_ghost: bool) -> Deal:
    """One whose clue and bet are fair to a newcomer."""
    deck, chance = builtin_deck(), Random(f"practice/{number}/{as_ghost}")
    misled = chance.random() < _MISLED
    while True:
        suspects = tuple(chance.sample(deck.candidates[Kind.CHARACTER], SUSPECTS))
        hand = tuple(chance.sample(deck.visions, HAND_SIZE))
        mine, theirs = chance.sample(suspects, 2)
        clue = _best(hand, mine, suspects)
        other = _best([card for card in hand if card != clue], theirs, suspects)
        neighbour = _read(other, theirs, suspects)
        if misled:  # Whoever sees no link should be right to doubt.
            fair_bet = neighbour.guess not in (theirs, mine) and _is_faint(other, suspects)
        else:
            fair_bet = _is_plain(other, theirs, suspects)
        if fair_bet and _is_plain(clue, mine, suspects):
            return Deal(number, suspects, hand, mine, clue, neighbour)


def _strengths(vision: str, suspects: Sequence[str]) -> dict[str, float]:
    links = affinities(builtin_deck())
    return {suspect: links.strength(vision, suspect) for suspect in suspects}


def _best(hand: Sequence[str], target: str, suspects: Sequence[str]) -> str:
    return max(hand, key=lambda card: chances(_strengths(card, suspects))[target])


def _read(vision: str, target: str, suspects: Sequence[str]) -> Reading:
    strengths = _strengths(vision, suspects)
    guess = max(strengths, key=strengths.__getitem__)
    strengths[guess] += TRUST
    return Reading(vision, target, guess, backed=chances(strengths)[guess] > 0.5)


def _is_plain(vision: str, target: str, suspects: Sequence[str]) -> bool:
    """A thing that can be named links it to the target, and nothing much to a rival."""
    links = affinities(builtin_deck())
    reason, rivals = links.reason(vision, target), [each for each in suspects if each != target]
    by_a_thing = reason is not None and reason.facet == "things"
    return by_a_thing and links.strength(vision, target) >= _PLAIN and _is_faint(vision, rivals)


def _is_faint(vision: str, suspects: Sequence[str]) -> bool:
    return max(_strengths(vision, suspects).values()) < CLEAR / 2
