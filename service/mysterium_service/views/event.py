"""An event, and a series. All of it is public, but for the shared cards and the links' keys."""

from dataclasses import dataclass
from datetime import date

from ..pace.rhythm import Rhythm
from ..people.person import Person
from ..tables.actions import Begin, End, Invite, Join, Leave, Pause, Remove, Resume, VoidInvitation
from ..tables.options import Options
from ..tables.table import Tally
from ..teams import ranking, signing
from ..teams.actions import Action, ExtendAll, Here, SeeTables, ShareScreen, Steer
from ..teams.event import MOST_PEOPLE, Event, EventTable, Status
from ..teams.ranking import Honour, Ranked
from ..teams.series import Season, Series


@dataclass(frozen=True)
class EventView:
    id: str
    place: int
    organiser: int
    options: Options
    rhythm: Rhythm | None
    status: Status
    starts_at: float
    length: float
    ends_at: float
    extra: int  # seconds added so far
    extension: float  # and by each wish for more
    paused: bool
    idle: bool  # All its tables have finished.
    day: int
    people: tuple[int, ...]  # who signed up
    everyone: tuple[int, ...]
    ghosts: tuple[int, ...]
    here: tuple[int, ...]
    waiting: tuple[int, ...]
    guests: tuple[int, ...]
    barred: tuple[int, ...]
    removable: tuple[int, ...]
    invited: bool  # There is a guest link.
    tables: tuple[EventTable, ...]

    @property
    def standings(self) -> list[Ranked]:
        return ranking.standings(self.tables)

    @property
    def honours(self) -> list[Honour]:
        return list(ranking.honours(self.tables))

    @property
    def tallies(self) -> tuple[Tally, ...]:
        """One for each person who has played."""
        return ranking.tallies(self.tables)

    @property
    def points(self) -> dict[int, int]:
        """For a season, by person."""
        return ranking.points(self.tables)

    @property
    def steering(self) -> tuple[Steer, ...]:
        """What its organiser, or an admin, can do now."""
        if self.status is Status.PLAYING:
            clock = Resume() if self.paused else Pause()
            return clock, ExtendAll(self.extra), SeeTables(), End()
        return (Begin(), End()) if self.status is Status.SIGN_UP else ()

    def actions(self, person: Person, admin: bool = False) -> tuple[Action, ...]:
        """All that one person can do now, but for what names a moment, a key, a game or an heir."""
        if not self.steering:
            return ()
        has_room = person.id in self.everyone or len(self.everyone) < MOST_PEOPLE
        welcome = has_room and person.reachable and person.id not in self.barred
        found: list[Action] = [Join(), Join(as_ghost=True), Here()] if welcome else []
        found += Leave(), ShareScreen()
        if admin or person.id == self.organiser:
            found += *self.steering, Invite(), *map(Remove, self.removable)
            found += [VoidInvitation()] if self.invited else []
        return tuple(found)


@dataclass(frozen=True)
class SeriesView:
    id: str
    organiser: int
    options: Options
    length: float
    rhythm: Rhythm
    season: Season
    dates: dict[date, bool]  # that are to come, each with whether it is skipped
    signing_up: date | None

    @property
    def next_date(self) -> date | None:
        return next((day for day, skipped in self.dates.items() if not skipped), None)


@dataclass(frozen=True)
class Plans:
    """What a chat has open."""

    zone: str  # for an organiser who has none
    event: EventView | None = None
    series: SeriesView | None = None


def event_view(event: Event) -> EventView:
    return EventView(
        id=event.id,
        place=event.place,
        organiser=event.organiser,
        options=event.options,
        rhythm=event.rhythm,
        status=event.step,
        starts_at=event.starts_at,
        length=event.length,
        ends_at=event.ends_at,
        extra=round(event.extra),
        extension=event.tempo.extension,
        paused=event.paused_at is not None,
        idle=event.idle_since is not None,
        day=event.day,
        people=event.people,
        everyone=event.everyone,
        ghosts=event.ghosts,
        here=event.here,
        waiting=tuple(waiter.person for waiter in event.waiting),
        guests=event.guests,
        barred=event.barred,
        removable=signing.removable(event),
        invited=event.invitation is not None,
        tables=event.tables,
    )


def series_view(series: Series, event: Event | None) -> SeriesView:
    """`event` is the one that is open in its chat."""
    signing_up = event is not None and event.rhythm is not None and event.step is Status.SIGN_UP
    days = (*([series.latest] if signing_up else []), *series.coming)
    dates = {day: day in series.skipped for day in days}
    return SeriesView(
        id=series.id,
        organiser=series.organiser,
        options=series.options,
        length=series.length,
        rhythm=series.rhythm,
        season=series.season,
        dates=dates,
        signing_up=series.latest if signing_up else None,
    )
