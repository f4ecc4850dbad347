"""The plan of a new event: a start, a length, a difficulty and a rhythm, in any order."""

from dataclasses import replace
from datetime import date, time
from itertools import pairwise

from ...engine.refusal import Refusal
from ...engine.rules import Difficulty
from ...pace.calendar import DAY, MINUTE
from ...pace.rhythm import Every, Rhythm
from ...tables.options import Pace
from ...teams import event
from ...teams.actions import Plan
from ...words import fold, quote
from ..asked import Asked
from . import clock, options, pieces, start
from .opening import with_language
from .pieces import Piece
from .vocabulary import Words, names, phrases


def check_threads(asked: Asked) -> None:
    """Refuse an event where its tables could not have a thread each."""
    if not asked.request.threads or asked.place.private:
        raise Refusal("event-needs-threads")


def plan(asked: Asked) -> Plan:
    readers = {
        "every": pieces.one_of(names(Every)),
        "length": lambda text: start.minutes(text, asked.say.language),
        "difficulty": options.rules()["difficulty"],
    }
    starts_at, found = start.read(asked, _spelt_out(asked.command.words), readers, "event-words")
    every, length, level = map(found.get, readers)
    if length:
        _check_length(length, every.value if every else None)
    seconds, starts_at = (
        length.value if length else event.USUAL,
        starts_at or asked.now + event.USUAL_NOTICE,
    )
    chosen = replace(
        asked.place.options,
        difficulty=level.value if level else Difficulty.EASY,
        pace=Pace.DAYS if seconds > event.LONGEST else Pace.LIVE,
        weekends=True,  # It ends on time.
    )
    rhythm = Rhythm.from_moment(every.value, starts_at, start.zone_of(asked)) if every else None
    if rhythm and (at := found.get("time")):  # The clocks may skip it on the first date.
        rhythm = replace(rhythm, at=time(*divmod(at.value, 60)))
    return Plan(starts_at, seconds, with_language(asked, chosen), rhythm)


def _spelt_out(words: Words) -> Words:
    """ "Every" before a weekday means weekly. Before "2 days" it must not."""
    return [
        Every.WEEKLY if fold(word) in phrases("typed-every") and _is_weekday(after) else word
        for word, after in pairwise((*words, ""))
    ]


def _is_weekday(word: str) -> bool:
    return len(clock.days(word, date.min) or ()) > 1


def _check_length(length: Piece, every: Every | None) -> None:
    live = event.SHORTEST <= length.value <= event.LONGEST
    has_unit = not "".join(length.words).isdecimal()  # Nobody counts days in minutes.
    slow = has_unit and event.FEWEST_DAYS * DAY <= length.value <= event.MOST_DAYS * DAY
    if not (live or slow):
        minutes = {"least": event.SHORTEST // MINUTE, "most": event.LONGEST // MINUTE}
        days = {"fewest": event.FEWEST_DAYS, "days": event.MOST_DAYS}
        raise Refusal("event-length", words=quote(length.words), **minutes, **days)
    if every and length.value > (every.days - 1) * DAY:
        raise Refusal("series-length", words=quote(length.words), days=every.days - 1)
