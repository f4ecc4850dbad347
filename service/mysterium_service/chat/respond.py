"""The one place that says which handler a command goes to."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace
from typing import Any

from ..engine.refusal import Refusal
from ..tables.absence import hear_from
from ..tables.signals import (
    BotsTurn,
    Cause,
    CutOff,
    News,
    Outage,
    Ring,
    Seating,
    Shown,
    Signal,
    Steering,
)
from ..tables.table import Table
from ..teams import event
from . import buttons, cut_off, routing, text
from .commands import GHOSTS, LINKABLE, WITHOUT_TABLE, Verb
from .events import requests as event_requests
from .events import running
from .events import tables as event_tables
from .handlers import (
    absence,
    bots,
    clock,
    general,
    ghost,
    lobby,
    psychic,
    settings,
    showing,
    steering,
)
from .hints import next_step
from .panel import Button
from .turn import Answer, Asking, Turn
from .viewer import prompt_for

HANDLERS: dict[Verb, Callable[[Asking], None]] = {
    Verb.NEW: lobby.new,
    Verb.JOIN: lobby.join,
    Verb.LEAVE: lobby.leave,
    Verb.GHOST: lobby.ghost,
    Verb.BEGIN: lobby.begin,
    Verb.ADDBOT: lobby.add_bot,
    Verb.DROPBOT: lobby.drop_bot,
    Verb.SOLO: lobby.solo,
    Verb.AGAIN: lobby.again,
    Verb.SELECT: ghost.select,
    Verb.UNSELECT: ghost.select,
    Verb.SUSPECT: ghost.suspect,
    Verb.VISION: ghost.vision,
    Verb.CROW: ghost.crow,
    Verb.CULPRIT: ghost.culprit,
    Verb.GUESS: psychic.guess,
    Verb.AGREE: psychic.token,
    Verb.DOUBT: psychic.token,
    Verb.WITHDRAW: psychic.withdraw,
    Verb.READY: psychic.ready,
    Verb.VOTE: psychic.vote,
    Verb.STATUS: showing.status,
    Verb.HAND: showing.hand,
    Verb.CARD: showing.card,
    Verb.ENLARGE: showing.enlarge,
    Verb.DESCRIBE: showing.describe,
    Verb.RECAP: showing.recap,
    Verb.MORE: showing.more,
    Verb.PAUSE: steering.pause,
    Verb.RESUME: steering.resume,
    Verb.EXTEND: steering.extend,
    Verb.SKIP: steering.skip,
    Verb.EVENT: event_requests.event,
    Verb.END: steering.end,
    Verb.SETTINGS: settings.settings,
    Verb.GAMES: general.my_games,
    Verb.STATS: general.stats,
    Verb.RULES: general.rules,
    Verb.HELP: general.help_,
    Verb.FORGETME: general.forget_me,
    Verb.UNKNOWN: general.unknown,
    Verb.TOOLONG: general.too_long,
}

SIGNALS: dict[type, Callable[[Turn, Any], None]] = {
    Ring: clock.on_ring,
    Shown: clock.on_shown,
    Outage: clock.on_outage,
    BotsTurn: bots.on_turn,
    News: absence.on_news,
    Steering: event_tables.on_steering,
}


def respond(turn: Asking) -> None:
    """Do what a person asked, or change nothing and tell them why."""
    before = copy(turn.open_table)
    try:
        _handle(turn)
    except Refusal as refusal:
        turn.open_table, turn.panels, turn.moves, turn.signals = before, [], [], []
        words = turn.say(f"refused-{refusal.reason}", **refusal.facts)
        hint = None
        if turn.open_table and turn.command.verb not in WITHOUT_TABLE:
            hint = next_step(replace(turn.mine, say=turn.say))
        turn.answer = Answer(text.join(" ", (words, hint)), refused=True)
    if not turn.actor.reachable:
        _invite(turn)
    _call_bots(turn, before)


def react(turn: Turn, signal: Signal) -> None:
    """A signal for a game that has closed is stale, and does nothing."""
    before = copy(turn.open_table)
    if isinstance(signal, Ring) and signal.purpose == event.PURPOSE:
        running.on_ring(turn, signal)
    elif isinstance(signal, CutOff):
        cut_off.on_cut_off(turn, signal)
    elif isinstance(signal, News) and signal.what == "cut-off":
        cut_off.on_cut_off(turn, CutOff(Cause.REMOVED))
    elif isinstance(signal, Seating):
        event_tables.on_seating(turn, signal)
    elif before and getattr(signal, "subject", before.id) == before.id:
        SIGNALS[type(signal)](turn, signal)
    elif isinstance(signal, Outage):
        running.on_outage(turn, signal)
    _call_bots(turn, before)


def _handle(turn: Asking) -> None:
    command, table = turn.command, turn.open_table
    if command.game and command.verb not in (Verb.AGAIN, Verb.EVENT):
        if table is None or table.id != command.game:
            raise Refusal("game-over")
        if command.prompt and command.prompt != prompt_for(
            turn.viewer().table.game, command.verb in GHOSTS
        ):
            raise Refusal("old-button")
    elif turn.place.private and command.verb not in WITHOUT_TABLE:
        tables = routing.meant(turn.db, turn.actor.id, command.verb)
        if any(sitting.place != turn.place.id for sitting in tables):
            general.ask_which(turn, tables)
            return
    if table:
        hear_from(table, turn.actor.id, turn.now)
    HANDLERS[command.verb](turn)
    if turn.open_table and command.verb in (Verb.JOIN, Verb.GHOST):
        hear_from(turn.open_table, turn.actor.id, turn.now)


def _invite(turn: Asking) -> None:
    """Offer a link that opens the private chat and repeats the command there."""
    command, table = turn.command, turn.open_table
    if command.verb is Verb.BEGIN:
        command = replace(command, verb=Verb.JOIN)
    if command.verb is Verb.SOLO:
        command = replace(command, words=())
    elif table and command.verb not in WITHOUT_TABLE:
        command = replace(command, game=table.id, prompt=None)
    if (
        turn.answer
        and not turn.answer.obvious
        and command.verb in LINKABLE
        and buttons.fits(command)
    ):
        link = Button(
            turn.say.words("button-open-private"), buttons.encode(command), opens="private"
        )
        turn.answer = replace(turn.answer, invite=link)


def _call_bots(turn: Turn, before: Table | None) -> None:
    table = turn.open_table
    if table is None or not bots.may_have_work(table):
        return
    if (
        before is None
        or before.game is not table.game
        or before.asleep
        or (before.paused and not table.paused)
        or before.present != table.present
    ):
        turn.signals.append((turn.place.id, BotsTurn(table.id)))
