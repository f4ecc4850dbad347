"""What an event knows of its tables. They never write to it, so it reads them."""

from collections.abc import Mapping
from dataclasses import replace

from ..engine.rules import GHOST
from ..tables.table import Table, Tally
from ..tables.tallies import summed
from . import ranking, signing
from .event import Event, EventTable


def seen(event: Event, tables: Mapping[str, Table]) -> Event:
    """With its tables as they stand. One that is missing stays as it was last seen."""
    for person in {person for table in tables.values() for person in table.barred}:
        event = event if person in event.barred else signing.bar(event, person)
    entries = (_entry(each, tables.get(each.game)) for each in event.tables)
    return replace(event, tables=tuple(entries))


def _entry(entry: EventTable, table: Table | None) -> EventTable:
    if table is None or table.game is None:
        return entry
    # A game that an earlier release began has no tallies, but shows who has moved.
    moved = (
        Tally(each.person) for each in table.players if each.person and (each.seen or each.heard)
    )
    tallies = summed((*table.tallies, *moved))
    ghost = table.players[GHOST].present
    ghosts = (*entry.ghosts, *(t.person for t in tallies if t.visions or t.person == ghost))
    score = ranking.score(table.game, deserted=not tallies)
    return replace(entry, score=score, tallies=tallies, ghosts=tuple(dict.fromkeys(ghosts)))
