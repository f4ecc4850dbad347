"""Lengths of time, from seconds to weeks: 90s, .5h, 1,5h, 1h30m, 5 минут."""

import re
from functools import cache

from babel.units import format_unit

from ...engine.refusal import Refusal
from ...pace.calendar import DAY, HOUR, MINUTE
from ...words import fold, quote
from ..catalog import ENGLISH, languages
from .vocabulary import Words, any_of, phrases, trimmings

_SIZES = {"second": 1, "minute": MINUTE, "hour": HOUR, "day": DAY, "week": 7 * DAY}
# Three digits after a comma may be thousands, so they are not read.
_PART = re.compile(r"(\d{1,7}(?:\.\d{1,3}|,\d\d?)?|\.\d{1,3}) ?([^\W\d_]+)\.? ?")
_HOURS_AND_MINUTES = re.compile(r"\d+[^\W\d_]+[0-5]\d")  # 1h30


def length(words: Words, language: str = ENGLISH) -> float:
    """The seconds that the words come to, or a refusal that quotes them."""
    for attempt in trimmings(words):
        if (found := seconds(" ".join(attempt), language)) is not None:
            return found
    raise Refusal("unread-duration", words=quote(words)) if words else Refusal("how-long")


def seconds(text: str, language: str = ENGLISH) -> float | None:
    """What the whole text comes to. Its units must get smaller, so "5m 30m" is not one length."""
    if fold(text) in phrases("typed-half-hour"):
        return HOUR / 2
    text = re.sub(rf"^{any_of('typed-one')} ", "1 ", text.casefold().strip())
    text = re.sub(rf" {any_of('typed-and')} (?=\d)", " ", text)
    if _HOURS_AND_MINUTES.fullmatch(text) and units(language).get(text.strip("0123456789")) == HOUR:
        text += "m"
    total, larger, at = 0.0, float("inf"), 0
    while part := _PART.match(text, at):
        size = units(language).get(fold(part[2]))
        if size is None or size >= larger:
            return None
        total, larger, at = total + float(part[1].replace(",", ".")) * size, size, part.end()
    return total if text and at == len(text) else None


@cache
def units(language: str) -> dict[str, int]:
    """Every language's, but for false friends: a Ukrainian's год is a Russian's year."""
    known = {
        name: size
        for unit, size in _SIZES.items()
        for spoken in languages()
        for name in _names(unit, spoken) - _names("year", language)
    }
    return known | {name: size for u, size in _SIZES.items() for name in phrases(f"typed-unit-{u}")}


@cache
def _names(unit: str, language: str) -> set[str]:
    written = (
        format_unit(count, f"duration-{unit}", width, locale=language)
        for count in (1, 2, 5, 1.5)  # one of each plural form
        for width in ("long", "short", "narrow")
    )
    return {fold(re.sub(r"\d", "", text)) for text in written}
