"""An event's panels in their fullest cases: a hundred people with the longest names."""

from dataclasses import replace
from datetime import date, time

import pytest

from mysterium_service.chat import text
from mysterium_service.chat.catalog import languages
from mysterium_service.chat.panel import MAX_TEXT
from mysterium_service.chat.panels import event, event_tables, results, series
from mysterium_service.chat.panels.pages import length
from mysterium_service.chat.viewer import Viewer
from mysterium_service.pace.rhythm import Every, Rhythm
from mysterium_service.pictures.render import people_in
from mysterium_service.teams import happened
from mysterium_service.teams.event import Score, Status
from mysterium_service.teams.series import Season
from mysterium_service.views.event import SeriesView
from mysterium_service.views.table import public_view
from tests.chat.fullest import event_of
from tests.harness.party import Party

EVERYONE = tuple(range(1, 101))
SEATINGS = [[5] * 20, [4] * 25, [7] * 14 + [2], [2] * 50, [1] * 100, [30, 30, 40]]
LONGEST = [Score(7, 17, 18, over=True)]
RHYTHM = Rhythm(Every.MONTHLY, date(2027, 1, 27), time(16), "America/Argentina/Buenos_Aires")

every_language = pytest.mark.parametrize("language", languages())


def assert_fit(panels):
    assert max(length(panel.text) for panel in panels) <= MAX_TEXT


@every_language
def test_each_page_of_the_results_names_those_whom_its_picture_shows(language):
    for sizes in SEATINGS:
        panels = results.results(event_of(sizes, language, LONGEST, sharing=3))
        assert_fit(panels)
        assert all(text.people_in(p.text) == people_in(p.picture.recipe) for p in panels)
        tables = [table for panel in panels for table in panel.picture.recipe.tables]
        assert tuple(person for table in tables for person in table.people) == EVERYONE


def test_thirty_people_share_one_picture():
    assert len(results.results(event_of([5] * 6))) == 1


@every_language
def test_the_sign_up_fits(language):
    marked = dict.fromkeys(("ghosts", "here", "guests"), EVERYONE)
    viewer = event_of([100], language, step=Status.SIGN_UP, rhythm=RHYTHM, **marked)
    assert_fit(event.changes(None, viewer.event))


@every_language
def test_the_scoreboard_gives_up_earlier_games_before_it_gives_up_tables(language):
    for sizes in SEATINGS:
        closed = event_of(sizes, language, LONGEST).event
        again = (
            replace(t, earlier=(t.score,), score=Score(7, 16, 18, over=True)) for t in closed.tables
        )
        playing = replace(closed, status=Status.PLAYING, idle=True, tables=tuple(again))
        _, board = event.changes(None, playing)
        final = next(event.changes(playing, closed))
        assert_fit([board, final])
        for words in text.flat(board.text), text.flat(final.text):
            assert "…" not in words or len(sizes) > 25
            assert ("…" in words) != (f" {len(sizes)} · " in words)
        assert "↳" in text.flat(board.text) or len(sizes) > 15


def test_the_organisers_overview_fits(bench):
    Party(bench.person(f"P{number}") for number in range(7)).begin().send_visions()
    table = public_view(bench.table(), {})
    for language in languages():
        viewer = event_of([7] * 14, language, [Score(7, 17, 18)], step=Status.PLAYING)
        viewer = replace(viewer, event=replace(viewer.event, waiting=EVERYONE))
        tables = {each.game: Viewer(table, viewer.say) for each in viewer.event.tables}
        panels = event_tables.overview(viewer, tables)
        assert length(panels[0].text) > 2000
        assert_fit(panels)


@every_language
def test_a_seasons_standings_fit(language):
    viewer, season = event_of([2], language), Season(12, 52, {n: 2000 - n for n in range(1, 999)})
    view = SeriesView(
        "s", 1, viewer.event.options, 2700, RHYTHM, season, {RHYTHM.first: False}, None
    )
    assert_fit(
        [series.standings(view, viewer.say), series.announce(happened.SeasonOver(season), view)]
    )
