"""People who fall silent, leave and come back once a game has begun."""

from dataclasses import replace

from ..engine.play import awaited
from ..engine.refusal import Refusal
from ..engine.rules import GHOST
from ..engine.state import Phase
from . import timing
from .table import Player, Selection, Table

MISSES_ALLOWED = 1


def hear_from(table: Table, person: int, now: float) -> None:
    """A seated person did something, which also wakes a sleeping table."""
    number = table.number_of(person)
    if number is None or table.players[number].away:
        return
    table.active_at, table.lapses, table.warned = now, 0, False
    player = table.players[number]
    if table.game and not player.heard:
        table.change_player(number, heard=True, silent=False, missed=0)
    if table.asleep:
        table.asleep = False
        timing.restart(table, now)


def note_silence(table: Table) -> None:
    """The hourglass has run out."""
    table.players = tuple(replace(player, silent=not player.heard) for player in table.players)


def note_lapse(table: Table) -> None:
    """A countdown has run out. In an hour in which someone acted, that is no sign of desertion."""
    table.lapses += not any(player.heard for player in table.players)


def owes_a_move(table: Table, number: int) -> bool:
    """Someone who has acted, and lacks only Ready, is not to be nagged."""
    game, player = table.playing, table.players[number]
    if not player.present or number not in awaited(game):
        return False
    return game.phase is not Phase.HOURGLASS or game.lacks_guess(number) or not player.heard


def note_miss(table: Table, number: int) -> bool:
    """Count a missed guess, and say whether it was one too many."""
    table.change_player(number, missed=table.players[number].missed + 1)
    return table.players[number].missed > MISSES_ALLOWED


def step_away(table: Table, number: int, now: float) -> None:
    person = table.players[number].person
    table.change_player(number, away=True)
    if table.host == person:
        table.host = next(iter(table.present), person)
    if not table.present:
        fall_asleep(table, now)


def take_place(table: Table, person: int, as_ghost: bool = False) -> int:
    """Give a person their own place back, or one that a bot holds. Returns its number."""
    number = table.number_of(person)
    if number is None:
        number = _free_place(table, person, as_ghost)
    elif as_ghost and number != GHOST:
        raise Refusal("psychic-as-ghost")
    table.players = (*table.players[:number], Player(person), *table.players[number + 1 :])
    if number == GHOST:
        table.past_ghosts = tuple({*table.past_ghosts, person})
        table.selection = Selection()
    else:
        table.past_psychics = tuple({*table.past_psychics, person})
    if table.host not in table.present and not table.schedule:  # An event's tables have none.
        table.host = person
    return number


def deserted(table: Table) -> bool:
    """Whether the countdown that has just run out shows that nobody is playing."""
    finale = table.playing.finale
    if table.schedule:
        return False
    return not finale.votes if finale else table.lapses > 0


def fall_asleep(table: Table, now: float) -> None:
    table.asleep, table.countdown, table.active_at = True, None, now


def _free_place(table: Table, person: int, as_ghost: bool) -> int:
    game = table.playing
    if as_ghost and person in table.past_psychics:
        raise Refusal("psychic-as-ghost")
    if not as_ghost and person in table.past_ghosts:
        raise Refusal("ghost-as-psychic")
    wanted = [GHOST] if as_ghost else list(game.psychics)
    free = [number for number in wanted if table.players[number].present is None]
    # In the vote, a new seat would bring a second look at the final cards.
    if not free or game.phase is Phase.VOTE:
        raise Refusal("no-free-seat")
    return min(free, key=lambda number: table.players[number].away)
