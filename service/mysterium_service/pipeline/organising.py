"""Takes a request about a team event to whoever decides it."""

from ..chat import event_answers
from ..chat.asked import Response
from ..chat.reading import event as event_words
from ..engine.refusal import Refusal
from ..pace.calendar import HOUR
from ..store import events
from ..tables import actions as do
from ..teams import actions as team_actions
from ..teams import decide as teams
from ..views.event import event_view
from .asking import Asking
from .loading import Change, load_tables


def event_request(asking: Asking) -> Change:
    loaded, asked, command = asking.loaded, asking.asked, asking.request.command
    db, place = loaded.db, loaded.place.id
    if asking.request.board:
        raise Refusal("event-needs-threads")
    event_words.check_words(asked)
    if event_words.joins(command) and loaded.table and (schedule := loaded.table.schedule):
        answer = asked.done("event-took-seat", number=schedule.number)  # Routed to a free seat.
        return Change(asking.decide(do.Join()), response=Response(answer))
    event = events.open_at(db, place)
    if event_words.plans(command):
        event_words.check_threads(asked)
        teams.check_room(event, events.closed_since(db, place, loaded.now - HOUR))
        plan = event_words.plan(asked)
        step = teams.open_event(place, plan, asking.actor(), loaded.world())
        return Change(asking.heard, step, response=event_answers.to_plan(asked, plan))
    if event is None or command.game not in (None, event.id):
        raise Refusal("event-over")
    action = event_words.action(asked, event_view(event))
    starting = isinstance(action, do.Begin)
    loaded.meet(event.people if starting else ())
    played = {} if isinstance(action, team_actions.Steer) else load_tables(db, event)
    world = loaded.world(event.options if starting else None)
    step = teams.decide(event, action, asking.actor(), played, world)
    if question := event_answers.question_before(asked, action, event_view(event)):
        return asking.shown(question)
    return Change(asking.heard, step, event, event_answers.to_action(asked, action))
