"""Pause, resume, extend, skip and end."""

from copy import copy

from ...engine.moves import EndGame
from ...engine.play import awaited
from ...engine.refusal import Refusal
from ...engine.rules import GHOST
from ...tables import steering, timing
from ...words import fold
from .. import arguments, text
from ..commands import SURE, Verb
from ..panels.menus import confirm
from ..turn import Asking
from .absence import move_for

_TOO = "too"  # the last word of a button that seconds a motion


def pause(turn: Asking) -> None:
    if turn.table.game is None:
        raise Refusal("not-begun")
    timing.pause(copy(turn.table), turn.now)  # refuse before anyone is asked to agree
    if _carried(turn):
        timing.pause(turn.table, turn.now)
        viewer = turn.viewer()
        resume = viewer.button(viewer.say.words("button-resume"), Verb.RESUME, style="primary")
        words = viewer.say("paused-by", player=text.person(turn.actor.id))
        turn.panels.append(viewer.panel(words, buttons=((resume,),)))


def resume(turn: Asking) -> None:
    timing.resume(copy(turn.table), turn.now)
    if _carried(turn):
        timing.resume(turn.table, turn.now)
        turn.restore = True
        _announce(turn, "resumed-by")


def extend(turn: Asking) -> None:
    timing.extend(copy(turn.table))
    named, countdown = _words(turn), turn.table.countdown
    if turn.request.tapped and named and countdown and named != (str(round(countdown.due)),):
        raise Refusal("old-button")
    if _carried(turn):
        timing.extend(turn.table)
        added = turn.viewer().say.duration(turn.table.options.hourglass)
        _announce(turn, "extended-by", duration=added)


def skip(turn: Asking) -> None:
    player = _player_to_skip(turn)
    if player not in awaited(turn.table.playing):
        raise Refusal("not-awaited", player=turn.viewer().player(player))
    whom = "ghost" if player == GHOST else turn.table.playing.seats_of(player)[0].colour
    if _carried(turn, whom):
        voting = turn.table.playing.finale is not None
        whose = turn.viewer().player(player)
        turn.tell_table("skipped-by", player=text.person(turn.actor.id), whom=whose, voting=voting)
        move_for(turn, [player])


def end(turn: Asking) -> None:
    if turn.request.tapped and not {SURE, _TOO} & set(turn.command.words):
        steering.ask(copy(turn.table), Verb.END, turn.actor.id, turn.request.admin)
        viewer = turn.mine
        question = confirm(viewer, viewer.say("confirm-end"), Verb.END, prompt=viewer.prompt)
        # Where it was asked, since only there can an admin be known as one.
        turn.show_here(question)
        turn.done("confirm-below")
    elif _carried(turn):
        turn.tell_table("ended-by", player=text.person(turn.actor.id))
        if turn.table.game:
            turn.play(EndGame())
        else:
            turn.table.cancelled = True


def _carried(turn: Asking, *words: str) -> bool:
    """Count the sender's wish. If more must share it, ask the table."""
    verb, table = turn.command.verb, turn.table
    motion = " ".join((verb, *words))
    first = motion not in table.motions
    if first and _words(turn) != turn.command.words:
        raise Refusal("old-button")  # It has been carried already.
    missing = steering.ask(table, motion, turn.actor.id, turn.request.admin)
    if not missing:
        turn.done("done", obvious=not turn.in_private or table.solo)
        return True
    turn.done("motion-counted", obvious=first and not turn.in_private, missing=missing)
    if first:
        viewer = turn.viewer()
        say = viewer.say
        second = viewer.button(say.words("button-second"), verb, *words, _TOO, prompt=viewer.prompt)
        asks = say("motion", player=text.person(turn.actor.id), verb=verb, missing=missing)
        turn.panels.append(viewer.panel(asks, buttons=((second,),)))
    return False


def _words(turn: Asking) -> tuple[str, ...]:
    words = turn.command.words
    return words[:-1] if turn.request.tapped and words[-1:] == (_TOO,) else words


def _announce(turn: Asking, message: str, **facts: object) -> None:
    viewer = turn.viewer()
    words = viewer.say(message, player=text.person(turn.actor.id), **facts)
    turn.panels.append(viewer.panel(text.lines(words, viewer.deadline())))


def _player_to_skip(turn: Asking) -> int:
    game, words = turn.table.playing, _words(turn)
    if not words and len(waiting := awaited(game)) == 1:
        return waiting[0]
    ghost = turn.people.get(turn.table.players[GHOST].person or 0)
    names = ["ghost", "the ghost", *([ghost.name, ghost.username or "ghost"] if ghost else [])]
    if fold(" ".join(words)) in map(fold, names):
        return GHOST
    colour, _ = arguments.seat(turn.viewer(), turn.people, words)
    seats = [seat for seat in game.seats if seat.colour is colour]
    if not seats:
        raise Refusal("empty-seat", seat=colour)
    return seats[0].player
