"""Divides an event's people into tables, and its time into deadlines."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations, permutations
from random import Random

from ..deck.cards import Deck
from ..engine.deal import drawn
from ..engine.rules import HOURS, KINDS, Kind
from ..pace.calendar import MINUTE
from ..people.person import Person
from ..tables.signals import Seating
from ..tables.step import World
from ..tables.table import Schedule
from .event import Event, Seatings

IDEAL = 5  # people at a table
BRIEFING, FINALE = 5 * MINUTE, 8 * MINUTE
FIRST_VISION = 160  # seconds from the start, which leaves it time to arrive within three minutes
STAGGER, _ALL_OPEN = 10, MINUTE  # between the starts of tables, and for all of them at most
# Shares of an hour. A last call, when there is one, takes half an hourglass more;
# the rest is for pictures to arrive.
_GHOST, _HOURGLASS = 0.45, 0.33
_JUST_HEARD = 15 * MINUTE
_MIXINGS = 3  # passes

Pool = dict[Kind, tuple[str, ...]]


def doubts(event: Event, world: World) -> dict[int, int]:
    """How unsure each one's coming is: just heard from, said so earlier, silent, out of reach."""

    def doubt(person: Person) -> int:
        if not person.reachable:
            return 3
        if event.heard_at.get(person.id, 0) >= world.now - _JUST_HEARD:
            return 0
        return 1 if person.id in event.here else 2

    return {who: doubt(world.people[who]) for who in event.people if who in world.people}


def seat(
    doubt: Mapping[int, int], offers: Sequence[int], chance: Random, met: Seatings = ()
) -> list[tuple[int, ...]]:
    """Tables whose sizes differ by one at most. The surest are the ghosts, and the rest spread."""
    count = max(1, round(len(doubt) / IDEAL))
    shuffled = chance.sample(sorted(doubt), len(doubt))
    order = sorted(shuffled, key=lambda person: (doubt[person], person not in offers))
    tables = [order[index::count] for index in range(count)]
    _mix(tables, doubt, Counter(pair for table in met for pair in permutations(table, 2)))
    return [tuple(table) for table in tables]


def pool(deck: Deck, chance: Random) -> Pool:
    rows = deck.candidates
    return {kind: tuple(drawn(chance, rows[kind], len(rows[kind]), deck.own)) for kind in KINDS}


def stagger(tables: int) -> float:
    return min(STAGGER, _ALL_OPEN / tables)


def seating(event: Event, number: int, cards: Pool, late_by: float = 0) -> Seating:
    """A table that opens `late_by` after the start keeps to the same first deadlines."""
    table = event.tables[number - 1]
    times = replace(schedule(event.id, number, event.length), ends_at=event.ends_at)
    dealt = Seating(table.game, table.people, event.options, times, cards, 0, tallies=table.tallies)
    if event.options.slow:
        return dealt
    return replace(
        dealt,
        options=replace(event.options, duration=hourglass(event.length)),
        schedule=replace(times, first_vision=FIRST_VISION - late_by),
        briefing=BRIEFING - late_by,
    )


def hourglass(length: float) -> int:
    """Its seconds, in a live event of this length."""
    return int(_hour(length) * _HOURGLASS)


def schedule(event: str, number: int, length: float) -> Schedule:
    return Schedule(event, number, int(_hour(length) * _GHOST), FINALE * 0.5, FINALE * 0.45)


def _hour(length: float) -> float:
    return (length - BRIEFING - FINALE) / HOURS


def _mix(tables: list[list[int]], doubt: Mapping[int, int], met: Counter[tuple[int, ...]]) -> None:
    """Swap psychics who are as sure to come, while that parts people who have met."""

    def known(person: int, table: list[int], but: int) -> int:
        return sum(met[person, other] for other in table if other != but)

    seats = [(table, index) for table in tables for index in range(1, len(table))]
    for _ in range(_MIXINGS if met else 0):
        for (here, i), (there, j) in combinations(seats, 2):
            one, other = here[i], there[j]
            if here is there or doubt[one] != doubt[other]:
                continue
            now = known(one, here, one) + known(other, there, other)
            if known(one, there, other) + known(other, here, one) < now:
                here[i], there[j] = other, one
