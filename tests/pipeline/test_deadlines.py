"""Nothing open is ever without a deadline, whatever fails."""

import pytest

from mysterium_service.chat.panels import ending, hourglass, lobby
from mysterium_service.chat.panels import event as event_panels
from mysterium_service.pace.calendar import DAY, HOUR
from mysterium_service.pipeline import sweep
from mysterium_service.store import deadlines, schema
from mysterium_service.teams import course
from tests.harness.bench import Bench
from tests.harness.party import Party, find
from tests.teams.company import event_of, sign_up


@pytest.fixture
def bench(database):
    """Unlike the usual one, it may end with commands set aside."""
    bench = Bench(database)
    yield bench
    assert not without_deadline(bench)


def broken(*_, **__):
    raise ZeroDivisionError


def without_deadline(bench):
    with bench.database.read() as db:
        return deadlines.missing(db, 99)


def in_the_hourglass(bench):
    party = Party(bench.person(name) for name in ("Ann", "Bob")).begin()
    party.send_visions()
    return party


def test_a_panel_that_raises_for_an_onlooker_costs_the_game_nothing(bench, monkeypatch):
    in_the_hourglass(bench)
    before = bench.table()
    with monkeypatch.context() as patch:
        patch.setattr(hourglass, "hourglass", broken)
        assert "Sorry" in bench.person("Zed").type("status")
    assert bench.table() == before

    bench.wait(100 * DAY)
    assert not bench.table().open


def test_a_game_whose_panels_raise_at_its_deadline_is_paused_and_told(bench, monkeypatch):
    party = in_the_hourglass(bench)
    with monkeypatch.context() as patch:
        patch.setattr(hourglass, "hourglass", broken)
        bench.wait(HOUR)

    assert find(party.ghost.group, "the clock is paused")
    party.ghost.type("resume")
    bench.wait(100)
    assert bench.table().game.hour == 2


def test_a_deadline_that_keeps_failing_is_apologised_for_once(bench, monkeypatch):
    party = in_the_hourglass(bench)
    monkeypatch.setattr(ending, "ending", broken)
    party.ghost.type("pause")
    bench.wait(30 * DAY + 5 * HOUR)

    assert len(bench.set_aside()) > 5
    assert sum("Sorry" in message.text for message in party.ghost.group()) <= 1


def test_an_event_ends_though_one_of_its_tables_cannot_be_read(bench):
    olga, _ = sign_up(bench, 10)
    bench.wait(10 * 60 + 5)
    with bench.database.write() as db:
        db.execute(schema.games.update().values(state="{"))
    bench.wait(30)
    assert not event_of(bench).unopened

    bench.wait(HOUR)
    assert find(olga.group, "The results")


def test_a_lobby_whose_closing_fails_closes_later(bench, monkeypatch):
    bench.person("Ann").type("new")
    with monkeypatch.context() as patch:
        patch.setattr("mysterium_service.tables.flow.close", broken)
        patch.setattr(lobby, "lobby", broken)
        bench.wait(2 * HOUR)
    assert bench.table().open

    bench.wait(HOUR)
    assert not bench.table().open


@pytest.mark.parametrize("failing", [(course, "on_ring"), (event_panels, "changes")])
@pytest.mark.parametrize("minute", [0, 15])
def test_an_event_whose_deadline_fails_goes_on_once_mended(bench, monkeypatch, failing, minute):
    olga, _ = sign_up(bench, 4)
    bench.wait(minute * 60)
    with monkeypatch.context() as patch:
        patch.setattr(*failing, broken)
        bench.wait(11 * 60)
    assert bench.set_aside()

    bench.wait(2 * HOUR)
    assert find(olga.group, "The results")


def test_a_game_that_cannot_be_read_is_tried_ever_more_seldom_and_goes_on(bench):
    in_the_hourglass(bench)
    with bench.database.write() as db:
        state = db.scalar(schema.games.select().with_only_columns(schema.games.c.state))
        db.execute(schema.games.update().values(state="{"))
    bench.wait(5 * HOUR)
    assert 5 < len(bench.set_aside()) < 12

    with bench.database.write() as db:
        db.execute(schema.games.update().values(state=state))
    bench.wait(2 * HOUR)
    assert bench.table().game.hour > 1


def test_deadlines_that_an_earlier_release_lost_come_back(bench):
    Party(bench.person(name, "pub") for name in ("Eve", "Fay")).begin()
    olga, _ = sign_up(bench, 4)
    with bench.database.write() as db:
        db.execute(schema.deadlines.delete())
    assert len(without_deadline(bench)) == 2

    sweep.prune(bench.database, bench.now, keep_days=90)
    bench.settle()
    bench.wait(100 * DAY)
    assert not bench.table("pub").open
    assert find(olga.group, "The results")
