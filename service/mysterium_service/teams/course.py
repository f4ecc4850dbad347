"""An event's course: it deals its tables, opens them in turn, watches them, and closes."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from ..engine.rules import KINDS
from ..tables.happened import Signalled
from ..tables.signals import Outage, Ring, Seating, Steering, SteeringAction
from ..tables.step import World
from ..tables.table import Table
from . import planning, ranking
from .event import REFRESH, STAGGER, Event, EventTable, Status
from .happened import CalledOff, Finished, Step, TableDue

_CLOSING_LOOK = 2  # seconds between looks at tables that have been told to stop
_CLOSING_PATIENCE = 60


def on_ring(event: Event, ring: Ring, tables: Mapping[str, Table], world: World) -> Step:
    now = world.now
    if not (event.alarm and event.alarm.rung_by(ring, now)):
        return Step(event)
    if event.step is Status.SIGN_UP:
        return start(event, world)
    if event.step is Status.PLAYING and event.is_up(now):
        return stop(event, now)
    if now >= event.next_look_at:
        return _look(event, tables, now)
    if event.unopened and now >= event.next_table_at:
        return _open_table(event, now)
    return Step(event)


def on_outage(event: Event, outage: Outage) -> Event:
    """Its tables get the time back, so it must too."""
    if event.step is Status.SIGN_UP:
        return event
    if outage.end < outage.start:
        return _set_back(event, outage.start, outage.end)
    if event.step is Status.PLAYING and not event.paused_at:
        return replace(event, extra=event.extra + outage.end - max(outage.start, event.starts_at))
    return event


def start(event: Event, world: World) -> Step:
    people = sorted(person for person in event.people if person in world.people)
    if not people:
        return call_off(event, empty=True)
    chance, rows, now = Random(world.seed), world.deck.candidates, world.now
    seated = planning.seat(people, event.ghosts, chance)
    started = replace(
        event,
        pool={kind: tuple(chance.sample(rows[kind], len(rows[kind]))) for kind in KINDS},
        tables=tuple(EventTable(world.new_id(), table) for table in seated),
        step=Status.PLAYING,
        starts_at=now,
        next_table_at=now + 1,
        next_look_at=now + REFRESH,
    )
    return Step(started)


def call_off(event: Event, empty: bool = False) -> Step:
    return Step(replace(event, step=Status.CLOSED), (CalledOff(empty),))


def stop(event: Event, now: float) -> Step:
    extra = event.extra + now - event.ends_at
    closing = replace(event, step=Status.CLOSING, next_look_at=now + _CLOSING_LOOK, extra=extra)
    return Step(closing, steer_tables(event, "stop"))


def pause(event: Event, now: float) -> Step:
    return Step(replace(event, paused_at=now), steer_tables(event, "pause"))


def steer_tables(event: Event, action: SteeringAction) -> tuple[Signalled, ...]:
    return tuple(Signalled(t.place, Steering(t.game, action)) for t in event.tables if t.place)


def _set_back(event: Event, was: float, now: float) -> Event:
    """Keep the time that was left, on a clock that has been set back."""
    if event.next_look_at <= now + REFRESH:  # It goes by the new clock already.
        return event
    return replace(
        event,
        starts_at=event.starts_at - (was - now),
        paused_at=event.paused_at and min(event.paused_at - (was - now), now),
        next_table_at=now,
        next_look_at=now,
    )


def _open_table(event: Event, now: float) -> Step:
    assert event.pool
    index = event.unopened[0]
    table = event.tables[index]
    options = replace(event.options, duration=planning.hourglass(event.length))
    schedule = planning.schedule(event.id, index + 1, event.length)
    seating = Seating(table.game, table.people, options, schedule, event.pool)
    return Step(replace(event, next_table_at=now + STAGGER), (TableDue(seating),))


def _look(event: Event, played: Mapping[str, Table], now: float) -> Step:
    scores = {name: ranking.score(table.game) for name, table in played.items() if table.game}
    tables = tuple(replace(t, score=scores.get(t.game, t.score)) for t in event.tables)
    closing = event.step is Status.CLOSING
    done = all(table.score.over or (closing and not table.place) for table in tables)
    if done or (closing and now > event.ends_at + _CLOSING_PATIENCE):
        return Step(replace(event, tables=tables, step=Status.CLOSED), (Finished(),))
    if closing:
        return Step(replace(event, next_look_at=now + _CLOSING_LOOK))
    return Step(replace(event, tables=tables, next_look_at=now + REFRESH))
