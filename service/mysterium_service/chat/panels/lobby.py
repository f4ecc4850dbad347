"""The lobby, in the group and over days in private."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ...deck.cards import BUILTIN
from ...engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ...tables.actions import AddBot, Begin
from ...tables.options import Options
from ...tables.table import Player
from .. import text
from ..catalog import Voice
from ..commands import Verb
from ..panel import Button, Panel, Rows, Style, rows
from ..text import Text, lines, paragraphs
from ..viewer import LOBBY, PrivateViewer, Viewer
from . import boards
from .controls import back_to_table

_NAMES_SHOWN = 30


def lobby(viewer: Viewer) -> Panel:
    table, say = viewer.table, viewer.say
    unreachable = [n for n, each in enumerate(table.players) if each.person in table.unreachable]
    if unreachable:
        call = say("lobby-unreachable", players=viewer.players(unreachable))
    elif len(table.players) == MAX_PLAYERS and Player() not in table.players:
        call = say("lobby-full")
    else:
        call = say("lobby-call", enough=len(table.players) >= MIN_PLAYERS)
    about = lines(say("title"), say("three-lines"))
    return viewer.panel(
        paragraphs(about, _who_and_how(viewer), call),
        buttons=_buttons(viewer),
        key=f"lobby-{table.showings}",
        afterwards=_thread_heading(viewer) if table.threaded else about,
        fleeting=True,
        hushed=False,
    )


def own_lobby(viewer: PrivateViewer) -> Panel:
    """Over days, in private. The host's comes anew, with a sound, once the game could begin."""
    table, say = viewer.table, viewer.say

    def button(verb: Verb, style: Style | None = None) -> Button:
        return viewer.button(say.words(f"button-{verb}"), verb, prompt=LOBBY, style=style)

    ghost = withdraw_button(viewer) if table.person in table.offers else button(Verb.GHOST)
    bot = (button(Verb.ADDBOT),) if table.allows(AddBot()) else ()
    begin = (button(Verb.BEGIN, "success"),) if table.allows(Begin()) else ()
    calls = bool(begin) and table.leads and not table.expected
    heading = say("own-lobby", chat=viewer.chat)
    return viewer.panel(
        paragraphs(heading, _who_and_how(viewer), say("next-begin") if begin else None),
        buttons=(
            (ghost, button(Verb.LEAVE)),
            *rows([*bot, *begin], 2),
            *back_to_table(viewer),
            boards.row(viewer),
        ),
        key="my-lobby-ready" if calls else "my-lobby",
        afterwards=heading,
        fleeting=True,
        hushed=not calls,
    )


def _who_and_how(viewer: Viewer) -> Text:
    table, say = viewer.table, viewer.say
    roster = (_player_line(viewer, number) for number in range(len(table.players)))
    return paragraphs(
        lines(say("lobby-players", count=len(table.players), most=MAX_PLAYERS), *roster),
        lines(*_unsettled(viewer)),
        options_line(say, table.options),
    )


def _player_line(viewer: Viewer, number: int) -> Text:
    table, player = viewer.table, viewer.table.players[number]
    line = viewer.say(
        "lobby-player", player=viewer.player(number), ghost=number == table.ghost_to_be
    )
    host = viewer.say("lobby-host") if player.person and player.person == table.host else None
    back = viewer.say("lobby-away", time=text.moment(player.back_at)) if player.back_at else None
    return text.join(" · ", (line, host, back))


def _unsettled(viewer: Viewer) -> Iterator[Text]:
    table, say = viewer.table, viewer.say

    def names(people: Iterable[int], mention: bool = False) -> Text:
        return text.join(", ", (text.person(person, mention) for person in people))

    if table.host and all(player.person != table.host for player in table.players):
        yield say("lobby-host-expected", player=text.person(table.host))
    if len(table.offers) > 1:
        yield say("lobby-offers", players=names(table.offers))
    if table.expected:
        calls = not table.policy.calls_in_private
        yield say("lobby-expected", players=names(table.expected[:_NAMES_SHOWN], mention=calls))
    if table.waiting:
        yield say("lobby-waiting", players=names(table.waiting))


def _buttons(viewer: Viewer) -> Rows:
    table, say = viewer.table, viewer.say

    def button(verb: Verb, style: Style | None = None, label: str = "") -> Button:
        return viewer.button(say.words(f"button-{label or verb}"), verb, prompt=LOBBY, style=style)

    link = replace(button(Verb.JOIN, label="open-private"), opens="private")
    bots = (button(Verb.DROPBOT),) if Player() in table.players else ()
    # These come and go, so they stand last, where they move no other button.
    offers = (withdraw_button(viewer),) if table.offers else ()
    stuck = (button(Verb.REMOVE, label="remove-someone"),) if table.unreachable else ()
    buttons = (
        (link,) if table.unreachable else (),
        (button(Verb.JOIN, "primary"), button(Verb.GHOST), button(Verb.LEAVE)),
        (button(Verb.ADDBOT), *bots, button(Verb.SETTINGS)),
        (*boards.row(viewer), boards.invite(viewer)),
        (button(Verb.BEGIN, "success"),),
        (*offers, *stuck),
    )
    return tuple(filter(None, buttons))


def withdraw_button(viewer: Viewer) -> Button:
    return viewer.button(viewer.say.words("button-not-ghost"), Verb.GHOST, "off", prompt=LOBBY)


def _thread_heading(viewer: Viewer) -> Text:
    """All that the channel keeps of a game in a thread."""
    players = viewer.players(range(len(viewer.table.players)))
    return lines(viewer.say("title"), viewer.say("in-this-thread", players=players))


def options_line(say: Voice, options: Options) -> Text:
    parts = [
        say(f"difficulty-{options.difficulty}"),
        say(f"rules-{options.preset}"),
        say(f"pace-{options.pace}"),
        say("hourglass-of", duration=say.duration(options.hourglass)),
        say("deck-named", deck=options.deck) if options.deck != BUILTIN else None,
    ]
    return text.join(" · ", parts)
