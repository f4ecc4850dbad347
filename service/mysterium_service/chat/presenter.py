"""Which panels stand, and for whom. Each is built from its own viewer's view."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from ..deck.cards import Deck
from ..engine.rules import GHOST
from ..engine.state import SEARCH, Phase
from ..people.person import Person
from ..tables.absence import owes_a_move
from ..tables.table import Table
from ..tables.view import table_view
from .catalog import Voice, language_for
from .panel import Panel
from .panels import finale, ghost, hour, lobby, menus
from .viewer import Viewer


def viewer_for(
    table: Table, viewer: int | None, people: Mapping[int, Person], deck: Deck
) -> Viewer:
    reader = people.get(table.host or 0 if table.solo else viewer or 0)
    wishes = (reader.preferences.language, reader.locale) if reader else ()
    voice = Voice(language_for(*wishes, table.options.language), deck)
    unreachable = frozenset(who.id for who in people.values() if not who.reachable)
    return Viewer(table_view(table, viewer), voice, unreachable)


def standing(table: Table, people: Mapping[int, Person], deck: Deck) -> list[Panel]:
    """In the order in which they should be posted."""
    if not table.open:
        return []
    public = viewer_for(table, None, people, deck)
    if table.game is None:
        return [lobby.lobby(public)]
    panels = list(_public(public))
    for number, player in enumerate(table.players):
        if player.present is None:
            continue
        asked = table.showings.get(f"hand-{number}", 0)
        phase = table.game.phase
        if asked or number == GHOST or phase is Phase.VOTE or table.options.slow:
            private = _private(viewer_for(table, player.present, people, deck), bool(asked))
            panels += (replace(panel, key=f"my-{panel.key}-{asked}") for panel in private)
        # It stands only while they are awaited, so one held for the morning may never be sent.
        if number in table.reminded and owes_a_move(table, number) and table.countdown:
            reader = people.get(player.present)
            if reader and reader.preferences.reminders:
                panels.append(menus.reminder(viewer_for(table, player.present, people, deck)))
    return panels


def _public(viewer: Viewer) -> Iterator[Panel]:
    game, table = viewer.game, viewer.table
    if game.phase in SEARCH:
        served = [seat for seat in game.searching if seat.fresh is not None]
        # A person's vision goes last, where they will see it.
        served.sort(key=lambda seat: bool(viewer.people([seat.player])))
        yield from (hour.vision(viewer, seat) for seat in served)
        if table.turned:
            yield hour.hourglass(viewer)
        elif game.phase is Phase.HOURGLASS:
            yield hour.receipt(viewer)
    elif game.phase is Phase.VOTE and not table.solo:
        yield finale.finale(viewer)


def _private(viewer: Viewer, asked: bool) -> Iterator[Panel]:
    game, table = viewer.game, viewer.table
    if game.player == GHOST:
        if game.phase is Phase.CULPRIT:
            yield ghost.finale_screen(viewer)
        elif game.phase is Phase.VISIONS or (asked and game.phase in SEARCH):
            yield ghost.screen(viewer)
    elif game.phase is Phase.VOTE:
        if asked or table.options.slow or table.solo or not game.setup.small:
            yield finale.finale(viewer)
    elif game.phase in SEARCH:
        yield from (hour.vision(viewer, seat) for seat in game.mine if seat.fresh is not None)
        can_act = any(seat.seeks or seat.agrees or seat.doubts for seat in game.mine)
        if (
            table.turned
            and can_act
            and (table.solo or (table.options.slow and not game.setup.small))
        ):
            yield hour.hourglass(viewer)
