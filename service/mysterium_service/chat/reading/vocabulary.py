"""The words that commands understand. They are the catalogs' `typed-` messages, in any language."""

from collections.abc import Collection, Sequence
from functools import cache

from ...deck.cards import builtin_deck
from ...words import fold
from ..catalog import Voice, languages

Words = Sequence[str]


@cache
def phrases(*messages: str) -> frozenset[str]:
    """What these messages list in every language, folded."""
    voices = [Voice(language, builtin_deck()) for language in languages()]
    listed = (say.words(message) for say in voices for message in messages)
    return frozenset(fold(phrase) for row in listed for phrase in row.split(","))


def without(words: Words, unwanted: Collection[str]) -> list[str]:
    """The words as they were typed, less these phrases of one or two words."""
    kept, rest = [], list(words)
    while rest:
        size = next((size for size in (2, 1) if fold(" ".join(rest[:size])) in unwanted), 0)
        if not size:
            kept.append(rest[0])
        del rest[: size or 1]
    return kept


def without_filler(words: Words) -> list[str]:
    """Less "please", "now", "the game" and their like, and words that are only signs."""
    return without([word for word in words if fold(word)], phrases("typed-filler"))


def switch(words: Words) -> bool | None:
    """Whether the words say on or off. None if they say anything else."""
    said = fold(" ".join(without_filler(words)))
    if said in phrases("typed-on"):
        return True
    return False if said in phrases("typed-off") else None
