"""The words of `event`: a start, a length and a difficulty, in any order."""

import re
from datetime import datetime, timedelta

from ...engine.refusal import Refusal
from ...engine.rules import Difficulty
from ...pace.calendar import MINUTE
from ...pace.zones import zone_info
from ...teams import event
from .. import arguments

_MOMENT = re.compile(r"\bt(\d{1,11})\b")  # seconds since 1970, as a form gives it
_CLOCK = re.compile(r"(?:\bat )?\b(\d{1,2})(?::([0-5]\d) ?([ap]m)?| ?([ap]m))\b")
_DELAY = re.compile(r"(?:\+ ?|\bin )(\d+ ?[a-z]+)")


def plan(words: tuple[str, ...], now: float, zone: str) -> tuple[float, float, Difficulty]:
    typed, starts_at = " ".join(words).casefold(), now + event.USUAL_NOTICE
    if match := _MOMENT.search(typed):
        starts_at = int(match[1])
    elif match := _CLOCK.search(typed):
        starts_at = _next(int(match[1]), int(match[2] or 0), match[3] or match[4], now, zone)
    elif match := _DELAY.search(typed):
        starts_at = now + _span(match[1], "event-start")
    if not now <= starts_at <= now + event.LONGEST_NOTICE:
        raise Refusal("event-start")
    rest = (typed.replace(match[0], " ", 1) if match else typed).split()
    levels = [Difficulty(word) for word in rest if word in list(Difficulty)]
    rest = [word for word in rest if word not in (*Difficulty, "for")]
    length = _span(" ".join(rest), "event-words") if rest else event.USUAL
    if not event.SHORTEST <= length <= event.LONGEST:
        raise Refusal("event-length", least=event.SHORTEST // MINUTE, most=event.LONGEST // MINUTE)
    return starts_at, length, levels[-1] if levels else Difficulty.EASY


def _span(typed: str, refusal: str) -> float:
    if (seconds := arguments.seconds(typed + "m" if typed.isdecimal() else typed)) is None:
        raise Refusal(refusal)
    return seconds


def _next(hour: int, minute: int, half: str | None, now: float, zone: str) -> float:
    if hour > (12 if half else 23):
        raise Refusal("event-start")
    hour = hour % 12 + 12 * (half == "pm") if half else hour
    today = datetime.fromtimestamp(now, zone_info(zone))
    moment = today.replace(hour=hour, minute=minute, second=0, microsecond=0)
    return (moment if moment > today else moment + timedelta(days=1)).timestamp()
