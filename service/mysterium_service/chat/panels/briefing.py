"""What each player is told when they get a role."""

from ...engine.rules import GHOST
from .. import text
from ..panel import Panel
from ..text import paragraphs
from ..viewer import Viewer
from . import boards
from .controls import back_to_table, more_button


def briefing(viewer: Viewer) -> Panel:
    say, game = viewer.say, viewer.game
    if game.player == GHOST:
        words = say("briefing-ghost")
    else:
        seats = text.join(" + ", (say.group(seat.colour) for seat in game.mine))
        words = say("briefing-psychic", seats=seats, count=len(game.mine), small=game.setup.small)
    offers, ghost = viewer.table.offers, viewer.table.players[GHOST].person
    if len(offers) > 1 and viewer.table.audience in offers and ghost and not game.hours:
        words = paragraphs(say("lot-fell", player=text.person(ghost)), words)
    if schedule := viewer.table.schedule:
        words = paragraphs(say("event-your-table", number=schedule.number, chat=viewer.chat), words)
    more = ((more_button(viewer),),) if viewer.table.policy.calls_in_private else ()
    buttons = (*back_to_table(viewer), *more, boards.row(viewer))
    hushed = viewer.table.policy.calls_in_private
    return viewer.panel(words, buttons=buttons, hushed=hushed, alert="table" if schedule else None)
