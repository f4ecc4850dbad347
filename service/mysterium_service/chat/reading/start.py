"""When an event starts: after a delay, or at a time of day in its organiser's zone."""

import re
from collections.abc import Mapping
from datetime import date, datetime, time, timedelta

from ...engine.refusal import Refusal
from ...pace.zones import zone_info
from ...teams.event import LONGEST_NOTICE
from ...words import quote
from ..asked import Asked
from . import clock, durations, pieces
from .pieces import Piece, Reader
from .vocabulary import Words, any_of

_MOMENT = re.compile(r"t(\d{1,11})")  # seconds since 1970, as the released form gave it


def read(
    asked: Asked, words: Words, others: Mapping[str, Reader], refusal: str
) -> tuple[float | None, dict[str, Piece]]:
    """The start that the words or a form give, and what the other readers find among them."""
    now = datetime.fromtimestamp(asked.now, zone_info(zone_of(asked)))
    words = " ".join(words).replace("+ ", "+").split()
    on_a_day = any(clock.days(word, now.date()) for word in words)
    readers = {
        "moment": lambda text: _moment(asked, text),
        "day": lambda text: clock.days(text, now.date()),
        "time": lambda text: _time(text, asked.say.language, on_a_day),
    }
    found = pieces.read(words, {**readers, **others}, refusal)
    moment, day, at = (found.get(name) for name in readers)
    if moment and (other := day or at):
        raise Refusal("said-twice", first=quote(moment.words), words=quote(other.words))
    if day and not at:
        raise Refusal("event-time", words=quote(day.words))
    starts_at = moment.value if moment else asked.command.moment
    if at:
        starts_at = _next(now, at.value, day.value if day else ())
    if starts_at is not None and not asked.now <= starts_at <= asked.now + LONGEST_NOTICE:
        said = [word for piece in (moment, day, at) if piece for word in piece.words]
        raise Refusal("event-start-range", words=quote(said)) if said else Refusal("event-start")
    return starts_at, found


def zone_of(asked: Asked) -> str:
    return asked.sender.zone or asked.place.options.zone


def minutes(text: str, language: str) -> float | None:
    """A duration in seconds, where a number alone counts minutes."""
    return durations.seconds(f"{text}m" if text.isdecimal() else text, language)


def _moment(asked: Asked, text: str) -> float | None:
    if stamp := _MOMENT.fullmatch(text):
        return int(stamp[1])
    if not (delay := re.fullmatch(rf"(?:\+|{any_of('typed-in')} )(.+)", text.casefold())):
        return None
    is_unit = delay[1].isalpha() and len(delay[1]) > 2  # "через час"
    seconds = minutes(delay[1], asked.say.language)
    if seconds is None and is_unit:
        seconds = minutes(f"1 {delay[1]}", asked.say.language)
    return None if seconds is None else asked.now + seconds


def _time(text: str, language: str, on_a_day: bool) -> int | None:
    """Unless "at" comes before them, 2h and 45 are lengths."""
    if after := re.fullmatch(rf"{any_of('typed-at')} (.+)", text.casefold()):
        found = clock.time(after[1])
    elif (found := clock.time(text)) and minutes(text, language) is not None:
        found = found if on_a_day and text.isdecimal() and len(text) <= 2 else None
    return found.minutes if found else None


def _next(now: datetime, at: int, days: tuple[date, ...]) -> float:
    """That time on the first of the days when it is still to come; else on the last."""
    days = days or (now.date(), now.date() + timedelta(days=1))
    moments = [datetime.combine(day, time(*divmod(at, 60)), now.tzinfo).timestamp() for day in days]
    return next((moment for moment in moments if moment > now.timestamp()), moments[-1])
