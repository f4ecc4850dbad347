"""An event's course: it deals its tables, opens them in turn, watches them, and closes."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from random import Random

from ...deck.cards import BUILTIN
from ...engine.rules import KINDS
from ...store import deadlines, decks, events, games, people, places
from ...tables.signals import Outage, Ring, Seating, Steering, SteeringAction
from ...tables.table import new_id
from ...teams import planning, ranking
from ...teams.event import REFRESH, STAGGER, Event, EventTable, Step
from ..catalog import Voice, language_for
from ..turn import Turn
from .panels import Notices

_CLOSING_LOOK = 2  # seconds between looks at tables that have been told to stop
_CLOSING_PATIENCE = 60


def notices(turn: Turn, event: Event) -> Notices:
    return Notices(event, Voice(language_for(event.options.language), turn.deck))


@contextmanager
def changing(turn: Turn, event: Event, new: bool = False) -> Iterator[None]:
    """Saves what the block does to `event`, and brings its panels in step."""
    before = {} if new else {p.key: p for p in notices(turn, copy(event)).standing()}
    yield
    after = {panel.key: panel for panel in notices(turn, event).standing()}
    turn.withdrawn += (key for key in before if key and key not in after)
    turn.panels += (panel for key, panel in after.items() if panel != before.get(key))
    events.save(turn.db, event, turn.now)
    deadlines.put(turn.db, event.id, event.place, event.alarm)


def on_ring(turn: Turn, ring: Ring) -> None:
    event = events.open_at(turn.db, turn.place.id)
    if event is None or event.id != ring.subject or not event.alarm or event.alarm.due != ring.due:
        return
    with changing(turn, event):
        if event.step is Step.SIGN_UP:
            start(turn, event)
        elif event.step is Step.PLAYING and event.is_up(turn.now):
            stop(turn, event)
        elif turn.now >= event.next_look_at:
            _look(turn, event)
        elif event.unopened and turn.now >= event.next_table_at:
            _open_table(turn, event)


def on_outage(turn: Turn, outage: Outage) -> None:
    """Its tables get the time back, so it must too."""
    event = events.open_at(turn.db, turn.place.id)
    if event is None or event.id != outage.subject or event.step is Step.SIGN_UP:
        return
    with changing(turn, event):
        if outage.end < outage.start:
            event.set_back(outage.start, outage.end)
        elif event.step is Step.PLAYING and not event.paused_at:
            event.extra += outage.end - max(outage.start, event.starts_at)


def start(turn: Turn, event: Event) -> None:
    known = people.load(turn.db, event.people)
    if not known:
        call_off(turn, event, "event-empty")
        return
    chance = Random(secrets.token_hex(16))
    seated = planning.seat(list(known), event.ghosts, chance)
    deck = turn.decks.get(decks.names(turn.db).get(event.options.deck, BUILTIN))
    rows = deck.candidates
    event.pool = {kind: tuple(chance.sample(rows[kind], len(rows[kind]))) for kind in KINDS}
    event.tables = tuple(EventTable(new_id(), table) for table in seated)
    event.step, event.starts_at = Step.PLAYING, turn.now
    event.next_table_at, event.next_look_at = turn.now + 1, turn.now + REFRESH


def call_off(turn: Turn, event: Event, message: str) -> None:
    event.step = Step.CLOSED
    shown = notices(turn, event)
    turn.panels.append(shown.panel(shown.say(message)))


def stop(turn: Turn, event: Event) -> None:
    steer(turn, event, "stop")
    event.step, event.next_look_at = Step.CLOSING, turn.now + _CLOSING_LOOK
    event.extra += turn.now - event.ends_at


def pause(turn: Turn, event: Event) -> None:
    event.paused_at = turn.now
    steer(turn, event, "pause")


def steer(turn: Turn, event: Event, action: SteeringAction) -> None:
    turn.signals += ((t.place, Steering(t.game, action)) for t in event.tables if t.place)


def _open_table(turn: Turn, event: Event) -> None:
    index = event.unopened[0]
    table, here = event.tables[index], turn.place
    # "+" asks the adapter for a new thread of this chat.
    place = places.find_or_add(
        turn.db, here.account, f"{here.address}/+{table.game}", title=here.title
    )
    event.tables = tuple(replace(t, place=place.id) if t is table else t for t in event.tables)
    event.next_table_at = turn.now + STAGGER
    options = replace(event.options, duration=planning.hourglass(event.length))
    schedule = planning.schedule(event.id, index + 1, event.length)
    assert event.pool
    turn.signals.append(
        (place.id, Seating(table.game, table.people, options, schedule, event.pool))
    )


def _look(turn: Turn, event: Event) -> None:
    played = {table.game: games.get(turn.db, table.game) for table in event.tables}
    scores = {name: ranking.score(t.game) for name, t in played.items() if t and t.game}
    tables = tuple(replace(t, score=scores.get(t.game, t.score)) for t in event.tables)
    closing = event.step is Step.CLOSING
    done = all(table.score.over or (closing and not table.place) for table in tables)
    if done or (closing and turn.now > event.ends_at + _CLOSING_PATIENCE):
        event.tables, event.step = tables, Step.CLOSED
        turn.panels.append(notices(turn, event).results())
    elif closing:
        event.next_look_at = turn.now + _CLOSING_LOOK
    else:
        event.tables, event.next_look_at = tables, turn.now + REFRESH
