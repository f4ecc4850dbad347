"""People who fall silent: what is noted of them, and when a bot takes over."""

from collections.abc import Sequence
from dataclasses import replace

from ..engine.play import awaited
from ..engine.rules import GHOST
from ..engine.state import Phase
from . import bot_turns, happened, holds, tallies, timing
from .policy import policy_of
from .step import Step, World
from .table import Table


def hear_from(table: Table, person: int, now: float) -> Table:
    """A seated person did something, which also wakes a sleeping table."""
    number = table.number_of(person)
    if number is None or table.players[number].away:
        return table
    heard = replace(table, active_at=now, lapses=0, warned=False, asleep=False)
    if table.game and not table.players[number].heard:
        heard = tallies.came(heard, person).with_player(number, heard=True, silent=False, missed=0)
    return timing.restart(heard, now) if table.asleep else heard


def owes_a_move(table: Table, number: int) -> bool:
    """Someone who has acted, and lacks only Ready, is not to be nagged."""
    game, player = table.playing, table.players[number]
    if not player.present or number not in awaited(game):
        return False
    return game.phase is not Phase.HOURGLASS or game.lacks_guess(number) or not player.heard


def move_for(table: Table, late: Sequence[int], world: World) -> Step:
    """A bot makes their moves, and takes the seat of whoever has missed one guess too many."""
    game, step = table.playing, Step(table)
    for number in late:
        if game.lacks_guess(number) and table.players[number].present:
            step = step.then(note_miss, number, world.now)
    for number in late:
        if step.table.playing.phase is game.phase:
            step = step.then(bot_turns.stand_in, number, world)
    return step


def hand_to_bot(table: Table, number: int, why: happened.Absence, now: float) -> Step:
    person, new_host = table.players[number].person, None
    assert person
    table = holds.without_reader(table, person, now).with_player(number, away=True)
    if not table.present:
        table = fall_asleep(table, now)
    elif table.host == person and not table.host_is_coming:
        new_host = table.heir
        table = replace(table, host=new_host)
    return Step(
        table, (happened.HandedToBot(person, number == GHOST, why, new_host, table.asleep),)
    )


def fall_asleep(table: Table, now: float) -> Table:
    return replace(table, asleep=True, countdown=None, hold=None, active_at=now)


def note_miss(table: Table, number: int, now: float) -> Step:
    table = table.with_player(number, missed=table.players[number].missed + 1)
    ghost = number == GHOST
    if policy_of(table).takes_seat(table.players[number], ghost):
        return hand_to_bot(table, number, "ghost-replaced" if ghost else "psychic-replaced", now)
    return Step(table)
