"""The ways from a chat to its board, for its people and for guests."""

from collections.abc import Iterable
from dataclasses import replace

from ...tables.actions import Remove, VoidInvitation
from ...tables.table import Claim
from ...words import tidy_name, tidy_title
from .. import buttons, text
from ..catalog import Voice
from ..commands import Command, Verb
from ..panel import NAME_ON_BUTTON, TITLE_LENGTH, Button, Panel, rows
from ..text import lines, paragraphs
from ..viewer import PrivateViewer, Viewer

TALK = "talk"  # the key of the last message that passed on a board's talk


def button(label: str, place: int, page: Verb = Verb.BOARD) -> Button:
    """It names a place and no game, since a game's id would let a stranger join."""
    data = buttons.encode(Command(page, (str(place),)))
    return Button(label, data, opens="board", needs_site=True)


def row(viewer: Viewer) -> tuple[Button, ...]:
    return (button(viewer.say.words("button-board"), viewer.table.place),)


def invite(viewer: Viewer) -> Button:
    return replace(viewer.button(viewer.say.words("button-invite"), Verb.INVITE), needs_site=True)


def guest_path(place: int, key: str) -> str:
    return f"/g/{place}/{key}"


def which_board(say: Voice, titles: Iterable[tuple[int, str]]) -> Panel:
    """For someone who sits in several places."""
    each = tuple((button(tidy_title(title, TITLE_LENGTH), place),) for place, title in titles)
    return Panel(say("which-game"), each, language=say.language)


def guests(viewer: PrivateViewer, link: str, names: dict[int, str]) -> Panel:
    """The guest link, with what its reader may do about the guests."""
    say, table, removals, void = viewer.say, viewer.table, [], []
    for action in table.actions:
        if isinstance(action, Remove) and action.person in table.guests and action.person in names:
            label = say.words(
                "button-remove", guest=tidy_name(names[action.person], NAME_ON_BUTTON)
            )
            removals.append(viewer.button(label, Verb.REMOVE, action.person))
        elif isinstance(action, VoidInvitation):
            void.append(viewer.button(say.words("button-void"), Verb.INVITE, "off"))
    here = text.join(", ", map(text.person, table.guests))
    return viewer.panel(
        paragraphs(
            lines(say("guest-link"), (text.Span("link", link),)),
            say("guests-here", players=here) if here else None,
        ),
        buttons=(*rows(removals, most=2), *rows(void, most=1)),
    )


def claimed(viewer: Viewer, claim: Claim) -> Panel:
    """Asks the host."""
    say = viewer.say
    yes = viewer.button(say.words("button-hand-over"), Verb.HANDOVER, *claim, "yes")
    no = viewer.button(say.words("button-keep-seat"), Verb.HANDOVER, *claim, "no")
    words = say("seat-claimed", player=text.person(claim.by), holder=text.person(claim.holder))
    return viewer.panel(words, buttons=((yes, no),), alert="claim" if viewer.private else None)
