"""Pause, resume, extend, skip and end."""

from ...engine.refusal import Refusal
from ...engine.rules import GHOST
from ...people.namesakes import told_apart
from ...tables.actions import Action, End, Extend, Motion, Pause, Resume, Second, Skip
from ...words import quote
from ..asked import Asked
from ..commands import TOO, Verb
from . import arguments, people, spare
from .vocabulary import key, phrases, trimmed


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
    said = key(trimmed(words))
    is_ours = said == "ghost" or said in arguments.colours(public.say)  # and so nobody's name
    if not is_ours and (player := _named_player(asked, words)) is not None:
        return player
    if said in phrases("typed-ghost"):
        return GHOST
    colour, rest = arguments.take(words, arguments.seat_names(public, asked.people))
    if colour is None and said:
        raise Refusal("no-such-seat", words=quote(trimmed(words)))
    if colour is None:
        if len(public.game.awaited) != 1:
            raise Refusal("which-seat")
        return public.game.awaited[0]
    spare.refuse(Verb.SKIP, trimmed(rest))
    seats = [seat for seat in public.game.seats if seat.colour is colour[0]]
    if not seats:
        raise Refusal("empty-seat", seat=colour[0])
    return seats[0].player


def _named_player(asked: Asked, words: arguments.Words) -> int | None:
    public = asked.public
    players = {p.person: number for number, p in enumerate(public.table.players) if p.person}
    named = people.matching(asked.people, players, words)
    if len(named) > 1:
        colours = {seat.player: seat.colour for seat in reversed(public.game.seats)}
        choices = (
            arguments.label(public, asked.people, colours[players[who]])
            if players[who] != GHOST
            else f"ghost · {told_apart(asked.people)[who].name}"
            for who in named
        )
        raise people.which(words, choices)
    return players[named[0]] if named else None
