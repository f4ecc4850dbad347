"""People without a seat: the waiting list, and those who are asked whether they are in."""

from collections.abc import Iterable
from dataclasses import replace

from .. import limits
from ..engine.refusal import Refusal
from ..engine.rules import MAX_PLAYERS
from . import happened, lobby
from .step import Step, World
from .table import Table, without


def join(table: Table, person: int) -> Table:
    if person in table.waiting:
        return table
    if len(table.waiting) >= limits.WAITING:
        raise Refusal("table-full", most=MAX_PLAYERS)
    return replace(table.without_wait(person), waiting=(*table.waiting, person))


def call_up(table: Table, world: World) -> Step:
    """Give a lobby's free seats to those who have waited longest."""
    called = []
    for person in table.waiting if table.open and table.game is None else ():
        if person not in world.people:
            table = table.without_wait(person)
        elif lobby.has_room(table):
            table = lobby.join(table, person)
            called.append(happened.CalledUp(person))
    return Step(table, tuple(called))


def expect(table: Table, people: Iterable[int], world: World, tell: bool) -> Step:
    """Ask people whether they are in. With `tell`, also in private."""
    new = without(dict.fromkeys(people), *table.people, *table.waiting)
    known = [world.people[person] for person in new if person in world.people]
    expected = tuple(dict.fromkeys((*table.expected, *(person.id for person in known))))
    told = (happened.Expected(each.id, bool(each.quiet_until(world.now))) for each in known)
    return Step(replace(table, expected=expected), tuple(told) if tell else ())
