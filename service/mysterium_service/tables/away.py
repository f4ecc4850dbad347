"""`away 3d`: a bot minds a seat until then, and nobody else may take it."""

from dataclasses import replace

from . import absence, happened, late_bets, seats
from .policy import policy_of
from .signals import Away
from .step import Step, World
from .table import Table


def on_away(table: Table, away: Away, now: float) -> Step:
    number = table.number_of(away.person)
    if number is None or table.players[number].left or not policy_of(table).has_group:
        return Step(table)
    was_away, table = table.players[number].away, table.with_player(number, back_at=away.until)
    if away.until is None:
        return _give_back(table, number, now, asked=True) if was_away else Step(table)
    if table.game is None or was_away:
        return Step(table)
    return absence.hand_to_bot(table, number, "gone-away", now)


def called_off(table: Table, person: int) -> Table:
    """Whoever joins or begins is here, whatever they have said."""
    number = table.number_of(person)
    return table if number is None else table.with_player(number, back_at=None)


def on_return(table: Table, world: World) -> Step:
    """Nobody comes back in their night, and a live game that sleeps waits to be woken."""
    step, now = Step(table), world.now
    for number, player in enumerate(table.players):
        if player.back_at and player.back_at <= now:
            person = world.people.get(player.person or 0)
            if morning := person and person.quiet_until(now):
                step = replace(step, table=step.table.with_player(number, back_at=morning))
            else:
                step = step.then(_give_back, number, now, asked=False)
    return step


def _give_back(table: Table, number: int, now: float, asked: bool) -> Step:
    person = table.players[number].person
    assert person
    table = seats.seat(table, number, person)
    table = table.with_player(number, calls=1, moved_at=now if asked else 0)  # The news is a call.
    if asked or policy_of(table).calls_in_private:
        table = absence.hear_from(table, person, now)
    return Step(table, (happened.CameBack(person),)).then(late_bets.take_back, person, now)
