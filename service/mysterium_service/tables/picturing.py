"""Which guesses the psychics have a picture of, to bet from.

A picture never changes once posted, so each new one costs a message. The table's is made when the
last guess is in or a pictured one changes, and else at most four times an hourglass. Over days each
psychic also has their own, made when they guess or ask, and unasked at most once an hour.
"""

from dataclasses import replace

from ..engine.play import awaited
from ..engine.refusal import Refusal
from ..engine.state import Game, Phase
from .policy import policy_of
from .step import World
from .table import Guesses, Table

_SHARE = 0.25  # of the hourglass, that a guess may wait for its picture
_REDRAWN = 2  # times in an hour at once, so that a waverer cannot use up a group's messages


def kept_up(table: Table, world: World) -> Table:
    """After any step."""
    if not _takes_tokens(table):
        return table if table.picture_due is None else replace(table, picture_due=None)
    if policy_of(table).calls_in_private:
        for number in table.playing.psychics:
            table = _call_back(table, number, world)
    if not table.turned or table.pictured == _guesses(table.playing):
        return table
    guesses = _guesses(table.playing)
    if table.playing.all_guessed and len(guesses) > len(table.pictured):
        return for_table(table)
    changed = not set(table.pictured) <= set(guesses)
    if changed and (table.redrawn < _REDRAWN or table.countdown is None):
        return for_table(replace(table, redrawn=table.redrawn + 1))
    if table.picture_due is None and table.countdown:
        return replace(table, picture_due=world.now + _SHARE * table.options.hourglass)
    return table


def for_table(table: Table) -> Table:
    pictured = _guesses(table.playing) if table.turned and _takes_tokens(table) else table.pictured
    return replace(table, pictured=pictured, picture_due=None)


def for_psychic(table: Table, number: int) -> Table:
    """For someone who is looking."""
    if not (policy_of(table).calls_in_private and _may_bet(table, number)):
        return table
    return table.with_player(number, pictured=_guesses(table.playing, but=number))


def on_request(table: Table, number: int) -> Table:
    if not policy_of(table).calls_in_private:
        raise Refusal("old-button")
    return for_psychic(table, number)


def _call_back(table: Table, number: int, world: World) -> Table:
    """When there is first something to bet on; or, if they are awaited, once there is all."""
    game, player = table.playing, table.players[number]
    reader, guesses = world.people.get(player.present or 0), _guesses(game, but=number)
    if reader is None or guesses == player.pictured or not _may_bet(table, number):
        return table
    morning = reader.quiet_until(world.now)
    if morning and world.now < player.called_for:  # The call is still held, so it can be fresher.
        return table.with_player(number, pictured=guesses)
    if player.pictured and (player.calls or not game.all_guessed or number not in awaited(game)):
        return table
    calls = player.calls + 1
    return table.with_player(number, pictured=guesses, calls=calls, called_for=morning or 0)


def _may_bet(table: Table, number: int) -> bool:
    """Their own guess comes first."""
    game = table.playing
    has_tokens = any(seat.agrees or seat.doubts for seat in game.seats_of(number))
    return _takes_tokens(table) and has_tokens and not game.lacks_guess(number)


def _takes_tokens(table: Table) -> bool:
    game = table.game
    return bool(game and game.phase in (Phase.VISIONS, Phase.HOURGLASS) and not game.setup.small)


def _guesses(game: Game, but: int | None = None) -> Guesses:
    return tuple((s.colour, s.guess) for s in game.searching if s.guess and s.player != but)
