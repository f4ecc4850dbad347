"""The `event` command and its buttons."""

from dataclasses import replace

from ... import limits
from ...engine.refusal import Refusal
from ...pace.calendar import HOUR
from ...store import events, games
from ...tables.options import Pace
from ...tables.table import new_id
from ...teams.event import EXTENSION, MOST_PEOPLE, Event, Step
from .. import text
from ..catalog import language_for
from ..commands import SURE
from ..handlers import lobby
from ..turn import Asking
from . import arguments, running

_FOR_ANYONE = ("join", "ghost", "leave")
_FOR_THE_ORGANISER = ("start", "pause", "resume", "extend", "end")


def event(turn: Asking) -> None:
    action = next(iter(turn.command.words), "").casefold()
    if action == "join" and turn.open_table and turn.open_table.schedule:
        _take_seat(turn)
        return
    current = events.open_at(turn.db, turn.place.id)
    if action not in (*_FOR_ANYONE, *_FOR_THE_ORGANISER):
        _open(turn, current)
        return
    if current is None or turn.command.game not in (None, current.id):
        raise Refusal("event-over")
    if (
        action in _FOR_THE_ORGANISER
        and turn.actor.id != current.organiser
        and not turn.request.admin
    ):
        raise Refusal("event-organiser", organiser=text.person(current.organiser))
    with running.changing(turn, current):
        (_sign_up if action in _FOR_ANYONE else _steer)(turn, current, action)


def _open(turn: Asking, current: Event | None) -> None:
    if not turn.request.threads or turn.place.private:
        raise Refusal("event-needs-threads")
    if current:
        raise Refusal("event-open")
    if events.closed_since(turn.db, turn.place.id, turn.now - HOUR) >= limits.GAMES_AN_HOUR:
        raise Refusal("too-many-games", most=limits.GAMES_AN_HOUR)
    me, options = turn.actor, turn.place.options
    starts_at, length, difficulty = arguments.plan(
        turn.command.words, turn.now, me.zone or options.zone
    )
    language = language_for(options.language, me.preferences.language, me.locale)
    options = replace(options, difficulty=difficulty, pace=Pace.LIVE, language=language)
    opened = Event(new_id(), turn.place.id, me.id, options, starts_at, length)
    with running.changing(turn, opened, new=True):
        turn.done("event-opened")


def _sign_up(turn: Asking, event: Event, action: str) -> None:
    me = turn.actor.id
    if event.step is not Step.SIGN_UP:
        number = next((n for n, t in enumerate(event.tables, 1) if _sits_at(turn, t.game)), None)
        waiting = next((i + 1 for i in event.unopened if me in event.tables[i].people), None)
        if number or waiting:
            raise Refusal("event-seated", number=number or waiting)
        raise Refusal("event-no-seat")
    if action != "leave" and not turn.actor.reachable:
        raise Refusal("open-private")
    others = tuple(person for person in event.people if person != me)
    if action != "leave" and len(others) >= MOST_PEOPLE:
        raise Refusal("event-full", most=MOST_PEOPLE)
    if action == "leave" or me not in event.people:
        event.people = others if action == "leave" else (*others, me)
    event.ghosts = tuple(p for p in event.ghosts if p != me) + ((me,) if action == "ghost" else ())
    turn.done(f"event-did-{action}")


def _sits_at(turn: Asking, game: str) -> bool:
    return any(sitting.game == game for sitting in games.sittings(turn.db, turn.actor.id))


def _take_seat(turn: Asking) -> None:
    """A latecomer's request, which has been routed to a table with a free seat."""
    assert turn.table.schedule
    lobby.join(turn)
    turn.done("event-took-seat", number=turn.table.schedule.number)


def _steer(turn: Asking, event: Event, action: str) -> None:
    words, paused = turn.command.words[1:], event.paused_at is not None
    if action == "end" and turn.request.tapped and SURE not in words:
        shown = running.notices(turn, event)
        sure = shown.button("button-sure-end", "end", SURE, style="danger")
        turn.show_here(shown.panel(shown.say("event-confirm-end"), ((sure,),)))
        turn.done("confirm-below")
        return
    if event.step is Step.CLOSING:
        raise Refusal("event-over")
    if event.step is Step.SIGN_UP:
        if action == "start":
            running.start(turn, event)
        elif action == "end":
            running.call_off(turn, event, "event-called-off")
        else:
            raise Refusal("event-not-begun")
    elif action == "start":
        raise Refusal("event-begun")
    elif action == "end":
        running.stop(turn, event)
    elif action == "extend":
        if turn.request.tapped and words != (str(round(event.extra)),):
            raise Refusal("old-button")
        event.extra += EXTENSION
        running.steer(turn, event, "extend")
    elif paused == (action == "pause"):
        raise Refusal("already-paused" if paused else "not-paused")
    elif event.paused_at is None:
        running.pause(turn, event)
    else:
        event.extra, event.paused_at = event.extra + turn.now - event.paused_at, None
        running.steer(turn, event, "resume")
        turn.restore = True
    turn.done("done")
