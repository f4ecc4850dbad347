"""Divides an event's people into tables, and its time into deadlines."""

from collections.abc import Collection, Sequence
from random import Random

from ..engine.rules import HOURS
from ..pace.calendar import MINUTE
from ..tables.table import Schedule
from .event import STAGGER

IDEAL = 5  # people at a table
BRIEFING, FINALE = 5 * MINUTE, 8 * MINUTE
# Shares of an hour. A last call, when there is one, takes half an hourglass more;
# the rest is for pictures to arrive.
_GHOST, _HOURGLASS = 0.45, 0.33


def seat(people: Sequence[int], ghosts: Collection[int], chance: Random) -> list[tuple[int, ...]]:
    """Tables whose sizes differ by one at most, each led by a willing ghost while there are any."""
    count = max(1, round(len(people) / IDEAL))
    order = sorted(chance.sample(people, len(people)), key=lambda person: person not in ghosts)
    return [tuple(order[index::count]) for index in range(count)]


def hourglass(length: float) -> int:
    return int(_hour(length) * _HOURGLASS)


def schedule(event: str, number: int, length: float) -> Schedule:
    return Schedule(event, number, int(_hour(length) * _GHOST), FINALE * 0.5, FINALE * 0.45)


def briefing(number: int) -> float:
    """Added to a table's first deadlines, so that nobody who is ready has to wait."""
    return BRIEFING - (number - 1) * STAGGER


def _hour(length: float) -> float:
    return (length - BRIEFING - FINALE) / HOURS
