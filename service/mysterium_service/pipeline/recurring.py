"""Takes a request, a deadline, or an event's close to its chat's series."""

from dataclasses import replace

from ..chat import event_answers
from ..chat.asked import Response
from ..chat.panels import series as series_panels
from ..chat.reading import series as series_words
from ..chat.reading.event import FOR_A_SERIES
from ..engine.refusal import Refusal
from ..store import events, series
from ..tables.signals import Ring
from ..teams import repeating
from ..teams.event import Event, Status
from ..teams.happened import SeriesStep
from ..views.event import series_view
from .asking import Asking
from .loading import Change, Loaded


def request(asking: Asking, word: str, event: Event | None) -> Change | None:
    """None if it is not for a series."""
    loaded, asked = asking.loaded, asking.asked
    ours = word == "handover" and (event is None or event.rhythm is not None)
    if not (word in FOR_A_SERIES or ours):
        return None
    current = series.at(loaded.db, loaded.place.id)
    if current is None or asked.command.game not in (None, current.id, event and event.id):
        raise Refusal("series-none")
    view = series_view(current, event)
    if (action := series_words.action(asked, view)) is None:
        panel = series_panels.standings if word == "season" else series_panels.menu
        return asking.shown(asked.show_here(panel(view, asked.say)))
    step = repeating.decide(current, action, asking.actor(), event, loaded.world())
    if question := event_answers.question_before(asked, action, view):
        return asking.shown(question)
    change = replace(_change(step, event), step=asking.heard, response=Response(asked.done("done")))
    return followed(loaded, change)


def check_start(loaded: Loaded, moved: Event) -> None:
    if moved.rhythm and (current := series.at(loaded.db, loaded.place.id)):
        repeating.check_start(current, moved)


def rung(loaded: Loaded, ring: Ring) -> Change:
    current = series.at(loaded.db, loaded.place.id)
    if current is None or current.id != ring.subject:
        return Change()
    event = events.open_at(loaded.db, loaded.place.id)
    return _change(repeating.on_ring(current, ring, event, loaded.world()), None)


def followed(loaded: Loaded, change: Change) -> Change:
    """With what the series makes of it, if it closes an event."""
    if change.event is None or change.event.event.step is not Status.CLOSED:
        return change
    current = change.series.series if change.series else series.at(loaded.db, loaded.place.id)
    if current is None or current.stopped:
        return change
    return replace(change, series=repeating.after(current, change.event))


def _change(step: SeriesStep, before: Event | None) -> Change:
    return Change(event=step.event, event_before=before, series=step)
