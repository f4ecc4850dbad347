"""Pause, resume, extend, skip and end."""

from ...engine.refusal import Refusal
from ...engine.rules import GHOST
from ...tables.actions import Action, End, Extend, Motion, Pause, Resume, Second, Skip
from ...words import fold
from ..asked import Asked
from ..commands import TOO
from . import arguments


def pause(asked: Asked) -> Action:
    return _moved(asked, Pause())


def resume(asked: Asked) -> Action:
    return _moved(asked, Resume())


def extend(asked: Asked) -> Action:
    named, countdown = _words(asked), asked.public.table.countdown
    if asked.request.tapped and named and countdown and named != (str(round(countdown.due)),):
        raise Refusal("old-button")
    return _moved(asked, Extend())


def skip(asked: Asked) -> Action:
    return _moved(asked, Skip(_player_to_skip(asked)))


def end(asked: Asked) -> Action:
    return _moved(asked, End())


def _moved(asked: Asked, motion: Motion) -> Action:
    return motion if _words(asked) == asked.command.words else Second(motion)


def _words(asked: Asked) -> tuple[str, ...]:
    words = asked.command.words
    return words[:-1] if asked.request.tapped and words[-1:] == (TOO,) else words


def _player_to_skip(asked: Asked) -> int:
    public, words = asked.public, _words(asked)
    if not words and len(public.game.awaited) == 1:
        return public.game.awaited[0]
    ghost = asked.people.get(public.table.players[GHOST].person or 0)
    names = ["ghost", "the ghost", *([ghost.name, ghost.username or "ghost"] if ghost else [])]
    if fold(" ".join(words)) in map(fold, names):
        return GHOST
    colour, _ = arguments.seat(public, asked.people, words)
    seats = [seat for seat in public.game.seats if seat.colour is colour]
    if not seats:
        raise Refusal("empty-seat", seat=colour)
    return seats[0].player
