"""Who may open the board of a table in a chat: its players, others from the chat, and guests."""

from collections.abc import Mapping
from dataclasses import replace

from .. import limits
from ..engine.refusal import Refusal
from ..pace.calendar import DAY
from ..people.person import Person
from . import happened, lobby, seats
from .policy import policy_of
from .step import Actor, Step, World
from .table import Table, without

LINGER = DAY  # after a game


def watch(table: Table, person: int) -> Table:
    """The earliest make room, and can ask again."""
    if person in (*table.watchers, *table.guests):
        return table
    return replace(table, watchers=(*table.watchers, person)[-limits.WATCHERS :])


def invite(table: Table, person: int, world: World) -> Table:
    if not policy_of(table).takes_newcomers:
        raise Refusal("no-guests-here")
    if person in table.guests:
        raise Refusal("guest-invites")
    return replace(table, invitation=table.invitation or world.seed)


def void_invitation(table: Table) -> Table:
    if table.invitation is None:
        raise Refusal("no-guest-link")
    return replace(table, invitation=None)


def check_entry(table: Table, person: int | None, key: str) -> None:
    """Refuse someone who comes by a guest link. None is a stranger."""
    if not table.open or key != table.invitation:
        raise Refusal("guest-link-void")
    if person in table.barred:
        raise Refusal("guest-removed")
    if person not in table.guests and len(table.guests) >= limits.GUESTS:
        raise Refusal("too-many-guests", most=limits.GUESTS)


def enter(table: Table, person: int, key: str) -> Step:
    check_entry(table, person, key)
    if person in table.guests:
        return Step(table)
    return Step(replace(table, guests=(*table.guests, person)), (happened.GuestCame(person),))


def remove(table: Table, guest: int, by: Actor, now: float) -> Step:
    """The link goes too, or they could come back by it in another browser."""
    if guest == by.person:
        raise Refusal("not-removable")
    guests, barred = without(table.guests, guest), (*table.barred, guest)
    table = replace(table.without_wait(guest), guests=guests, barred=barred, invitation=None)
    step = Step(table, (happened.GuestRemoved(guest, by.person),))
    return step.then(seats.leave, guest, now, "guest-replaced") if guest in table.people else step


def of_event(table: Table, people: Mapping[int, Person]) -> Table:
    """Its guests came by the event's link, and are known by their seats."""
    seated = (person for person in table.people if person in people and people[person].in_browser)
    return replace(table, guests=tuple(dict.fromkeys((*table.guests, *seated))))


def tidied(table: Table, people: Mapping[int, Person]) -> Table:
    """Without guests who have been forgotten. A guest is host only while nobody else can be."""
    if not table.guests:
        return table
    host = table.heir if table.host in table.guests and table.heir not in table.guests else None
    guests = tuple(guest for guest in table.guests if guest in people)
    return replace(table, guests=guests, host=host or table.host)


def lingers(table: Table, now: float) -> bool:
    """Whether its board can still lead to the next game."""
    return table.active_at > now - LINGER


def carried_over(new: Table, last: Table, world: World) -> Table:
    """The last table's players keep their boards, and its guests stay guests."""
    people = world.people
    for person in new.people:  # An old button may seat a guest who has since been removed.
        if people[person].in_browser and not last.admits(person):
            new = lobby.leave(new, person)
    staying = filter(last.admits, last.people) if lingers(last, world.now) else ()
    kept = [person for person in dict.fromkeys((*staying, *new.people)) if person in people]
    guests = tuple(person for person in kept if people[person].in_browser)
    return replace(new, guests=guests, watchers=without(kept, *guests))


def shut_out(table: Table, person: int) -> Table:
    """They have left the table's chat. If its game is over, their seat lets them in no more."""
    table = replace(table.without_wait(person), watchers=without(table.watchers, person))
    if table.game is None and table.host == person and person not in table.people:
        table = replace(table, host=table.heir)
    number = table.number_of(person)
    return table if table.open or number is None else table.with_player(number, left=True)
