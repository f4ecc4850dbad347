"""What a series shows: its dates, and its season."""

from collections.abc import Iterator
from datetime import date

from babel.dates import format_skeleton

from ...teams import happened
from ...teams.series import Season
from ...views.event import SeriesView
from .. import text
from ..catalog import Voice
from ..event_viewer import button, rhythm_in_words, voice
from ..panel import Panel
from ..text import Text
from .results import MEDALS

_LEADERS, _EVERYONE = 10, 50  # people in the standings: after a date, and on request
_DATES = 3  # that have buttons


def announce(what: happened.SeriesHappening, series: SeriesView) -> Panel:
    say = voice(series)
    return Panel(text.paragraphs(*_news(what, series, say)), language=say.language)


def standings(series: SeriesView, say: Voice) -> Panel:
    words = text.paragraphs(_season(say, series.season, _EVERYONE), _next(say, series))
    return Panel(words, language=say.language)


def menu(series: SeriesView, say: Voice) -> Panel:
    """Its buttons work for an admin only in the chat, where they are known as one."""
    dates = []
    for day, skipped in list(series.dates.items())[:_DATES]:
        word = "keep" if skipped else "skip"
        label = say.words(f"button-{word}-date", date=short_date(say, day))
        dates.append(button(label, series.id, word, day.isoformat()))
    more = (
        button(say.words("button-season"), series.id, "season"),
        button(say.words("button-stop-series"), series.id, "stop", style="danger"),
    )
    about = say("series-about", organiser=text.person(series.organiser))
    words = text.paragraphs(
        text.lines(rhythm_in_words(say, series.rhythm), _next(say, series)), about
    )
    return Panel(words, (tuple(dates), more), language=say.language)


def short_date(say: Voice, day: date) -> str:
    return format_skeleton("MMMd", day, locale=say.language)


def _news(what: happened.SeriesHappening, series: SeriesView, say: Voice) -> Iterator[Text | None]:
    match what:
        case happened.Counted():
            yield _season(say, series.season, _LEADERS)
        case happened.NobodyCame(chances):
            yield say("series-nobody", chances=chances)
        case happened.DateSkipped(day, skipped):
            yield say("series-skipped" if skipped else "series-kept", date=short_date(say, day))
        case happened.DateMissed(day):
            yield say("series-missed", date=short_date(say, day))
        case happened.PassedOn(person):
            yield say("event-passed-on", player=text.person(person, mention=True))
        case happened.SeasonOver(season):
            yield _season(say, season, _EVERYONE, over=True)
            return
        case happened.Stopped(empty):
            yield say("series-stopped", empty=empty)
            return
    yield _next(say, series)


def _next(say: Voice, series: SeriesView) -> Text | None:
    if (day := series.next_date) is None:
        return None
    starts = text.moment(series.rhythm.moment(day))
    return say("series-next", time=starts, open=day == series.signing_up)


def _season(say: Voice, season: Season, most: int, over: bool = False) -> Text:
    if not season.dates:
        return say("season-empty", number=season.number)
    ranked = sorted(season.points.items(), key=lambda each: -each[1])
    rows = []
    for person, points in ranked[:most]:
        rank = 1 + sum(other > points for _, other in ranked)
        mark = MEDALS[rank] if over and rank in MEDALS else f"{rank}."
        rows.append(say("season-row", mark=mark, player=text.person(person), points=points))
    title = say("season-title", number=season.number, dates=season.dates, over=over)
    rest = say("season-more", count=len(ranked) - most) if len(ranked) > most else None
    return text.paragraphs(text.lines(title, *rows, rest), say("season-points"))
