"""Who has played at an event's table, and how well. A move that a bot made counts for nobody."""

from collections.abc import Iterable
from dataclasses import astuple, replace

from ..engine.rules import GHOST
from ..engine.state import Hour
from .table import Guesses, Table, Tally


def came(table: Table, person: int) -> Table:
    if table.schedule is None or any(tally.person == person for tally in table.tallies):
        return table
    return replace(table, tallies=(*table.tallies, Tally(person)))


def inherited(table: Table, number: int) -> Guesses:
    seats = table.playing.seats_of(number) if table.schedule else ()
    return tuple((seat.colour, seat.guess) for seat in seats if seat.guess)


def after_hour(table: Table, hour: Hour) -> Table:
    """Its players must still show who was heard in that hour."""
    heard = (n for n, player in enumerate(table.players) if player.present and player.heard)
    return replace(table, tallies=summed((*table.tallies, *(_of(table, n, hour) for n in heard))))


def summed(tallies: Iterable[Tally]) -> tuple[Tally, ...]:
    """One for each person."""
    total: dict[int, Tally] = {}
    for tally in tallies:
        counts = astuple(total.get(tally.person, Tally(tally.person)))[1:], astuple(tally)[1:]
        total[tally.person] = Tally(tally.person, *map(sum, zip(*counts, strict=True)))
    return tuple(total.values())


def _of(table: Table, number: int, hour: Hour) -> Tally:
    player = table.players[number]
    assert player.person
    tally = Tally(player.person, hours=1)
    if number == GHOST:
        sent = [a for a in hour.answers if a.vision and a.vision[0] not in table.bot_cards]
        return replace(tally, visions=len(sent), read=sum(answer.right for answer in sent))
    guessed = {(answer.seat, answer.guess) for answer in hour.answers}
    untouched = {colour for colour, _ in guessed.intersection(player.inherited)}
    mine = {seat.colour for seat in table.playing.seats_of(number)} - untouched
    made = [] if player.missed else [answer for answer in hour.answers if answer.seat in mine]
    return replace(
        tally,
        guesses=len(made),
        right=sum(answer.right for answer in made),
        bets=sum(token.by in mine for token in hour.tokens),
        paid=sum(token.by in mine for token in hour.paid),
    )
