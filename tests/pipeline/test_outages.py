"""An outage is one row, and each table has its time back when it is next loaded."""

import pytest
from sqlalchemy import func, select

from mysterium_service.pace.calendar import DAY, HOUR
from mysterium_service.pipeline import presence, submit, sweep
from mysterium_service.store import games, leases, schema
from mysterium_service.tables.signals import Outage
from mysterium_workers.jobs import Jobs
from tests.harness.bench import Bench
from tests.harness.memory import ACCOUNT
from tests.harness.party import Party


def start(bench, chat="club", options="days"):
    party = Party(bench.person(f"{name}{chat}", chat) for name in ("Ann", "Bob")).begin(options)
    party.send_visions()
    return party


def rows(bench):
    with bench.database.read() as db:
        tables = schema.metadata.sorted_tables
        return {table.name: db.scalar(select(func.count()).select_from(table)) for table in tables}


def stored(bench, chat="club"):
    with bench.database.read() as db:
        return games.get(db, bench.table(chat).id)


def come_back(bench, after):
    bench.wait(0)
    bench.now += after
    with bench.database.write() as db:
        leases.beat(db, leases.WORKERS, bench.now)
        presence.in_touch(db, ACCOUNT, bench.now)


def notices(party):
    return [message.text for message in party.ghost.group() if "I was away" in message.text]


def test_an_outage_writes_one_row_and_touches_no_game(bench):
    for chat in "ab":
        start(bench, chat)
    bench.wait(0)
    before, table = rows(bench), stored(bench, "a")

    bench.outage(600)

    assert rows(bench) == before | {"outages": 1}
    assert stored(bench, "a") == table


@pytest.mark.parametrize("loaded_by", ["a command", "its deadline"])
def test_several_outages_are_given_back_once_and_told_once(bench, loaded_by):
    party = start(bench)
    countdown = stored(bench).countdown
    for seconds in (600, 1200):
        bench.outage(seconds)
    assert bench.table().countdown.due == countdown.due + 1800  # as a reader sees it

    if loaded_by == "its deadline":
        bench.wait(countdown.next_nudge - bench.now)
    for _ in range(2 * (loaded_by == "a command")):
        party.ghost.type("help")

    assert stored(bench).countdown.due == bench.table().countdown.due == countdown.due + 1800
    (notice,) = notices(party)
    assert "30 min" in notice


def test_a_game_that_began_after_an_outage_gets_nothing_for_it(bench):
    bench.outage(-HOUR)
    bench.outage(HOUR)
    party = start(bench, options="")
    party.ghost.type("help")

    assert stored(bench).countdown.due == bench.now + 60
    assert not notices(party)


def test_a_pause_right_after_an_outage_keeps_what_was_left_before_it(bench):
    party = start(bench, options="")
    bench.wait(20)
    come_back(bench, 600)
    party.ghost.type("pause")

    assert stored(bench).countdown.left == 40


@pytest.mark.parametrize("away", [30, 600])
@pytest.mark.parametrize("waiting", [["pause"], ["pause", "resume"]])
def test_a_pause_that_is_applied_before_an_outage_is_known_loses_nothing(bench, away, waiting):
    party = start(bench, options="")
    bench.wait(20)
    bench.now += away
    for command in waiting:
        party.ghost.type(command)
    with bench.database.write() as db:
        leases.beat(db, leases.WORKERS, bench.now)
        presence.in_touch(db, ACCOUNT, bench.now)
    party.ghost.type("resume")
    bench.outage(100)

    assert bench.table().countdown.due == bench.now + 40


def test_a_backlog_rings_a_little_at_a_time_and_holds_up_no_fresh_deadline(bench, monkeypatch):
    monkeypatch.setattr(sweep, "_BACKLOG", 2)
    old = [bench.table(chat).id for chat in "abc" if start(bench, chat) and not bench.wait(1)]
    come_back(bench, 3 * DAY)
    start(bench, "new", "")
    bench.now = bench.table("new").countdown.next_nudge
    with bench.database.write() as db:
        leases.beat(db, ACCOUNT, bench.now)

    handed = {each.subject: each.due for each in sweep.sweep(bench.database, bench.now).deadlines}

    assert handed.keys() == {bench.table("new").id, *old[::2]}  # the first, and the last
    assert sorted(handed[game] - bench.now for game in old[::2]) == [0, 0.5]


def test_an_outage_that_an_earlier_release_journalled_is_given_back_too(bench):
    start(bench)
    table, began = stored(bench), bench.now
    bench.wait(0)
    bench.now += HOUR
    with bench.database.write() as db:
        submit.signal(db, table.place, Outage(table.id, began, bench.now, bench.now), bench.now)
        leases.beat(db, ACCOUNT, bench.now)

    bench.outage(60)

    assert bench.table().countdown.due == table.countdown.due + HOUR + 60


def test_a_game_that_cannot_be_read_still_apologises_after_an_outage(database):
    bench = Bench(database)
    party = start(bench)
    bench.outage(60)
    with database.write() as db:
        db.execute(schema.games.update().values(state="{"))

    assert "Sorry" in party.ghost.type("status")


def test_a_worker_with_a_backlog_beats_though_its_sweep_is_far_back_in_the_queue(bench):
    jobs = Jobs(bench.database, "unix:///unused", lambda: bench.now, print)
    for _ in range(10):
        bench.now += presence.BEAT
        jobs.apply(0)

    with bench.database.read() as db:
        assert presence.workers_alive(db, bench.now)
