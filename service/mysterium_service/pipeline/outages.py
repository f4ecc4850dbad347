"""Gives a place the time that outages took, when it is next loaded. Till then they are free."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sqlalchemy import Connection

from ..store import outages
from ..store.outages import Gap
from ..tables import decide as tables
from ..tables import timeouts
from ..tables.happened import Happening, TimeGivenBack
from ..tables.signals import Outage
from ..tables.step import Step, World
from ..tables.table import Table
from ..teams import course
from ..teams.event import Event
from ..teams.happened import Step as EventStep


def as_credited(db: Connection, table: Table) -> Table:
    """For whoever only reads a table: its clock as the next command will find it."""
    if table.open and table.countdown:
        for outage in _signals(table.id, outages.uncredited(db, table.place)):
            table = timeouts.on_outage(table, outage).table
    return table


def at_table(table: Table, gaps: Sequence[Gap], world: World) -> Step:
    """However many there were, its players are told once."""
    caused: list[Happening] = []
    for outage in _signals(table.id, gaps):
        step = tables.react(table, outage, world)
        table, caused = step.table, [*caused, *step.happened]
    lost = sum(what.seconds for what in caused if isinstance(what, TimeGivenBack))
    others = dict.fromkeys(what for what in caused if not isinstance(what, TimeGivenBack))
    return Step(table, (*others, *([TimeGivenBack(lost, 0)] if lost else [])))


def at_event(event: Event, gaps: Sequence[Gap]) -> EventStep:
    """Its tables need only its last word on when it ends."""
    step = EventStep(event)
    for outage in _signals(event.id, gaps):
        later = course.on_outage(step.event, outage)
        step = replace(later, happened=later.happened or step.happened)
    return step


def _signals(subject: str, gaps: Sequence[Gap]) -> Iterator[Outage]:
    return (Outage(subject, gap.began_at, gap.ended_at) for gap in gaps)
