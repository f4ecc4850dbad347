"""The one way to change a series. It shares its events' stream, so they change together."""

from dataclasses import replace
from datetime import date, timedelta

from ..engine.refusal import Refusal
from ..pace.calendar import MINUTE
from ..tables.signals import Ring
from ..tables.step import Actor, World
from . import course, ranking, signing
from .actions import NewSeason, PassOn, Plan, SeriesAction, SkipDate, StopSeries
from .event import Event, Status
from .happened import (
    CalledOff,
    Counted,
    DateMissed,
    DateSkipped,
    NobodyCame,
    PassedOn,
    SeasonOver,
    SeriesStep,
    Step,
    Stopped,
)
from .series import MOST_EMPTY, Season, Series

_REMEMBERED = 12  # dates, for mixing the tables
_LEAST_NOTICE = 5 * MINUTE


def begin(first: Event, current: Series | None, world: World) -> SeriesStep:
    if current:
        raise Refusal("series-open")
    assert first.rhythm
    series = Series(
        id=world.new_id(),
        place=first.place,
        organiser=first.organiser,
        options=first.options,
        length=first.length,
        rhythm=first.rhythm,
        latest=first.rhythm.first,
    )
    return SeriesStep(series, (), Step(first))


def check_start(series: Series, moved: Event) -> None:
    """A date cannot be moved into the next."""
    if moved.ends_at > series.rhythm.moment(following := series.coming[0]):
        raise Refusal("series-overlap", next=following.isoformat())


def decide(
    series: Series, action: SeriesAction, by: Actor, event: Event | None, world: World
) -> SeriesStep:
    """`event` is the one that is open in its chat. Raises `Refusal`."""
    if by.person != series.organiser and not by.admin:
        raise Refusal("event-organiser", organiser=series.organiser)
    ours = event if event and event.rhythm else None
    sign_up = ours if ours and ours.step is Status.SIGN_UP else None
    match action:
        case SkipDate(day, True) if sign_up and day == series.latest:
            return SeriesStep(series, (), course.call_off(sign_up))
        case SkipDate(day, skipped):
            return _skip(series, day, skipped)
        case StopSeries():
            called_off = course.call_off(replace(sign_up, rhythm=None)) if sign_up else None
            one_off = Step(replace(ours, rhythm=None)) if ours else None
            return replace(_stop(series, empty=False), event=called_off or one_off)
        case NewSeason():
            if not series.season.dates:
                raise Refusal("season-new")
            new = replace(series, season=Season(series.season.number + 1))
            return SeriesStep(new, (SeasonOver(series.season),))
        case PassOn(person):
            signing.check_heir(person, world)
            passed = Step(replace(ours, organiser=person)) if ours else None
            return SeriesStep(replace(series, organiser=person), (PassedOn(person),), passed)


def on_ring(series: Series, ring: Ring, event: Event | None, world: World) -> SeriesStep:
    """Open the next date's sign-up, if the chat is free."""
    if not (series.alarm and series.alarm.rung_by(ring, world.now)):
        return SeriesStep(series)
    day = series.coming[0]
    starts_at = series.rhythm.moment(day)
    later = tuple(each for each in series.skipped if each > day)
    moved_on = replace(series, latest=day, skipped=later, blocked=False)
    if day in series.skipped:
        return SeriesStep(moved_on)
    if starts_at < world.now + _LEAST_NOTICE:
        return SeriesStep(moved_on, (DateMissed(day),))
    if event:
        return SeriesStep(replace(series, blocked=True))
    plan = Plan(starts_at, series.length, series.options, series.rhythm)
    opened = signing.open_event(series.place, plan, series.organiser, world)
    met = tuple(table for tables in series.met for table in tables)
    return SeriesStep(moved_on, (), Step(replace(opened, met=met)))


def after(series: Series, closed: Step) -> SeriesStep:
    """An event of its chat has closed, which may have been one of its own."""
    series, event = replace(series, blocked=False), closed.event
    if event.rhythm is None:
        return SeriesStep(series)
    if CalledOff("missed") in closed.happened:
        return SeriesStep(series, (DateMissed(series.latest),))
    if CalledOff("wish") in closed.happened:  # It is to come again, so that it can be kept.
        return _skip(replace(series, latest=series.latest - timedelta(1)), series.latest, True)
    if not (earned := ranking.points(event.tables)):
        series = replace(series, empty=series.empty + 1)
        chances = MOST_EMPTY - series.empty
        return SeriesStep(series, (NobodyCame(chances),)) if chances else _stop(series, empty=True)
    season = series.season
    points = season.points | {who: season.points.get(who, 0) + n for who, n in earned.items()}
    met = (*series.met, tuple(table.players for table in event.tables if table.tallies))
    season = replace(season, dates=season.dates + 1, points=points)
    return SeriesStep(replace(series, empty=0, season=season, met=met[-_REMEMBERED:]), (Counted(),))


def _skip(series: Series, day: date, skipped: bool) -> SeriesStep:
    if day not in series.coming:
        raise Refusal("series-date", words=day.isoformat(), next=series.next_date.isoformat())
    if skipped == (day in series.skipped):
        return SeriesStep(series)
    days = tuple(sorted({*series.skipped} ^ {day}))
    return SeriesStep(replace(series, skipped=days), (DateSkipped(day, skipped),))


def _stop(series: Series, empty: bool) -> SeriesStep:
    over = (SeasonOver(series.season),) if series.season.dates else ()
    return SeriesStep(replace(series, stopped=True), (Stopped(empty), *over))
