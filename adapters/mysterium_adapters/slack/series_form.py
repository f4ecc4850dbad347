"""The form in which an organiser skips a date, hands a series over, or stops it."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from babel.dates import format_skeleton

from mysterium_service.chat import text
from mysterium_service.chat.catalog import Voice
from mysterium_service.chat.commands import Command, Verb
from mysterium_service.chat.event_viewer import rhythm_in_words
from mysterium_service.views.event import SeriesView

from . import forms
from .api import Json
from .forms import FieldError, Origin, choice, field
from .markup import Markup, label

NAME = "series"  # its callback id
ONE_OFF = "one-off"  # the id of the action that leads to the other form


class Wishes(NamedTuple):
    commands: list[Command]
    heir: str | None  # a user's id


def form(say: Voice, origin: Origin, series: SeriesView, channel_is_free: bool) -> Json:
    day = series.next_date
    soon = say("slack-series-next", time=text.moment(series.rhythm.moment(day))) if day else None
    blocks = Markup({}, say.language).sections(
        text.lines(rhythm_in_words(say, series.rhythm), soon)
    )
    for word in ("skip", "keep"):
        if dates := {each.isoformat(): _in_words(say, each) for each in _days(series, word)}:
            hint = say.words("slack-skip-hint") if word == "skip" else ""
            blocks.append(field(say, word, choice("static_select", dates), hint, optional=True))
    hint = say.words("slack-heir-hint")
    blocks.append(field(say, "heir", {"type": "users_select"}, hint, optional=True))
    blocks.append(field(say, "stop", _stop(say), optional=True))
    if channel_is_free:
        words = label(say.words("slack-button-one-off"))
        one_off = {"type": "button", "action_id": ONE_OFF, "text": words}
        blocks += [{"type": "divider"}, {"type": "actions", "elements": [one_off]}]
    return forms.modal(say, NAME, blocks, replace(origin, series=series.id))


def read(say: Voice, view: Json, series: SeriesView | None) -> Wishes:
    """`series` is the channel's now, if they may still change it. Raises `FieldError`."""
    given = forms.answers(view)
    first = next(iter(given), "heir")
    if series is None or series.id != Origin.of(view).series:
        raise FieldError(first, say.words("slack-series-gone"))
    if not given:
        raise FieldError(first, say.words("slack-choose-something"))
    if "stop" in given:
        if len(given) > 1:
            raise FieldError("stop", say.words("slack-stop-alone"))
        return Wishes([Command(Verb.EVENT, ("stop",), series.id)], None)
    commands = []
    for word in (word for word in ("keep", "skip") if word in given):
        if date.fromisoformat(given[word]) not in series.dates:
            raise FieldError(word, say.words("slack-date-gone"))
        commands.append(Command(Verb.EVENT, (word, given[word]), series.id))
    return Wishes(commands, given.get("heir"))


def _days(series: SeriesView, word: str) -> list[date]:
    """Those that `skip`, or `keep`, would change."""
    return [day for day, skipped in series.dates.items() if skipped == (word == "keep")]


def _in_words(say: Voice, day: date) -> str:
    return format_skeleton("yMMMEd", day, locale=say.language)


def _stop(say: Voice) -> Json:
    confirm = {
        "title": label(say.words("button-stop-series")),
        "text": forms.sentence(say.words("slack-stop-sure")),
        "confirm": label(say.words("button-sure-event-stop")),
        "deny": label(say.words("slack-button-cancel")),
        "style": "danger",
    }
    return choice("checkboxes", {"stop": say.words("button-stop-series")}) | {"confirm": confirm}
