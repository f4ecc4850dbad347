"""An event. All of it is public, but for the cards that its tables share."""

from dataclasses import dataclass

from ..people.person import Person
from ..tables.actions import Begin, End, Join, Leave, Pause, Resume
from ..tables.options import Options
from ..teams import ranking
from ..teams.actions import Action, ExtendAll, Steer
from ..teams.event import MOST_PEOPLE, Event, EventTable, Status


@dataclass(frozen=True)
class EventView:
    id: str
    organiser: int
    options: Options
    status: Status
    starts_at: float
    length: float
    ends_at: float
    extra: int  # seconds added so far
    paused: bool
    people: tuple[int, ...]
    ghosts: tuple[int, ...]
    tables: tuple[EventTable, ...]

    @property
    def ranks(self) -> list[tuple[int, int]]:
        """Each table's rank and index, best first."""
        return ranking.rank([table.score for table in self.tables])

    @property
    def steering(self) -> tuple[Steer, ...]:
        """What its organiser, or an admin, can do now."""
        if self.status is Status.PLAYING:
            return Resume() if self.paused else Pause(), ExtendAll(self.extra), End()
        return (Begin(), End()) if self.status is Status.SIGN_UP else ()

    def actions(self, person: Person, admin: bool = False) -> tuple[Action, ...]:
        """All that one person can do now."""
        steering = self.steering if admin or person.id == self.organiser else ()
        if self.status is not Status.SIGN_UP:
            return steering
        has_room = person.id in self.people or len(self.people) < MOST_PEOPLE
        signing = (Join(), Join(as_ghost=True)) if has_room and person.reachable else ()
        return *signing, Leave(), *steering


def event_view(event: Event) -> EventView:
    return EventView(
        id=event.id,
        organiser=event.organiser,
        options=event.options,
        status=event.step,
        starts_at=event.starts_at,
        length=event.length,
        ends_at=event.ends_at,
        extra=round(event.extra),
        paused=event.paused_at is not None,
        people=event.people,
        ghosts=event.ghosts,
        tables=event.tables,
    )
