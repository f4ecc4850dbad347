"""Times of day, and days of the week."""

import re
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from babel.dates import get_day_names

from ...pace.calendar import HOUR
from ...words import fold
from ..catalog import ENGLISH, languages
from .durations import units
from .vocabulary import any_of, listed, phrases

_NOON, _MIDNIGHT = 12 * 60, 24 * 60
_TIME = re.compile(r"(\d{1,2})(?:[:.h]?([0-5]\d))?(?!\d) ?(\D*)")
_IN_FULL = re.compile(r"\d\d:\d\d(?! ?[ap])")  # as a 24-hour clock shows it
_AHEAD = ("typed-today", "typed-tomorrow", "typed-in-two-days")


class Time(NamedTuple):
    minutes: int  # after midnight
    certain: bool  # It cannot be on a twelve-hour clock, or says which half of the day.
    pm: bool = False  # It says so.


def time(text: str) -> Time | None:
    """15, 15:00, 2.30pm, 8 вечера or noon."""
    if fold(text) in phrases("typed-noon", "typed-midnight"):
        return Time(_NOON if fold(text) in phrases("typed-noon") else 0, True)
    if not (match := _TIME.fullmatch(text.casefold().strip())):
        return None
    hour, minute = int(match[1]), int(match[2] or 0)
    unit, _, rest = fold(match[3]).partition(" ")
    half = rest if units(ENGLISH).get(unit) == HOUR else fold(match[3])
    if not half and hour * 60 + minute <= _MIDNIGHT:
        certain = hour > 12 or match[1].startswith("0")
        return Time(hour % 24 * 60 + minute, certain)
    if half not in phrases("typed-am", "typed-pm", "typed-night") or hour > 12:
        return None
    late = half in phrases("typed-pm") or (half in phrases("typed-night") and 6 <= hour < 12)
    return Time((hour % 12 + 12 * late) * 60 + minute, True, late)


def span(text: str) -> tuple[int, int] | None:
    """From one time to another, in minutes after midnight. 11-7 is a night, and 1-3pm is not."""
    between = rf"\s*[-–—−,]\s*| {any_of('typed-through')} | "
    text = text.casefold()
    for gap in re.finditer(between, text):
        first, last = time(text[: gap.start()]), time(text[gap.end() :])
        if first and last:
            as_typed = len(_IN_FULL.findall(text)) == 2
            starts, ends = (first.minutes, last.minutes) if as_typed else _shortest(first, last)
            return (starts, ends) if starts != ends else None
    return None


def _shortest(first: Time, last: Time) -> tuple[int, int]:
    """A time that does not say its half of the day is moved, if else the span is over a half."""
    starts, ends = first.minutes, last.minutes
    if (ends - starts) % _MIDNIGHT <= _NOON:
        return starts, ends
    if not first.certain and (not last.certain or ends < _NOON or last.pm):
        return (starts + _NOON) % _MIDNIGHT, ends
    if not last.certain and 0 < ends < starts < _NOON:  # 9am-5
        return starts, ends + _NOON
    return starts, ends


def days(text: str, today: date) -> tuple[date, ...] | None:
    """The dates that a day's name could mean, soonest first."""
    said = fold(text)
    for ahead, message in enumerate(_AHEAD):
        if said in phrases(message):
            return (today + timedelta(days=ahead),)
    if (weekday := _weekdays().get(said.replace("ʼ", " "))) is None:
        return None
    soonest = today + timedelta(days=(weekday - today.weekday()) % 7)
    return soonest, soonest + timedelta(days=7)


@cache
def _weekdays() -> dict[str, int]:
    names = {
        fold(name.replace("ʼ", " ")): day  # To Unicode, that apostrophe is a letter.
        for language in languages()
        for width in ("wide", "abbreviated")
        for day, name in get_day_names(width, locale=language).items()
    }
    return names | {name: day for row in listed("typed-weekdays") for day, name in enumerate(row)}
