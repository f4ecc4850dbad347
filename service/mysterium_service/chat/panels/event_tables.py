"""An organiser's look at each table."""

from collections.abc import Mapping
from dataclasses import replace

from .. import text
from ..commands import Verb
from ..event_viewer import EventViewer, names
from ..panel import Panel, rows
from ..text import Text
from ..viewer import Viewer

_A_PANEL = 8  # tables


def overview(viewer: EventViewer, tables: Mapping[str, Viewer]) -> list[Panel]:
    """`tables` are the public views of those that have opened, by id."""
    event, say, panels = viewer.event, viewer.say, []
    numbered = list(enumerate(event.tables, 1))
    for first in range(0, len(numbered), _A_PANEL):
        parts, buttons = [], []
        for number, entry in numbered[first : first + _A_PANEL]:
            table = tables.get(entry.game)
            playing = replace(table, say=say) if table and table.table.open else None
            parts.append(
                text.lines(viewer.score(number, entry.score), _now(playing) if playing else None)
            )
            if playing:
                buttons.append(playing.button(say.words("button-table", number=number), Verb.MORE))
        waiting = (
            say("event-latecomers", players=names(event.waiting[:20])) if event.waiting else None
        )
        lead = None if first else text.lines(say("event-tables"), waiting)
        panels.append(viewer.panel(text.paragraphs(lead, *parts), rows(buttons, most=4)))
    return panels


def _now(table: Viewer) -> Text:
    bots = sum(player.present is None for player in table.table.players)
    stopped = table.table.paused or table.table.asleep
    waiting = table.say("waiting-for", players=names(table.people(table.game.awaited)))
    state = table.deadline() if stopped else waiting if table.people(table.game.awaited) else None
    return text.join(" ", (state, table.say("event-bots", count=bots) if bots else None))
