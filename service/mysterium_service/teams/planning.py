"""Divides an event's people into tables, and its time into deadlines."""

from collections.abc import Collection, Iterable, Sequence
from random import Random

from ..engine.rules import HOURS
from ..pace.calendar import MINUTE
from ..tables.table import Schedule, Table
from .event import STAGGER, Event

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


def table_for(person: int, event: Event, tables: Iterable[Table]) -> Table | None:
    """For a latecomer: the table that they left, or else one at which a bot is a psychic."""
    tables = [table for table in tables if table.open]
    waiting = any(person in event.tables[index].people for index in event.unopened)
    if waiting or any(person in table.present for table in tables):
        return None
    own = [table for table in tables if person in table.people]
    free = [table for table in tables if not all(player.present for player in table.players[1:])]
    return next(iter(own + free), None)


def hourglass(length: float) -> int:
    """Its seconds, in an event of this length."""
    return int(_hour(length) * _HOURGLASS)


def schedule(event: str, number: int, length: float) -> Schedule:
    return Schedule(event, number, int(_hour(length) * _GHOST), FINALE * 0.5, FINALE * 0.45)


def briefing(number: int) -> float:
    """Added to a table's first deadlines, so that nobody who is ready has to wait."""
    return BRIEFING - (number - 1) * STAGGER


def _hour(length: float) -> float:
    return (length - BRIEFING - FINALE) / HOURS
