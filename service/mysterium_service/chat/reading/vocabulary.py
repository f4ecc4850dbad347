"""The words that commands understand: the catalogs' `typed-` messages, in every language."""

import re
from collections.abc import Collection, Sequence
from enum import StrEnum
from functools import cache
from typing import TypeVar

from ...words import fold
from ..catalog import LOCALES, languages

E = TypeVar("E", bound=StrEnum)
Words = Sequence[str]

NAMESAKE = re.compile(r"\(\d{1,2}\)")  # as in "Ann (2)"
_MOST_KEPT = 4  # small words at either end of a name


def key(words: Words) -> str:
    """Words as they are looked up: folded, but for an `@`, a namesake's number and a lone emoji."""
    return " ".join(filter(None, map(_key, words))) or "".join(words)


def _key(word: str) -> str:
    if word.startswith("@") and fold(word):
        return "@" + fold(word.partition("|")[0])  # Slack sends a mention as @ID|name.
    return word if NAMESAKE.fullmatch(word) else fold(word)


def listed(message: str) -> list[list[str]]:
    """What a message lists in each language, folded."""
    rows = (_lists(language).get(message) for language in languages())
    return [list(map(fold, row.split(","))) for row in rows if row]


@cache
def _lists(language: str) -> dict[str, str]:
    # Loading every whole catalog would hold up a process's first command for a second.
    path = LOCALES / f"{language}.typing.ftl"
    source = path.read_text(encoding="utf-8") if path.exists() else ""
    return dict(re.findall(r"^(typed-\S+) = (.+)$", source, re.MULTILINE))


@cache
def phrases(*messages: str) -> frozenset[str]:
    return frozenset(phrase for message in messages for row in listed(message) for phrase in row)


@cache
def any_of(*messages: str) -> str:
    """The same as a pattern."""
    return f"(?:{'|'.join(sorted(phrases(*messages), key=len, reverse=True))})"


def names(values: type[E]) -> dict[str, E]:
    """Each value by its own name, and by what `typed-VALUE` lists."""
    known = {name: value for value in values for name in phrases(f"typed-{value}")}
    return known | {str(value): value for value in values}


def without_filler(words: Words) -> list[str]:
    """Less "please", "now", "the game" and their like, and words that are only signs."""
    idle = _among(words, phrases("typed-filler"))
    return [word for word, dropped in zip(words, idle, strict=True) if not dropped]


def are_small(words: Words) -> list[bool]:
    """For each word, whether it is filler or only joins others, as "with" does."""
    return _among(words, phrases("typed-filler", "typed-small"))


def margins(words: Words) -> tuple[int, int]:
    """Where the words begin and end, less the small ones around them."""
    telling = [index for index, small in enumerate(are_small(words)) if not small]
    return (telling[0], telling[-1] + 1) if telling else (len(words), 0)


def trimmed(words: Words) -> Words:
    start, end = margins(words)
    return words[start:end]


def trimmings(words: Words) -> list[Words]:
    """The words with ever more small ones cut from their ends, since La Paz begins with one."""
    first, last = margins(words)
    starts = range(max(first - _MOST_KEPT, 0), first + 1)
    ends = range(last, min(last + _MOST_KEPT, len(words)) + 1)
    spans = [(a, b) for a in starts for b in ends if a < b]
    return [words[a:b] for a, b in sorted(spans, key=lambda span: span[0] - span[1])]


def switch(words: Words) -> bool | None:
    """Whether the words say on or off. None if they say anything else."""
    said = key(without_filler(words))
    if said in phrases("typed-on", "typed-yes"):
        return True
    return False if said in phrases("typed-off") else None


def _among(words: Words, wanted: Collection[str]) -> list[bool]:
    keys = list(map(_key, words))
    found = [not each or each in wanted for each in keys]
    for index in range(1, len(keys)):
        if f"{keys[index - 1]} {keys[index]}" in wanted:
            found[index - 1] = found[index] = True
    return found
