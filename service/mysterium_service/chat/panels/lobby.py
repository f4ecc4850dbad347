"""Before the first vision: the lobby, and each player's briefing."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from ...deck.cards import BUILTIN
from ...engine.rules import GHOST, MAX_PLAYERS, MIN_PLAYERS
from ...tables.actions import AddBot, Begin
from ...tables.options import Options
from ...tables.table import Player
from ...words import tidy_name
from .. import text
from ..catalog import Voice
from ..commands import SURE, Verb
from ..panel import NAME_ON_BUTTON, Button, Panel, Rows, Style, rows
from ..text import Text, lines, paragraphs
from ..viewer import LOBBY, PrivateViewer, Viewer
from . import boards
from .controls import more_button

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

    ghost = _withdraw_button(viewer) if table.person in table.offers else button(Verb.GHOST)
    bot = (button(Verb.ADDBOT),) if table.allows(AddBot()) else ()
    begin = (button(Verb.BEGIN, "success"),) if table.allows(Begin()) else ()
    calls = bool(begin) and table.leads and not table.expected
    heading = say("own-lobby", chat=viewer.chat)
    return viewer.panel(
        paragraphs(heading, _who_and_how(viewer), say("next-begin") if begin else None),
        buttons=((ghost, button(Verb.LEAVE)), *rows([*bot, *begin], 2), *back_to_table(viewer)),
        key="my-lobby-ready" if calls else "my-lobby",
        afterwards=heading,
        fleeting=True,
        hushed=not calls,
    )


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
    return viewer.panel(words, buttons=((_withdraw_button(viewer),),), hushed=True)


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
    offers = (_withdraw_button(viewer),) if table.offers else ()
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


def _withdraw_button(viewer: Viewer) -> Button:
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
    more = ((more_button(viewer),),) if viewer.table.policy.calls_in_private else ()
    buttons = (*back_to_table(viewer), *more, boards.row(viewer))
    return viewer.panel(words, buttons=buttons, hushed=viewer.table.policy.calls_in_private)


def back_to_table(viewer: Viewer) -> tuple[tuple[Button, ...], ...]:
    if not viewer.table.policy.has_group:
        return ()
    return ((Button(viewer.say.words("button-back"), opens="table"),),)
