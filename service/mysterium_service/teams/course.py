"""An event's course: it deals its tables, opens them in turn, watches them, and closes."""

from dataclasses import replace
from random import Random

from ..pace.calendar import DAY
from ..tables.happened import Signalled
from ..tables.signals import Outage, Ring, Steering, SteeringAction
from ..tables.step import World
from . import latecomers, planning, signing, watching
from .event import Event, EventTable, Status
from .happened import CalledOff, Finished, Step, TableDue, Why
from .latecomers import Tables

_CLOSING_LOOK = 2  # seconds between looks at tables that have been told to stop
_CLOSING_PATIENCE = 60


def on_ring(event: Event, ring: Ring, tables: Tables, world: World) -> Step:
    now = world.now
    if not (event.alarm and event.alarm.rung_by(ring, now)):
        return Step(event)
    if event.step is Status.SIGN_UP and now > event.starts_at + event.tempo.lateness:
        return call_off(event, "missed")
    if event.step is Status.SIGN_UP:
        return start(event, world) if now >= event.starts_at else signing.remind(event, world)
    if event.step is Status.PLAYING and event.is_up(now):
        return stop(event, now)
    if now >= event.next_look_at:
        return _look(watching.seen(event, tables), tables, world)
    if event.unopened and now >= event.next_table_at:
        return _open_table(event, now)
    return Step(event)


def on_outage(event: Event, outage: Outage) -> Step:
    """Its tables get the time back, so it must too."""
    # A pause may begin or end in an outage that is not yet known, and its time counts once.
    start, end = max(outage.start, event.starts_at), min(outage.end, event.paused_at or outage.end)
    lost = end - start - max(0, min(end, event.last_pause[1]) - max(start, event.last_pause[0]))
    if event.step is Status.SIGN_UP:
        return Step(event)
    if outage.end < outage.start:
        event = replace(_set_back(event, outage.start, outage.end), last_pause=(0, 0))
    elif event.step is Status.PLAYING and lost > event.tempo.outage:
        event = replace(event, extra=event.extra + lost)
    else:
        return Step(event)
    return Step(event, steer_tables(event, "retime"))


def start(event: Event, world: World) -> Step:
    now, chance = world.now, Random(world.seed)
    if not (doubt := planning.doubts(event, world)):
        return call_off(event, "empty")
    seated = planning.seat(doubt, event.ghosts, chance, event.met)
    started = replace(
        event,
        pool=planning.pool(world.deck, chance),
        tables=tuple(EventTable(world.new_id(), table) for table in seated),
        step=Status.PLAYING,
        starts_at=now,
        next_table_at=now + 1,
        next_look_at=now + event.tempo.refresh,
        met=(),
    )
    return Step(started)


def call_off(event: Event, why: Why = "wish") -> Step:
    return Step(replace(event, step=Status.CLOSED), (CalledOff(why),))


def stop(event: Event, now: float) -> Step:
    extra = event.extra + now - event.ends_at
    closing = replace(event, step=Status.CLOSING, next_look_at=now + _CLOSING_LOOK, extra=extra)
    return Step(closing, steer_tables(closing, "stop"))


def pause(event: Event, now: float) -> Step:
    return Step(replace(event, paused_at=now), steer_tables(event, "pause"))


def steer_tables(event: Event, action: SteeringAction) -> tuple[Signalled, ...]:
    opened = ((table.place, table.game) for table in event.tables if table.place)
    return tuple(Signalled(at, Steering(game, action, event.ends_at)) for at, game in opened)


def _set_back(event: Event, was: float, now: float) -> Event:
    """Keep the time that was left, on a clock that has been set back."""
    if event.next_look_at <= now + event.tempo.refresh:  # It goes by the new clock already.
        return event
    return replace(
        event,
        starts_at=event.starts_at - (was - now),
        paused_at=event.paused_at and min(event.paused_at - (was - now), now),
        next_table_at=now,
        next_look_at=now,
        idle_since=None,
        waiting=tuple(replace(each, since=now, sent_at=0) for each in event.waiting),
    )


def _open_table(event: Event, now: float) -> Step:
    assert event.pool
    index, gap = event.unopened[0], planning.stagger(len(event.tables))
    seating = planning.seating(event, index + 1, event.pool, late_by=index * gap)
    return Step(replace(event, next_table_at=now + gap), (TableDue(seating),))


def _look(event: Event, tables: Tables, world: World) -> Step:
    now, tempo = world.now, event.tempo
    if event.step is Status.CLOSING:
        done = all(table.score.over or not table.place for table in event.tables)
        if done or now > event.ends_at + _CLOSING_PATIENCE:
            return _close(event)
        return Step(replace(event, next_look_at=now + _CLOSING_LOOK))
    day = int((now - event.starts_at) // DAY) if event.options.slow else 0
    event = replace(event, next_look_at=now + tempo.refresh, day=max(day, event.day))
    step = latecomers.place(event, tables, world)
    event = step.event
    if not _is_idle(event, tables, now):
        return replace(step, event=replace(event, idle_since=None))
    idle_since = event.idle_since or now
    if event.has_time_for_a_game(now) and now < idle_since + tempo.grace:
        return replace(step, event=replace(event, idle_since=idle_since))
    return _close(event) if all(table.score.over for table in event.tables) else stop(event, now)


def _is_idle(event: Event, tables: Tables, now: float) -> bool:
    """A table that nobody plays at does not hold back the results of those that have finished."""
    if event.paused_at is not None or (event.waiting and event.has_time_for_a_game(now)):
        return False
    unfinished = [tables.get(each.game) for each in event.tables if not each.score.over]
    deserted = all(table and table.asleep for table in unfinished)
    return deserted and len(unfinished) < len(event.tables)


def _close(event: Event) -> Step:
    return Step(replace(event, step=Status.CLOSED, waiting=()), (Finished(),))
