"""A chat will not take our messages: stop the clock, and tell someone who can mend that."""

from dataclasses import replace

from ..store import events, games, people
from ..tables import timing
from ..teams.event import Event, Step
from . import text
from .catalog import Voice, language_for
from .commands import Verb
from .entries import Cause, CutOff
from .events import running
from .panel import Panel
from .text import Text
from .turn import Turn

_TEXT_MAY_PASS = (Cause.NO_PHOTOS, Cause.UNKNOWN, Cause.OUR_FAULT)
_NOTICE_LIFE = 60  # seconds; a group that gets it any later has been mended


def on_cut_off(turn: Turn, cut: CutOff) -> None:
    table = turn.open_table
    event = events.get(turn.db, cut.game) if cut.game else None
    if event:
        _tell_organiser(turn, cut, event)
    if table and table.game and (cut.person is None or cut.game == table.id):
        _pause_table(turn, cut)
    elif cut.game and cut.cause is not Cause.FAILING:  # That is still being tried.
        idle = games.get(turn.db, cut.game)  # a lobby, or a game that has just ended
        if idle and idle.host is not None:
            _tell(turn, cut, idle.host, "cut-off-then-status")


def _pause_table(turn: Turn, cut: CutOff) -> None:
    table = turn.table
    if table.paused or (table.solo and cut.cause is Cause.FAILING):
        return
    timing.pause(table, turn.now)
    if table.schedule and (event := events.get(turn.db, table.schedule.event)):
        turn.signals.append((event.place, replace(cut, game=event.id)))  # It has no host.
        return
    reachable = {person.id for person in turn.people.values() if person.reachable}
    listeners = reachable if table.solo else reachable - {cut.person}
    if reader := next((p for p in (table.host, *table.present) if p in listeners), None):
        turn.panels.append(_paused(turn, cut, reader))
    if not table.solo and (cut.person or cut.cause in _TEXT_MAY_PASS):
        turn.panels.append(replace(_paused(turn, cut, None), expires=turn.now + _NOTICE_LIFE))


def _paused(turn: Turn, cut: CutOff, reader: int | None) -> Panel:
    stage = turn.stage(reader)
    say = stage.say
    resume = stage.button(say.words("button-resume"), Verb.RESUME, style="primary")
    end = stage.button(say.words("button-end"), Verb.END)
    words = text.lines(_why(turn, cut, say), say("cut-off-then-resume"))
    return stage.panel(words, buttons=((resume,), (end,)))


def _tell_organiser(turn: Turn, cut: CutOff, event: Event) -> None:
    if event.step is Step.PLAYING and event.paused_at is None:
        with running.changing(turn, event):
            running.pause(turn, event)
        _tell(turn, cut, event.organiser, "cut-off-then-resume-event")
    elif event.step is not Step.PLAYING and cut.cause is not Cause.FAILING:
        _tell(turn, cut, event.organiser, "cut-off-then-status")


def _tell(turn: Turn, cut: CutOff, person: int, then: str) -> None:
    """The notice belongs to no game, so if it is refused too, that is the end of it."""
    turn.people |= people.load(turn.db, [person])
    if reader := turn.people.get(person):
        say = Voice(language_for(reader.preferences.language, reader.locale), turn.deck)
        words = text.lines(_why(turn, cut, say), say(then))
        turn.panels.append(Panel(words, to=person, language=say.language))


def _why(turn: Turn, cut: CutOff, say: Voice) -> Text:
    if cut.person:
        what = say("cut-off-private", player=text.person(cut.person))
    else:
        what = say("cut-off", chat=turn.place.title or say("your-chat"))
    return text.join(" ", (what, say(f"cause-{cut.cause}", said=cut.said)))
