"""A table, as one person may know it, with all that they can do there now."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from ..engine.refusal import Refusal
from ..engine.rules import GHOST
from ..engine.view import view
from ..people.person import Person
from ..tables import handover, seats
from ..tables.absence import owes_a_move
from ..tables.actions import (
    Action,
    ClaimSeat,
    HandOver,
    Invite,
    Join,
    Remove,
    VoidInvitation,
    Watch,
    WithCards,
)
from ..tables.steering import may_steer
from ..tables.step import Actor
from ..tables.table import Selection, Table
from . import legal
from .table import TableView, public_view


@dataclass(frozen=True)
class PrivateView(TableView):
    person: int
    admin: bool
    steers: bool
    leads: bool
    joins: tuple[Join, ...]
    seatings: tuple[ClaimSeat | HandOver, ...]
    invited: bool  # There is a guest link,
    invitation: str | None  # and this is its key, for those who may pass it on.
    selection: Selection  # the ghost's alone
    late_as: int | None  # their turn, from 1, among those who are being reminded of a move

    @property
    def audience(self) -> int:
        return self.person

    @property
    def number(self) -> int | None:
        """Of their seat, even while a bot has it."""
        return next((n for n, p in enumerate(self.players) if p.person == self.person), None)

    @cached_property
    def actions(self) -> tuple[Action, ...]:
        """All that they can do now, except for what takes cards from the hand."""
        if not self.open:
            return ()
        steering = legal.motions(self) if self.steers else ()
        general = legal.actions(self, self.person, self.admin)
        return *self.joins, *self.seatings, *general, *self._admissions(), *steering

    def _admissions(self) -> Iterator[Action]:
        yield Watch()
        if (
            self.policy.takes_newcomers
            and self.number is not None
            and self.person not in self.guests
        ):
            yield Invite()
        if self.leads:
            yield from (Remove(person) for person in self.removable if person != self.person)
            yield from (VoidInvitation(),) if self.invited else ()

    @cached_property
    def card_actions(self) -> dict[WithCards, tuple[int, ...]]:
        """The rest, with no slots filled in: for each, how many cards it can take."""
        return legal.card_actions(self.game) if self.game else {}

    def allows(self, action: Action) -> bool:
        """Whether the table would accept this from them now."""
        if not isinstance(action, WithCards):
            return action in self.actions
        if len(action.slots) not in self.card_actions.get(replace(action, slots=()), ()):
            return False
        assert self.game
        return len(action.slots) == len(set(action.slots) & set(legal.slots(self.game)))


def private_view(
    table: Table, by: Actor, people: Mapping[int, Person], public: TableView | None = None
) -> PrivateView:
    """`public` saves making that again. Someone whose seat a bot holds is but an onlooker."""
    number = table.number_of(by.person) if table.game and by.person in table.present else None
    late = number in table.reminded and table.countdown and owes_a_move(table, number)
    known = dict(vars(public or public_view(table, people)))
    known["game"] = view(table.game, number) if table.game else None
    known["showings"] = table.showings.get(f"hand-{number}", 0)
    if number is not None and known["policy"].calls_in_private:
        known["pictured"] = table.players[number].pictured
    invites = by.person in table.people and by.person not in table.guests
    return PrivateView(
        **known,
        person=by.person,
        admin=by.admin,
        steers=may_steer(table, by),
        leads=by.leads(table),
        seatings=tuple(_seatings(table, by, people)),
        invited=table.invitation is not None,
        invitation=table.invitation if invites else None,
        joins=() if number is not None else _joins(table, by, people),
        selection=table.selection if number == GHOST else Selection(),
        late_as=table.reminded.index(number) + 1 if late else None,
    )


def _joins(table: Table, by: Actor, people: Mapping[int, Person]) -> tuple[Join, ...]:
    """Who may sit where depends on the table's past, which a view does not hold."""
    joins = []
    for as_ghost in (False, True):
        with suppress(Refusal):
            seats.join(table, by, as_ghost, people)
            joins.append(Join(as_ghost))
    return tuple(joins)


def _seatings(
    table: Table, by: Actor, people: Mapping[int, Person]
) -> Iterator[ClaimSeat | HandOver]:
    """These depend on its past too."""
    for holder in () if by.person in table.people else table.people:
        with suppress(Refusal):
            handover.claim(table, by, holder, people)
            yield ClaimSeat(holder)
    for claim in table.claims if by.leads(table) else ():
        yield HandOver(*claim, granted=False)
        with suppress(Refusal):
            handover.check(table, claim, people)
            yield HandOver(*claim, granted=True)
