"""The words of `practice`: a role, a deal's number, and a move in that deal."""

from typing import NamedTuple

from ...engine.refusal import Refusal
from ...engine.rules import HAND_SIZE
from ...practice import NUMBERS, SUSPECTS
from ...words import quote
from ..commands import Verb
from . import pieces
from .vocabulary import Words, phrases

GHOST, PSYCHIC = "ghost", "psychic"


class Attempt(NamedTuple):
    as_ghost: bool
    deal: int | None  # None for a new one
    card: int | None  # a suspect's number, or a slot in the ghost's hand
    agrees: bool | None


def attempt(words: Words) -> Attempt:
    roles = dict.fromkeys(phrases("typed-psychic"), False)
    roles |= dict.fromkeys(phrases("typed-ghost"), True)
    readers = {
        "role": pieces.one_of(roles),
        "deal": lambda word: _among(word, NUMBERS),
        "card": lambda word: _among(word, range(NUMBERS.start)),
        "bet": pieces.one_of({Verb.AGREE: True, Verb.DOUBT: False}),
    }
    found = pieces.read(words, readers, "practice-words")
    role, deal, card, agrees = (found[name].value if name in found else None for name in readers)
    if agrees is not None and (role or card is not None):
        raise Refusal("practice-words", words=quote(found["bet"].words))
    if deal is None and (card, agrees) != (None, None):
        raise Refusal("practice-which", words=quote(words))
    most = HAND_SIZE if role else SUSPECTS
    if card is not None and not 1 <= card <= most:
        raise Refusal("no-such-number", number=card, most=most)
    return Attempt(bool(role), deal, card, agrees)


def _among(word: str, numbers: range) -> int | None:
    return int(word) if word.isdecimal() and int(word) in numbers else None
