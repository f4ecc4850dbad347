"""`away 3d`: a bot minds a seat until then, and nobody else may take it."""

from . import absence, happened, late_bets, seats
from .policy import policy_of
from .signals import Away
from .step import Step
from .table import Table


def on_away(table: Table, away: Away, now: float) -> Step:
    number = table.number_of(away.person)
    if number is None or table.players[number].left or not policy_of(table).has_group:
        return Step(table)
    was_away, table = table.players[number].away, table.with_player(number, back_at=away.until)
    if away.until is None:
        return _give_back(table, number, now) if was_away else Step(table)
    if table.game is None or was_away:
        return Step(table)
    return absence.hand_to_bot(table, number, "gone-away", now)


def called_off(table: Table, person: int) -> Table:
    """In a lobby, where no bot has the seat yet."""
    number = table.number_of(person)
    return table if number is None else table.with_player(number, back_at=None)


def on_return(table: Table, now: float) -> Step:
    step = Step(table)
    for number, player in enumerate(table.players):
        if player.back_at and player.back_at <= now:
            step = step.then(_give_back, number, now)
    return step


def _give_back(table: Table, number: int, now: float) -> Step:
    person = table.players[number].person
    assert person
    seated = seats.seat(table, number, person).with_player(number, calls=1)  # This is one.
    table = absence.hear_from(seated, person, now)
    return Step(table, (happened.CameBack(person),)).then(late_bets.take_back, person, now)
