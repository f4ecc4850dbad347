"""Someone who has lost their browser comes back as a stranger, and asks the host for their seat."""

from collections.abc import Mapping
from dataclasses import replace

from ..engine.refusal import Refusal
from ..engine.rules import GHOST
from ..engine.state import Phase
from ..people.person import Person
from . import happened, holds, seats
from .policy import policy_of
from .step import Actor, Step, World
from .table import Claim, Table


def claim(table: Table, by: Actor, holder: int, people: Mapping[int, Person]) -> Step:
    """It replaces any earlier claim of theirs."""
    seats.check_room(by)
    wanted = Claim(by.person, holder)
    check(table, wanted, people)
    if wanted in table.claims:
        raise Refusal("claimed-already")
    claims = (*(each for each in table.claims if each.by != by.person), wanted)
    return Step(replace(table, claims=claims), (happened.Claimed(wanted),))


def answer(table: Table, wanted: Claim, granted: bool, by: Actor, world: World) -> Step:
    if wanted not in table.claims:  # They may have asked for another seat since.
        raise Refusal("old-button")
    if not granted:
        others = tuple(each for each in table.claims if each != wanted)
        return Step(replace(table, claims=others), (happened.ClaimRefused(wanted),))
    check(table, wanted, world.people)
    return Step(_handed_over(table, wanted, world.now), (happened.HandedOver(wanted, by.person),))


def check(table: Table, claim: Claim, people: Mapping[int, Person]) -> None:
    """Refuse a claim that cannot be granted. Nobody in a chat can lose their account here."""
    number = table.number_of(claim.holder)
    in_browsers = all(person in people and people[person].in_browser for person in claim)
    if number is None or not (in_browsers and policy_of(table).takes_newcomers):
        raise Refusal("no-such-claim")
    if claim.by in table.people or any(person in table.barred for person in claim):
        raise Refusal("no-such-claim")
    if table.game:
        seats.check_past(table, claim.by, number == GHOST, people)
        # In the vote, another seat would bring a second look at the final cards.
        if table.game.phase is Phase.VOTE and claim.by in table.past_psychics:
            raise Refusal("no-free-seat")


def tidied(table: Table, people: Mapping[int, Person]) -> Table:
    """Without the claims that can no longer be granted."""

    def stands(claim: Claim) -> bool:
        try:
            check(table, claim, people)
        except Refusal:
            return False
        return True

    return replace(table, claims=tuple(filter(stands, table.claims))) if table.claims else table


def _handed_over(table: Table, claim: Claim, now: float) -> Table:
    new, old = claim
    number = table.number_of(old)
    assert number is not None
    offers = (new if person == old else person for person in table.offers)
    table = replace(
        holds.without_reader(table, old, now).with_offers(offers).without_wait(new),
        host=new if table.host == old else table.host,
        handed_over=(*table.handed_over, claim),
    )
    return seats.seat(table, number, new) if table.game else table.with_player(number, person=new)
