"""What one person may know of a table. Panels and pictures are made from this alone."""

from dataclasses import dataclass

from ..engine.rules import GHOST
from ..engine.view import View, view
from ..pace.countdown import Countdown
from .options import Options
from .table import Player, Selection, Table


@dataclass(frozen=True)
class TableView:
    id: str
    person: int | None  # None for the whole chat
    host: int | None
    options: Options
    players: tuple[Player, ...]
    volunteer: int | None
    solo: bool
    in_event: bool
    open: bool
    game: View | None
    countdown: Countdown | None
    turned: bool
    paused: bool
    asleep: bool
    showings: dict[str, int]
    selection: Selection  # the ghost's alone


def table_view(table: Table, person: int | None) -> TableView:
    number = table.number_of(person) if table.game else None
    if number is not None and table.players[number].away:
        number = None
    return TableView(
        id=table.id,
        person=person,
        host=table.host,
        options=table.options,
        players=table.players,
        volunteer=table.volunteer,
        solo=table.solo,
        in_event=table.schedule is not None,
        open=table.open,
        game=view(table.game, number) if table.game else None,
        countdown=table.countdown,
        turned=table.turned,
        paused=table.paused,
        asleep=table.asleep,
        showings=table.showings,
        selection=table.selection if number == GHOST else Selection(),
    )
