"""What the sender of a command about a team event is told."""

from dataclasses import replace

from ..tables import actions as do
from ..teams import actions as teams
from ..views.event import EventView
from . import text
from .asked import Asked, Response
from .panels import event as event_panels


def to_plan(asked: Asked, plan: teams.Plan) -> Response:
    say = asked.say
    answer = asked.done(
        "event-opened",
        time=text.moment(plan.starts_at),
        length=say.duration(plan.length),
        difficulty=say(f"difficulty-{plan.options.difficulty}"),
    )
    return Response(answer)


def to_action(asked: Asked, action: teams.Action) -> Response:
    match action:
        case do.Join(as_ghost):
            return Response(asked.done("event-did-ghost" if as_ghost else "event-did-join"))
        case do.Leave():
            return Response(asked.done("event-did-leave"))
        case teams.MoveStart(starts_at):
            return Response(asked.done("event-moved", obvious=True, time=text.moment(starts_at)))
    return Response(asked.done("done"))


def question_before(asked: Asked, action: teams.Action, event: EventView) -> Response | None:
    if not (isinstance(action, do.End) and asked.unconfirmed):
        return None
    shown = asked.show_here(event_panels.EventPanels(event).confirm_end())
    return replace(shown, answer=asked.done("confirm-below"))
