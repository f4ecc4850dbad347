"""Takes a signal to the table or the event that it is for. A closed one heeds few."""

from collections.abc import Sequence
from dataclasses import replace

from ..chat.asked import Response, Retire
from ..chat.panels import cut_off as cut_off_panels
from ..store import events, games, places
from ..store.outages import Gap
from ..tables import cut_off as table_cut_off
from ..tables import decide as tables
from ..tables import guests, opening
from ..tables.signals import (
    Cause,
    CutOff,
    IntoThread,
    Latecomer,
    News,
    Outage,
    ReadAsText,
    Ring,
    Seating,
    Shown,
    Signal,
)
from ..tables.step import Step
from ..tables.table import Table
from ..teams import cut_off as event_cut_off
from ..teams import decide as teams
from ..teams.event import Event, Status
from . import outages, readership, recurring
from .loading import Change, Loaded, load_tables


def react(loaded: Loaded, signal: Signal) -> Change:
    if isinstance(signal, News) and signal.what == "cut-off":
        signal = CutOff(Cause.REMOVED)
    if isinstance(signal, CutOff):
        return _cut_off(loaded, signal)
    if isinstance(signal, ReadAsText):
        return readership.catch_up(loaded, signal)
    if isinstance(signal, Seating):
        loaded.meet(signal.people)
        chat = places.chat_of(loaded.db, loaded.place.id)  # It may have picked a deck since.
        signal = replace(signal, options=replace(signal.options, deck=chat.options.deck))
        return Change(opening.for_event(loaded.place.id, signal, loaded.world(signal.options)))
    if isinstance(signal, Latecomer):
        loaded.meet([signal.person])
    if isinstance(signal, IntoThread):
        lobby = _table_for(loaded, signal)
        moves = lobby and lobby.game is None and lobby.options.slow and not lobby.threaded
        return Change(Step(lobby), into_thread=True) if lobby and moves else Change()
    if table := _table_for(loaded, signal):
        return Change(tables.react(table, signal, loaded.world()))
    if isinstance(signal, News) and signal.what == "left" and signal.person:
        closed = games.latest_at(loaded.db, loaded.place.id)
        return Change(amended=closed and guests.shut_out(closed, signal.person))
    if isinstance(signal, Ring | Outage):
        event = events.open_at(loaded.db, loaded.place.id)
        if event and event.id == signal.subject:
            return recurring.followed(loaded, _at_event(loaded, event, signal))
    return recurring.rung(loaded, signal) if isinstance(signal, Ring) else Change()


def credit(loaded: Loaded, gaps: Sequence[Gap]) -> Change:
    """Time back for the table and the event that are open here."""
    step = outages.at_table(loaded.table, gaps, loaded.world()) if loaded.table else None
    if (event := events.open_at(loaded.db, loaded.place.id)) is None:
        return Change(step)
    loaded.meet_event(event, {})
    return Change(step, outages.at_event(event, gaps), event)


def stall(loaded: Loaded, signal: Signal) -> Change:
    """In place of a signal that keeps failing."""
    table = _table_for(loaded, signal)
    if table is None or table.game is None or (table.paused and isinstance(signal, Ring)):
        return Change()  # A deadline rings again by itself, and one apology is enough.
    # `resume` then posts the receipt again.
    again = (Retire(f"{table.id}/shown-{signal.hour}"),) if isinstance(signal, Shown) else ()
    return Change(tables.stall(table, loaded.now), response=Response(posts=again))


def _table_for(loaded: Loaded, signal: Signal) -> Table | None:
    table = loaded.table
    return table if table and getattr(signal, "subject", table.id) == table.id else None


def _at_event(loaded: Loaded, event: Event, signal: Ring | Outage) -> Change:
    starting = event.step is Status.SIGN_UP
    played = load_tables(loaded.db, event) if isinstance(signal, Ring) else {}
    loaded.meet_event(event, played)
    world = loaded.world(loaded.place.options if starting else None)
    step = teams.react(event, signal, played, world)
    return Change(event=step, event_before=event)


def _cut_off(loaded: Loaded, cut: CutOff) -> Change:
    db, table, world = loaded.db, loaded.table, loaded.world()
    event = events.get(db, cut.game) if cut.game else None
    at_event = teams.react(event, cut, {}, world) if event else None
    loaded.meet([event.organiser] if event else ())
    if table and table_cut_off.concerns(table, cut):
        return Change(tables.react(table, cut, world), at_event, event)
    if cut.game and (idle := games.get(db, cut.game)):
        its_event = events.get(db, idle.schedule.event) if idle.schedule else None
        if news := event_cut_off.of_idle(idle, its_event, cut):
            loaded.meet([news.tell])
            posts = cut_off_panels.unseen(news, loaded.people, loaded.place.title)
            return Change(response=Response(posts=tuple(posts)))
    return Change(None, at_event, event)
