"""Words that may come in any order, such as those of `new`, with none left unaccounted for."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ...engine.refusal import Refusal
from ...words import fold, quote
from .vocabulary import Words, trimmed

Reader = Callable[[str], Any]  # None for text that it cannot read from end to end

_LONGEST = 8  # words in a piece


class Piece(NamedTuple):
    value: Any
    words: Words


def one_of(names: Mapping[str, object]) -> Reader:
    return lambda text: names.get(fold(text))


def read(words: Words, readers: Mapping[str, Reader], refusal: str) -> dict[str, Piece]:
    """What each reader found. Two answers to one are refused, and so is what none can read."""
    found: list[tuple[str, Piece]] = []
    unread, rest = [], list(words)
    while rest:
        if first := _first(rest, readers):
            found.append(first)
            del rest[: len(first[1].words)]
        else:
            unread.append(rest.pop(0))
    if trimmed(unread):
        raise Refusal(refusal, words=quote(trimmed(unread)))
    pieces: dict[str, Piece] = {}
    for name, piece in found:
        if pieces.setdefault(name, piece).value != piece.value:
            raise Refusal("said-twice", first=quote(pieces[name].words), words=quote(piece.words))
    return pieces


def _first(words: Words, readers: Mapping[str, Reader]) -> tuple[str, Piece] | None:
    """The longest piece that the words begin with."""
    for size in range(min(len(words), _LONGEST), 0, -1):
        for name, reader in readers.items():
            if (value := reader(" ".join(words[:size]))) is not None:
                return name, Piece(value, words[:size])
    return None
