"""Commands that only show something, and need nothing but the sender's view."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from ..deck.cards import builtin_deck
from ..engine.psychics import searching_seat
from ..engine.refusal import Refusal
from ..engine.rules import GHOST
from ..engine.state import SEARCH, Phase
from ..people.namesakes import told_apart
from ..pictures.recipes import Shelf, Tile
from ..practice import NUMBERS, deal
from . import text
from .asked import Asked, Response
from .catalog import Voice, language_for
from .commands import SURE, Verb
from .panel import Panel
from .panels import general, ghost, hour, in_words, lobby, menus, practice, seating
from .panels import table as table_panels
from .panels.briefing import briefing
from .parser import MAX_LENGTH, parse
from .reading import arguments
from .reading.card import named_card
from .reading.practice import attempt
from .viewer import PrivateViewer


def status(asked: Asked) -> Response:
    """Of a game that has begun."""
    return asked.show_here(table_panels.table(asked.mine if asked.in_private else asked.public))


def lobby_in_private(asked: Asked) -> Response:
    return asked.show_privately(replace(lobby.own_lobby(asked.mine), key=None))


def welcome(asked: Asked, wanted: text.Text | None) -> Response:
    return asked.show_here(general.welcome(asked.say, _here(asked), wanted))


def near_miss(asked: Asked) -> text.Text | None:
    """For a line whose first word is nearly a command."""
    command = parse(" ".join(asked.command.words), for_us=False)
    if command is None or command.verb is not Verb.UNKNOWN:
        return None
    meant = " ".join((*command.words, *asked.command.words[1:]))
    numbers_only = all(word.isdecimal() for word in asked.command.words[1:])
    shown = text.Span("command", meant if numbers_only else command.words[0])
    return asked.say("refused-near-miss", command=(shown,))


def hand(asked: Asked) -> Response:
    viewer, game = asked.mine, asked.mine.game
    voting = game.phase is Phase.VOTE
    if game.player == GHOST and voting:
        return asked.show_privately(ghost.final_choice(viewer))
    bets = viewer.table.policy.calls_in_private and viewer.table.pictured
    if game.player == GHOST or voting or bets or any(seat.fresh is not None for seat in game.mine):
        return asked.show_privately()  # It is a standing panel, which the presenter posts anew.
    return asked.show_privately(briefing(viewer))


def card(asked: Asked) -> Response:
    viewer = _begun(asked)
    chosen = named_card(viewer, asked.command.words)
    is_candidate = any(chosen in row for row in viewer.game.candidates.values())
    tile = viewer.tile(chosen) if is_candidate else Tile(chosen)
    words_on_it = text.plain(viewer.in_words(chosen, tile.number))
    shelf = Shelf(viewer.say.card(chosen), (tile,))
    return asked.show_privately(hour.cards(viewer, words_on_it, shelf))


def enlarge(asked: Asked) -> Response:
    viewer = _begun(asked)
    if viewer.game.phase not in SEARCH:
        raise Refusal("old-button")
    colour, _ = arguments.seat(viewer, asked.people, asked.command.words)
    seat = searching_seat(viewer.game, colour)
    words = ghost.target_line(viewer, seat) if viewer.game.player == GHOST else viewer.seat(seat)
    return asked.show_privately(*hour.enlarged(viewer, seat, words))


def practice_step(asked: Asked, seed: str) -> Response:
    """`seed` picks the deal, unless the command names one."""
    tried, me = attempt(asked.command.words), asked.sender
    dealt = deal(tried.deal or Random(seed).choice(NUMBERS), tried.as_ghost)
    language = language_for(me.preferences.language, me.locale, asked.say.language)
    return asked.show_privately(practice.step(Voice(language, builtin_deck()), dealt, tried))


def question_before_forgetting(asked: Asked) -> Response | None:
    if {SURE, "yes"} & {word.casefold() for word in asked.command.words}:
        return None
    if not asked.sender.reachable:
        raise Refusal("forgetme-typed")
    return asked.show_privately(general.confirm_forgetting(asked.say))


def whom_to_remove(asked: Asked) -> Response:
    """Where it was asked, since only there can an admin be known as one."""
    table, me = asked.public.table, asked.sender.id
    if not (asked.request.admin or asked.mine.table.leads):
        raise Refusal("host-only")
    known = told_apart(asked.people)
    names = {each: known[each].name for each in table.removable if each in known and each != me}
    if not names:
        raise Refusal("not-removable")
    return asked.show_here(seating.whom_to_remove(replace(asked.public, say=asked.say), names))


def _here(asked: Asked) -> general.Here:
    request = asked.request
    # A tap is heard by nobody, though a command typed in the same place would be.
    overheard = request.overheard or (request.tapped and not request.threads and _in_chat(asked))
    return general.Here(asked.in_private, request.threads, overheard, request.site is not None)


def _in_chat(asked: Asked) -> bool:
    return not (asked.in_private or asked.sender.in_browser or asked.request.board)


def _unknown(asked: Asked) -> Response:
    if closest := asked.command.words:
        raise Refusal("near-miss", command=(text.Span("command", closest[0]),))
    raise Refusal("unknown")


def _too_long(_: Asked) -> Response:
    raise Refusal("too-long", most=MAX_LENGTH)


def _begun(asked: Asked) -> PrivateViewer:
    if asked.mine.table.game is None:
        raise Refusal("not-begun")
    return asked.mine


SHOWS: dict[Verb, Callable[[Asked], Response]] = {
    Verb.CARD: card,
    Verb.ENLARGE: enlarge,
    Verb.DESCRIBE: lambda asked: asked.show_privately(*in_words.describe(_begun(asked))),
    Verb.RECAP: lambda asked: asked.show_privately(*in_words.recap(_begun(asked))),
    Verb.MORE: lambda asked: asked.show_privately(menus.more(_begun(asked))),
    Verb.HELP: lambda asked: asked.show_here(general.help_(asked.say, _here(asked))),
    Verb.RULES: lambda asked: asked.show_here(
        Panel(asked.say("rules"), language=asked.say.language)
    ),
    Verb.UNKNOWN: _unknown,
    Verb.TOOLONG: _too_long,
}
