"""The words of `event` that are about a series."""

from datetime import date

from ...engine.refusal import Refusal
from ...teams.actions import NewSeason, SeriesAction, SkipDate, StopSeries
from ...views.event import SeriesView
from ...words import fold, quote
from ..asked import Asked
from ..commands import SURE
from . import event
from .vocabulary import Words, trimmed, without_filler


def action(asked: Asked, series: SeriesView) -> SeriesAction | None:
    """None if they only want to see it."""
    word, rest = event.split(asked.command)
    match word:
        case "skip" | "keep":
            return SkipDate(_day(rest, series, skipping=word == "skip"), word == "skip")
        case "handover":
            return event.heir(asked, rest)
        case "season" if [*map(fold, without_filler(rest))] == ["new"]:
            return NewSeason()
    event.check_unused(asked)
    return StopSeries() if word == "stop" else None


def _day(words: Words, series: SeriesView, skipping: bool) -> date:
    """With no words, the first that this would change."""
    said = [word for word in trimmed(words) if fold(word) not in ("next", "date", SURE)]
    soonest = next((day for day, skipped in series.dates.items() if skipped != skipping), None)
    if not (said or soonest):
        raise Refusal("series-no-date", skipping=skipping)
    try:
        return date.fromisoformat(" ".join(said) or str(soonest))
    except ValueError:
        example = soonest or next(iter(series.dates))
        raise Refusal("series-date", words=quote(words), next=example.isoformat()) from None
