"""Messages to one person about a seat: an invitation, a rival for the ghost, whom to remove."""

from collections.abc import Mapping

from ...words import tidy_name
from .. import text
from ..commands import SURE, Verb
from ..panel import NAME_ON_BUTTON, Panel, rows
from ..text import lines
from ..viewer import LOBBY, Viewer
from .controls import back_to_table
from .lobby import options_line, withdraw_button


def invitation(viewer: Viewer, at_night: bool) -> Panel:
    """In private, for someone who is expected."""
    say = viewer.say
    join = viewer.button(say.words("button-im-in"), Verb.JOIN, prompt=LOBBY, style="primary")
    decline = viewer.button(say.words("button-not-now"), Verb.LEAVE, prompt=LOBBY)
    words = lines(say("are-you-in", chat=viewer.chat), options_line(say, viewer.table.options))
    # Over days it waits for their morning. A live game cannot.
    hushed = at_night and not viewer.table.policy.calls_in_private
    return viewer.panel(words, buttons=((join, decline),), hushed=hushed, alert="lobby")


def called_up(viewer: Viewer) -> Panel:
    leave = viewer.button(viewer.say.words("button-not-now"), Verb.LEAVE, prompt=LOBBY)
    buttons = ((leave,), *back_to_table(viewer))
    return viewer.panel(viewer.say("called-up", chat=viewer.chat), buttons=buttons, alert="seat")


def offered_too(viewer: Viewer, rival: int) -> Panel:
    words = viewer.say("offered-too", player=text.person(rival))
    return viewer.panel(words, buttons=((withdraw_button(viewer),),), hushed=True)


def whom_to_remove(viewer: Viewer, names: Mapping[int, str]) -> Panel:
    """A tap on a name is the confirmation."""
    say = viewer.say
    labels = {
        p: say.words("button-remove", guest=tidy_name(n, NAME_ON_BUTTON)) for p, n in names.items()
    }
    each = [
        viewer.button(label, Verb.REMOVE, p, SURE, style="danger") for p, label in labels.items()
    ]
    return viewer.panel(say("remove-whom"), buttons=rows(each, most=2), hushed=True)
