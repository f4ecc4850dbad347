"""The one way to change an event: `decide` for a person's action, and `react` for a signal.

An event that is not closed always has an alarm. It changes its tables only by signals.
"""

from collections.abc import Mapping
from dataclasses import replace

from .. import limits
from ..engine.refusal import Refusal
from ..tables.actions import Begin, End, Join, Leave, Pause, Resume
from ..tables.happened import Carried
from ..tables.options import Pace
from ..tables.signals import CutOff, Outage, Ring
from ..tables.steering import EVENT_EXTENSION
from ..tables.step import Actor, World
from ..tables.table import Table
from . import course, cut_off
from .actions import Action, ExtendAll, MoveStart, Plan, Steer
from .event import MOST_PEOPLE, Event, Status
from .happened import StartMoved, Step

Tables = Mapping[str, Table]  # those of the event that have opened, by id


def check_room(current: Event | None, closed_lately: int) -> None:
    """Refuse a new event in a chat that has one, or has had too many in the last hour."""
    if current:
        raise Refusal("event-open")
    if closed_lately >= limits.GAMES_AN_HOUR:
        raise Refusal("too-many-games", most=limits.GAMES_AN_HOUR)


def open_event(place: int, plan: Plan, by: Actor, world: World) -> Step:
    options = replace(plan.options, pace=Pace.LIVE)
    return Step(Event(world.new_id(), place, by.person, options, plan.starts_at, plan.length))


def decide(event: Event, action: Action, by: Actor, tables: Tables, world: World) -> Step:
    """The event after a person's action, and what happened. Raises `Refusal`."""
    if event.step is Status.CLOSED:
        raise Refusal("event-over")
    if not isinstance(action, Join | Leave):
        return _steer(event, action, by, world)
    if event.step is not Status.SIGN_UP:
        number = _number_of_table(event, by.person, tables)
        raise Refusal("event-seated", number=number) if number else Refusal("event-no-seat")
    return Step(_sign(event, action, by.person, world))


def react(event: Event, signal: Ring | Outage | CutOff, tables: Tables, world: World) -> Step:
    """The event after a signal. One that is stale changes nothing."""
    match signal:
        case Ring():
            return course.on_ring(event, signal, tables, world)
        case Outage():
            return Step(course.on_outage(event, signal))
        case CutOff():
            return cut_off.block(event, signal, world.now)


def _sign(event: Event, action: Join | Leave, me: int, world: World) -> Event:
    others = tuple(person for person in event.people if person != me)
    ghosts = tuple(person for person in event.ghosts if person != me)
    if isinstance(action, Leave):
        return replace(event, people=others, ghosts=ghosts)
    if not world.people[me].reachable:
        raise Refusal("open-private")
    if len(others) >= MOST_PEOPLE:
        raise Refusal("event-full", most=MOST_PEOPLE)
    people = event.people if me in event.people else (*others, me)
    return replace(event, people=people, ghosts=(*ghosts, me) if action.as_ghost else ghosts)


def _number_of_table(event: Event, person: int, tables: Tables) -> int | None:
    for number, entry in enumerate(event.tables, 1):
        table = tables.get(entry.game)
        if table and table.open and any(p.person == person and not p.left for p in table.players):
            return number
    return next((i + 1 for i in event.unopened if person in event.tables[i].people), None)


def _steer(event: Event, action: Steer | MoveStart, by: Actor, world: World) -> Step:
    if by.person != event.organiser and not by.admin:
        raise Refusal("event-organiser", organiser=event.organiser)
    if event.step is Status.CLOSING:
        raise Refusal("event-over")
    begun = event.step is Status.PLAYING
    match action:
        case Begin() | MoveStart() if begun:
            raise Refusal("event-begun")
        case Begin():
            return course.start(event, world)
        case MoveStart(starts_at):
            moved = starts_at != event.starts_at
            return Step(replace(event, starts_at=starts_at), (StartMoved(),) if moved else ())
        case End():
            return course.stop(event, world.now) if begun else course.call_off(event)
        case _ if not begun:
            raise Refusal("event-not-begun")
        case ExtendAll(extra):
            if extra != round(event.extra):
                raise Refusal("old-button")
            longer = replace(event, extra=event.extra + EVENT_EXTENSION)
            return Step(longer, course.steer_tables(event, "extend"))
        case Pause():
            if event.paused_at is not None:
                raise Refusal("already-paused")
            return course.pause(event, world.now)
        case Resume():
            if event.paused_at is None:
                raise Refusal("not-paused")
            going = replace(event, extra=event.extra + world.now - event.paused_at, paused_at=None)
            return Step(going, (*course.steer_tables(event, "resume"), Carried(by.person, action)))
