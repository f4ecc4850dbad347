"""What a guest's page says to them, and which buttons it has."""

from mysterium_service.chat.catalog import Voice
from mysterium_service.chat.text import flat
from mysterium_service.teams.event import Status
from mysterium_service.views.event import EventView
from mysterium_service.views.event_pages import Attendance

from .. import paths
from ..feed import Json
from .errands import Errand

Buttons = list[tuple[str, str]]  # a wish, and its label; the likeliest first


def facts(mine: Attendance, errand: Errand, say: Voice) -> Json:
    state, buttons = _stands(mine)
    table = mine.table if mine.is_guest else None
    return {
        "event": mine.event,
        "length": length_of(mine.event, say),
        "state": state,
        "buttons": buttons,
        "errand": errand,
        "leads": mine.can_say_here or state in ("left", "finished", "unseated"),  # its first button
        "offered": mine.person in mine.event.ghosts and mine.event.status is Status.SIGN_UP,
        "number": table.number if table else 0,
        "board": paths.own_board(table.place) if table else None,
    }


def length_of(event: EventView, say: Voice) -> str:
    return flat(say.duration(event.length))


def _stands(mine: Attendance) -> tuple[str, Buttons]:
    """The first names a message."""
    event = mine.event
    if not mine.is_guest:
        return "outside", []
    if event.status is Status.SIGN_UP:
        return _before_the_start(mine)
    if event.status is Status.PLAYING:
        return _in_play(mine)
    return "over" if event.tables else "called-off", []


def _before_the_start(mine: Attendance) -> tuple[str, Buttons]:
    event, me = mine.event, mine.person
    ghost = ("ghost", "button-offer-ghost")
    if me not in event.people:
        return "left", [("join", "button-sign-up"), ghost]
    here = [("here", "button-here")] if mine.can_say_here else []
    role = ("join", "button-not-ghost") if me in event.ghosts else ghost
    state = "reminded" if mine.reminded else "here" if me in event.here else "signed-up"
    return state, [*here, role, ("leave", "button-cannot-come")]


def _in_play(mine: Attendance) -> tuple[str, Buttons]:
    event, me, table = mine.event, mine.person, mine.table
    if table and table.playing:
        return "playing", []
    if any(me in each.people and not each.score.hour for each in event.tables):
        return "dealt", []
    if me in event.waiting:
        return "waiting" if mine.has_time else "hoping", [("leave", "board-stop-waiting")]
    again = [("again", "button-again")] if mine.can_repeat else []
    state = "finished" if table and not table.open else "unseated"
    return state, [*again, ("join", "button-find-seat")]
