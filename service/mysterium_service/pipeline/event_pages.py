"""What an event's pages read. They change it only as a chat does, through the journal."""

from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection

from ..engine.refusal import Refusal
from ..pace.calendar import DAY
from ..people.namesakes import told_apart
from ..store import events, games, people, places
from ..teams import signing, watching
from ..teams.event import Event, Status
from ..teams.latecomers import Tables
from ..views import event_pages as views
from ..views.event_pages import Attendance, ScreenView
from .loading import load_tables

_LISTED_FOR = 7 * DAY  # after its end, among a guest's games


class Screen(NamedTuple):
    key: str | None  # in the link to it
    view: ScreenView


def screen(db: Connection, event_id: str) -> Screen | None:
    if (stored := events.get(db, event_id)) is None:
        return None
    tables = load_tables(db, stored)
    event = _now(stored, tables)
    seated = (person for table in tables.values() for person in table.present)
    known = told_apart(people.load(db, {*event.everyone, *seated}))
    return Screen(
        event.screen, views.screen_view(event, tables, places.get(db, event.place), known)
    )


def attendance(db: Connection, event_id: str, person: int, now: float) -> Attendance | None:
    event = events.get(db, event_id)
    return attendance_at(db, event, person, now) if event else None


def attended_by(db: Connection, guest: int, now: float) -> list[Attendance]:
    """The events to which they have come by a link, the earliest first."""
    theirs = (each for each in events.with_guests(db, now - _LISTED_FOR) if guest in each.guests)
    found = (attendance_at(db, event, guest, now) for event in theirs)
    return sorted((each for each in found if each.is_guest), key=lambda it: it.event.starts_at)


def check_invited(db: Connection, event_id: str, person: int | None, key: str) -> None:
    """Raises the `Refusal` that coming in by this link would meet."""
    if (event := events.get(db, event_id)) is None or key != event.invitation:
        raise Refusal("guest-link-void")
    if event.step in (Status.CLOSING, Status.CLOSED):
        raise Refusal("event-over")
    signing.check_entry(_now(event, load_tables(db, event)), person, key)


def attendance_at(db: Connection, event: Event, person: int, now: float) -> Attendance:
    """Every guest's page asks for this every few seconds, so it reads only their own tables."""
    theirs = {sitting.game for sitting in games.sittings(db, person)}
    theirs |= {w.sent_to[0] for w in event.waiting if w.person == person and w.sent_to}
    entries = (t for t in event.tables if t.game in theirs or person in (*t.people, *t.players))
    tables = load_tables(db, replace(event, tables=tuple(entries)))
    chat = places.get(db, event.place)
    return views.attendance(_now(event, tables), tables.values(), chat, person, now)


def _now(event: Event, tables: Tables) -> Event:
    """Once it has closed, it stays as its results were posted."""
    return event if event.step is Status.CLOSED else watching.seen(event, tables)
