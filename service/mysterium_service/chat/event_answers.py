"""What the sender of a command about a team event, or a series, is told."""

from dataclasses import replace

from ..pace.calendar import HOUR
from ..tables import actions as do
from ..teams import actions as teams
from ..teams.event import Status
from ..teams.happened import Placed, Step
from ..views.event import EventView, SeriesView
from . import text
from .asked import Answer, Asked, Response
from .commands import SURE
from .event_viewer import button, rhythm_in_words

_EARLY = HOUR  # Those who signed up will not be there.


def screen_path(event: str, key: str) -> str:
    return f"/e/{event}/screen/{key}"


def guest_path(event: str, key: str) -> str:
    return f"/e/{event}/guest/{key}"


def to_plan(asked: Asked, plan: teams.Plan) -> Response:
    say = asked.say
    opened = say(
        "event-opened",
        time=text.moment(plan.starts_at),
        length=say.duration(plan.length),
        difficulty=say(f"difficulty-{plan.options.difficulty}"),
    )
    rhythm = rhythm_in_words(say, plan.rhythm) if plan.rhythm else None
    return Response(Answer(text.lines(opened, rhythm)))


def to_action(asked: Asked, action: teams.Action, step: Step) -> Response:
    event, me, done = step.event, asked.sender.id, asked.done
    for what in step.happened:
        if isinstance(what, Placed) and what.person == me:
            return Response(
                done("event-seated" if what.already else "event-took-seat", number=what.number)
            )
    begun = event.step is not Status.SIGN_UP
    match action:
        case do.Join() | do.Enter() | teams.Here() if begun:
            answer = done("event-waiting", time=event.has_time_for_a_game(asked.now))
        case do.Join() | do.Enter():
            answer = done("event-did-ghost" if me in event.ghosts else "event-did-join")
        case teams.Here():
            answer = done("event-did-here", time=text.moment(event.starts_at))
        case do.Leave():
            answer = done("event-did-leave", begun=begun)
        case teams.MoveStart(starts_at):
            answer = done("event-moved", obvious=True, time=text.moment(starts_at))
        case teams.ShareScreen() if event.screen:
            answer = _with_link(asked, "event-screen", screen_path(event.id, event.screen))
        case do.Invite() if event.invitation:
            answer = _with_link(asked, "event-guest-link", guest_path(event.id, event.invitation))
        case do.VoidInvitation():
            answer = done("link-voided")
        case _:
            answer = done("done")
    return Response(answer)


def question_before(
    asked: Asked, action: teams.Action | teams.SeriesAction, about: EventView | SeriesView
) -> Response | None:
    """A tap that cannot be undone is asked about, in an answer that only its sender sees."""
    words: tuple[str, ...]
    facts: dict[str, object] = {}
    match action:
        case do.Begin() if isinstance(about, EventView) and about.starts_at > asked.now + _EARLY:
            what, words, facts = "start", ("start",), {"time": text.moment(about.starts_at)}
        case do.End() if isinstance(about, EventView) and about.status is Status.SIGN_UP:
            what, words = ("skip" if about.rhythm else "call-off"), ("end",)
        case do.End():
            what, words = "end", ("end",)
        case teams.SkipDate(day, True) if isinstance(about, SeriesView) and day == about.signing_up:
            what, words = "skip", ("skip", day.isoformat())
        case teams.StopSeries():
            what, words = "stop", ("stop",)
        case _:
            return None
    if not asked.unconfirmed:
        return None
    sure = button(
        asked.say.words(f"button-sure-event-{what}"), about.id, *words, SURE, style="danger"
    )
    return Response(replace(asked.done(f"event-confirm-{what}", False, **facts), invite=sure))


def _with_link(asked: Asked, message: str, path: str) -> Answer:
    return Answer(
        text.lines(asked.say(message), (text.Span("link", f"{asked.request.site}{path}"),))
    )
