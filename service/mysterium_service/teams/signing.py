"""Who is coming to an event: its sign-up, its reminders, and its guests."""

from dataclasses import replace

from .. import limits
from ..engine.refusal import Refusal
from ..pace.calendar import MINUTE
from ..tables.happened import GuestCame, Removed
from ..tables.step import World
from ..tables.table import without
from .actions import Plan
from .event import MOST_PEOPLE, Event, Status
from .happened import Reminded, StartMoved, Step

_FRESH = 5 * MINUTE  # Nobody is reminded of what they heard this recently.


def open_event(place: int, plan: Plan, organiser: int, world: World) -> Event:
    event = Event(world.new_id(), place, organiser, plan.options, plan.starts_at, plan.length)
    return replace(event, rhythm=plan.rhythm, reminded_at=world.now + MINUTE)


def check_newcomer(event: Event, person: int, world: World) -> None:
    if person in event.barred:
        raise Refusal("guest-removed")
    if not world.people[person].reachable:
        raise Refusal("open-private")
    if person not in event.everyone and len(event.everyone) >= MOST_PEOPLE:
        raise Refusal("event-full", most=MOST_PEOPLE)


def join(event: Event, person: int, as_ghost: bool, now: float) -> Event:
    ghosts = without(event.ghosts, person)
    return replace(_heard(event, person, now), ghosts=(*ghosts, person) if as_ghost else ghosts)


def say_here(event: Event, person: int, now: float) -> Event:
    return replace(_heard(event, person, now), here=(*without(event.here, person), person))


def leave(event: Event, person: int) -> Event:
    """After the start, they only stop waiting for a seat."""
    if event.step is not Status.SIGN_UP:
        return replace(event, waiting=tuple(w for w in event.waiting if w.person != person))
    return replace(
        event,
        people=without(event.people, person),
        ghosts=without(event.ghosts, person),
        here=without(event.here, person),
        heard_at={who: at for who, at in event.heard_at.items() if who != person},
    )


def move_start(event: Event, starts_at: float, now: float) -> Step:
    if starts_at == event.starts_at:
        return Step(event)
    moved = replace(event, starts_at=starts_at, reminded_at=now + MINUTE, mornings={}, here=())
    return Step(moved, (StartMoved(),))


def remind(event: Event, world: World) -> Step:
    """A reminder waits for its reader's morning, unless the event would have begun by then."""
    now, reminders = world.now, []
    mornings = {who: at for who, at in event.mornings.items() if at > now}
    due = event.people if event.next_reminder <= now else without(event.mornings, *mornings)
    for person in filter(None, map(world.people.get, due)):
        mornings.pop(person.id, None)
        fresh = event.heard_at.get(person.id, 0) > now - _FRESH
        if fresh or not person.preferences.reminders or person.id not in event.people:
            continue
        if (morning := person.quiet_until(now)) is None:
            reminders.append(Reminded(person.id))
        elif morning < event.starts_at:
            mornings[person.id] = morning
    return Step(replace(event, reminded_at=now, mornings=mornings), tuple(reminders))


def check_entry(event: Event, person: int | None, key: str) -> None:
    """Refuse someone who comes by a guest link. None is a stranger."""
    if event.step not in (Status.SIGN_UP, Status.PLAYING) or key != event.invitation:
        raise Refusal("guest-link-void")
    if person in event.barred:
        raise Refusal("guest-removed")
    if person not in event.guests and len(event.guests) >= limits.EVENT_GUESTS:
        raise Refusal("too-many-guests", most=limits.EVENT_GUESTS)
    if person not in event.everyone and len(event.everyone) >= MOST_PEOPLE:
        raise Refusal("event-full", most=MOST_PEOPLE)


def enter(event: Event, person: int, key: str) -> Step:
    check_entry(event, person, key)
    if person in event.guests:
        return Step(event)
    return Step(replace(event, guests=(*event.guests, person)), (GuestCame(person),))


def removable(event: Event) -> tuple[int, ...]:
    """Whoever has a seat is removed at their table."""
    signed_up = event.people if event.step is Status.SIGN_UP else ()
    return *signed_up, *(waiter.person for waiter in event.waiting)


def remove(event: Event, person: int, by: int) -> Step:
    if person not in removable(event):
        raise Refusal("event-not-removable")
    event = leave(event, person)
    return Step(bar(event, person) if person in event.guests else event, (Removed(person, by),))


def bar(event: Event, person: int) -> Event:
    """A guest's link goes too, or they could come back by it in another browser."""
    invitation = None if person in event.guests else event.invitation
    barred, guests = (*event.barred, person), without(event.guests, person)
    return replace(event, barred=barred, guests=guests, invitation=invitation)


def check_heir(person: int, world: World) -> None:
    heir = world.people.get(person)
    if heir is None or heir.in_browser:
        raise Refusal("event-heir")


def _heard(event: Event, person: int, now: float) -> Event:
    people = tuple(dict.fromkeys((*event.people, person)))
    return replace(event, people=people, heard_at=event.heard_at | {person: now})
