"""The one way to change an event: `decide` for a person's action, and `react` for a signal.

An event that is not closed always has an alarm. It changes its tables only by signals.
"""

from dataclasses import replace

from .. import limits
from ..engine.refusal import Refusal
from ..tables.actions import (
    Begin,
    End,
    Enter,
    Invite,
    Join,
    Leave,
    Pause,
    Remove,
    Resume,
    VoidInvitation,
)
from ..tables.happened import Carried
from ..tables.signals import CutOff, Outage, Ring
from ..tables.step import Actor, World
from . import course, cut_off, latecomers, rematch, signing, watching
from .actions import (
    Action,
    Attend,
    ExtendAll,
    Here,
    Manage,
    MoveStart,
    PassOn,
    Plan,
    PlayAgain,
    SeeTables,
    ShareScreen,
    Steer,
)
from .event import Event, Status
from .happened import PassedOn, Step
from .latecomers import Tables


def check_room(current: Event | None, closed_lately: int) -> None:
    """Refuse a new event in a chat that has one, or has had too many in the last hour."""
    if current:
        raise Refusal("event-open")
    if closed_lately >= limits.GAMES_AN_HOUR:
        raise Refusal("too-many-games", most=limits.GAMES_AN_HOUR)


def open_event(place: int, plan: Plan, by: Actor, world: World) -> Step:
    return Step(signing.open_event(place, plan, by.person, world))


def decide(event: Event, action: Action, by: Actor, tables: Tables, world: World) -> Step:
    """The event after a person's action, and what happened. Raises `Refusal`."""
    if event.step in (Status.CLOSING, Status.CLOSED):
        raise Refusal("event-over")
    if isinstance(action, Attend | PlayAgain | Invite):
        event = watching.seen(event, tables)
    if isinstance(action, Attend):
        return _attend(event, action, by.person, tables, world)
    if isinstance(action, PlayAgain):
        return rematch.begin(event, action.game, by.person, tables, world)
    if isinstance(action, ShareScreen):
        return Step(replace(event, screen=event.screen or world.seed))
    if by.person != event.organiser and not by.admin:
        raise Refusal("event-organiser", organiser=event.organiser)
    if isinstance(action, Manage):
        return _manage(event, action, by.person, world)
    return _steer(event, action, by.person, world)


def react(event: Event, signal: Ring | Outage | CutOff, tables: Tables, world: World) -> Step:
    """The event after a signal. One that is stale changes nothing."""
    match signal:
        case Ring():
            return course.on_ring(event, signal, tables, world)
        case Outage():
            return course.on_outage(event, signal)
        case CutOff():
            return cut_off.block(event, signal, world.now)


def _attend(event: Event, action: Attend, me: int, tables: Tables, world: World) -> Step:
    if isinstance(action, Leave):
        return Step(signing.leave(event, me))
    if isinstance(action, Enter):
        came = signing.enter(event, me, action.key)
        step = _attend(came.event, Join(me in event.ghosts), me, tables, world)
        return Step(step.event, (*came.happened, *step.happened))
    signing.check_newcomer(event, me, world)
    if event.step is Status.PLAYING:
        return latecomers.ask(event, me, action == Join(as_ghost=True), tables, world)
    if isinstance(action, Here):
        return Step(signing.say_here(event, me, world.now))
    return Step(signing.join(event, me, action.as_ghost, world.now))


def _manage(event: Event, action: Manage, me: int, world: World) -> Step:
    match action:
        case MoveStart(starts_at):
            if event.step is Status.PLAYING:
                raise Refusal("event-begun")
            return signing.move_start(event, starts_at, world.now)
        case PassOn(person):
            signing.check_heir(person, world)
            return Step(replace(event, organiser=person), (PassedOn(person),))
        case Invite():
            return Step(replace(event, invitation=event.invitation or world.seed))
        case VoidInvitation():
            if event.invitation is None:
                raise Refusal("no-guest-link")
            return Step(replace(event, invitation=None))
        case Remove(person):
            return signing.remove(event, person, me)


def _steer(event: Event, action: Steer, me: int, world: World) -> Step:
    begun = event.step is Status.PLAYING
    match action:
        case Begin() if begun:
            raise Refusal("event-begun")
        case Begin():
            return course.start(event, world)
        case End():
            return course.stop(event, world.now) if begun else course.call_off(event)
        case _ if not begun:
            raise Refusal("event-not-begun")
        case SeeTables():  # In private, nothing else would show that they are an admin.
            known = me in (event.organiser, *event.deputies)
            return Step(event if known else replace(event, deputies=(*event.deputies, me)))
        case ExtendAll(extra):
            if extra != round(event.extra):
                raise Refusal("old-button")
            longer = replace(event, extra=event.extra + event.tempo.extension)
            return Step(longer, course.steer_tables(longer, "extend"))
        case Pause():
            if event.paused_at is not None:
                raise Refusal("already-paused")
            return course.pause(event, world.now)
        case Resume():
            if event.paused_at is None:
                raise Refusal("not-paused")
            going = replace(event, extra=event.extra + world.now - event.paused_at, paused_at=None)
            going = replace(going, last_pause=(event.paused_at, world.now))
            return Step(going, (*course.steer_tables(going, "resume"), Carried(me, action)))
