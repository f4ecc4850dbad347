"""Takes a request about a team event to whoever decides it."""

from dataclasses import replace

from ..chat import event_answers
from ..chat.asked import Response
from ..chat.event_viewer import EventViewer
from ..chat.panels import event_tables
from ..chat.reading import event as event_words
from ..chat.reading import event_plan
from ..engine.refusal import Refusal
from ..pace.calendar import HOUR
from ..store import events, people, series
from ..tables import actions as do
from ..teams import actions as team
from ..teams import decide as teams
from ..teams import repeating, watching
from ..teams.event import Event
from ..teams.latecomers import Tables
from ..views.event import event_view
from . import recurring
from .asking import Asking
from .loading import Change, load_tables


def event_request(asking: Asking) -> Change:
    loaded, command = asking.loaded, asking.request.command
    word, _ = event_words.split(command)
    event = events.open_at(loaded.db, loaded.place.id)
    _check_sender(asking, word, event)
    if event_words.plans(command):
        return _plan(asking, event)
    if loaded.place.private:
        raise Refusal("event-over" if command.game else "event-in-channel")
    if word == "handover":
        loaded.people.update(people.of_account(loaded.db, loaded.place.account))
    if change := recurring.request(asking, word, event):
        return change
    if event is None or command.game not in (None, event.id):
        raise Refusal("event-over" if command.game else "event-none")
    return recurring.followed(loaded, _act(asking, event))


def _check_sender(asking: Asking, word: str, event: Event | None) -> None:
    """From a browser come only a guest's own wishes, and Play again."""
    request, is_guest = asking.request, asking.asked.is_guest
    if not (request.board or request.via or is_guest):
        return
    if not request.command.game or word not in (event_words.FOR_GUESTS if is_guest else ("again",)):
        raise Refusal("event-needs-threads")
    if is_guest and event and word != "enter" and asking.sender.id not in event.guests:
        raise Refusal("guest-removed")


def _plan(asking: Asking, current: Event | None) -> Change:
    loaded, asked = asking.loaded, asking.asked
    db, place, world = loaded.db, loaded.place.id, loaded.world()
    event_plan.check_threads(asked)
    teams.check_room(current, events.closed_since(db, place, loaded.now - HOUR))
    plan = event_plan.plan(asked)
    step = teams.open_event(place, plan, asking.actor(), world)
    begun = repeating.begin(step.event, series.at(db, place), world) if plan.rhythm else None
    return Change(asking.heard, step, response=event_answers.to_plan(asked, plan), series=begun)


def _act(asking: Asking, event: Event) -> Change:
    loaded, asked, view = asking.loaded, asking.asked, event_view(event)
    played = load_tables(loaded.db, event)
    loaded.meet_event(event, played)
    action = event_words.action(asked, view)
    dealing = isinstance(action, do.Begin | team.PlayAgain)
    world = loaded.world(loaded.place.options if dealing else None)
    step = teams.decide(event, action, asking.actor(), played, world)
    if isinstance(action, team.MoveStart):
        recurring.check_start(loaded, step.event)
    if question := event_answers.question_before(asked, action, view):
        return asking.shown(question)
    if isinstance(action, team.SeeTables):
        return Change(asking.heard, step, event, _overview(asking, event, played))
    return Change(asking.heard, step, event, event_answers.to_action(asked, action, step))


def _overview(asking: Asking, event: Event, played: Tables) -> Response:
    viewer = EventViewer.public(event_view(watching.seen(event, played)))
    tables = {name: asking.loaded.viewers(table).public for name, table in played.items()}
    panels = event_tables.overview(
        replace(viewer, say=asking.asked.say, reader=asking.sender.id), tables
    )
    return asking.asked.show_privately(*panels)
