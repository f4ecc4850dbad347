"""The words of `event`: something to do about one, or a plan for a new one."""

import re
from dataclasses import replace
from datetime import datetime, timedelta

from ...engine.refusal import Refusal
from ...engine.rules import Difficulty
from ...pace.calendar import MINUTE
from ...pace.zones import zone_info
from ...tables import actions as do
from ...teams import actions, event
from ...views.event import EventView
from ..asked import Asked
from ..commands import Command, Verb
from . import arguments
from .opening import with_language

_MOMENT = re.compile(r"\bt(\d{1,11})\b")  # seconds since 1970, as the released form gave it
_CLOCK = re.compile(r"(?:\bat )?\b(\d{1,2})(?::([0-5]\d) ?([ap]m)?| ?([ap]m))\b")
_DELAY = re.compile(r"(?:\+ ?|\bin )(\d+ ?[a-z]+)")

_ACTIONS: dict[str, actions.Action] = {
    "join": do.Join(),
    "ghost": do.Join(as_ghost=True),
    "leave": do.Leave(),
    "start": do.Begin(),
    "pause": do.Pause(),
    "resume": do.Resume(),
    "end": do.End(),
}


def joins(command: Command) -> bool:
    """Whether it is `event join`."""
    return command.verb is Verb.EVENT and _first_word(command) == "join"


def plans(command: Command) -> bool:
    """Whether it asks for a new event."""
    return _first_word(command) not in (*_ACTIONS, "extend")


def action(asked: Asked, current: EventView) -> actions.Action:
    word, rest = _first_word(asked.command), asked.command.words[1:]
    if word != "extend":
        return _ACTIONS[word]
    if not asked.request.tapped:
        return actions.ExtendAll(current.extra)
    if not re.fullmatch(r"-?\d+", " ".join(rest)):
        raise Refusal("old-button")
    return actions.ExtendAll(int(rest[0]))


def check_threads(asked: Asked) -> None:
    """Refuse an event where its tables could not have a thread each."""
    if not asked.request.threads or asked.place.private:
        raise Refusal("event-needs-threads")


def plan(asked: Asked) -> actions.Plan:
    """A start, a length and a difficulty, in any order."""
    now, options = asked.now, with_language(asked, asked.place.options)
    zone, typed = asked.sender.zone or options.zone, " ".join(asked.command.words).casefold()
    starts_at = asked.command.moment or now + event.USUAL_NOTICE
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
    options = replace(options, difficulty=levels[-1] if levels else Difficulty.EASY)
    return actions.Plan(starts_at, length, options)


def _first_word(command: Command) -> str:
    return next(iter(command.words), "").casefold()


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
