"""The panels that tell of what a move caused."""

from collections.abc import Callable, Iterator

from ..bots.affinity import affinities
from ..engine import events
from ..tables.table import Table
from .panel import Panel
from .panels import ending
from .panels import table as table_panels
from .viewer import Viewer


def announce(
    happened: list[events.Event], table: Table, viewer: Callable[[int | None], Viewer]
) -> Iterator[Panel]:
    if not happened:
        return
    public = viewer(None)
    for event in happened:
        match event:
            case events.CrowFlew(left):
                yield public.panel(public.say("crow-flew", crows=left))
            case events.TokenReturned(token):
                for owner in public.people([public.game.seat(token.by).player]):
                    private = viewer(owner)
                    yield private.panel(private.say("token-returned", seat=token.on))
            case events.HourResolved(hour):
                yield table_panels.answers(public, hour)
            case events.WinBecameImpossible():
                yield table_panels.doomed(public)
            case events.GameOver():
                yield ending.ending(public)
                yield from ending.reasons(public, affinities(public.say.deck), set(table.bot_cards))
