"""A chat will not take our messages: stop the clock, and tell someone who can mend that.

These notices belong to no game, so one that is refused in private is not reported in its turn.
"""

from dataclasses import replace

from ..store import events, games, people
from ..tables import timing
from ..tables.signals import Cause, CutOff
from ..tables.table import Table
from ..teams.event import Event, Step
from . import text
from .catalog import Voice, language_for
from .commands import Verb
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
        _pause_event(turn, cut, event)
    if table and table.game and (cut.person is None or cut.game == table.id):
        _pause_table(turn, cut)
    elif cut.game and cut.cause is not Cause.FAILING and (idle := games.get(turn.db, cut.game)):
        _tell_of_idle(turn, cut, idle)


def _pause_table(turn: Turn, cut: CutOff) -> None:
    table = turn.table
    if cut.person not in (None, *table.present) or (table.solo and cut.cause is Cause.FAILING):
        return
    newly = turn.anew = not table.paused
    if newly:
        timing.pause(table, turn.now)
    if cut.person is None and (event := _event_of(turn, table)):  # Its tables have no host.
        if newly:
            turn.signals.append((event.place, replace(cut, game=event.id)))
        return
    reachable = {person.id for person in turn.people.values() if person.reachable}
    listeners = reachable if table.solo else reachable - {cut.person}
    if reader := next((p for p in (table.host, *table.present) if p in listeners), None):
        turn.panels.append(replace(_paused(turn, cut, reader), key=_key(table.id, cut)))
    if newly and not table.solo and (cut.person or cut.cause in _TEXT_MAY_PASS):
        turn.panels.append(replace(_paused(turn, cut, None), expires=turn.now + _NOTICE_LIFE))


def _paused(turn: Turn, cut: CutOff, reader: int | None) -> Panel:
    viewer = turn.viewer(reader)
    say = viewer.say
    resume = viewer.button(say.words("button-resume"), Verb.RESUME, style="primary")
    end = viewer.button(say.words("button-end"), Verb.END)
    words = text.lines(_why(turn, cut, say), say("cut-off-then-resume"))
    return Panel(words, ((resume,), (end,)), to=reader, language=say.language)


def _pause_event(turn: Turn, cut: CutOff, event: Event) -> None:
    if event.step is Step.PLAYING:
        if event.paused_at is None:
            turn.anew = True
            with running.changing(turn, event):
                running.pause(turn, event)
        _tell(turn, cut, event.organiser, "cut-off-then-resume-event")
    elif cut.cause is not Cause.FAILING:  # That is still being tried.
        _tell(turn, cut, event.organiser, "cut-off-then-status")


def _tell_of_idle(turn: Turn, cut: CutOff, table: Table) -> None:
    """A lobby, or a game that has just ended."""
    if event := _event_of(turn, table):
        _tell(turn, replace(cut, game=event.id), event.organiser, "cut-off-lost-ending")
    elif table.host is not None:
        _tell(turn, cut, table.host, "cut-off-then-status")


def _tell(turn: Turn, cut: CutOff, person: int, then: str) -> None:
    turn.people |= people.load(turn.db, [person])
    if reader := turn.people.get(person):
        say = Voice(language_for(reader.preferences.language, reader.locale), turn.deck)
        words = text.lines(_why(turn, cut, say), say(then))
        key = _key(f"{cut.game}/{then}", cut)
        turn.panels.append(Panel(words, to=person, key=key, language=say.language))


def _key(subject: str, cut: CutOff) -> str:
    """The same news again is only an edit, unless it stops a clock anew."""
    return f"{subject}/cut-off-{cut.cause}-{cut.person or ''}"


def _event_of(turn: Turn, table: Table) -> Event | None:
    return events.get(turn.db, table.schedule.event) if table.schedule else None


def _why(turn: Turn, cut: CutOff, say: Voice) -> Text:
    if cut.person:
        what = say("cut-off-private", player=text.person(cut.person))
    else:
        what = say("cut-off", chat=turn.place.title or say("your-chat"))
    return text.join(" ", (what, say(f"cause-{cut.cause}", said=cut.said)))
