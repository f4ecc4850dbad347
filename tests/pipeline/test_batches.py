"""Commands of several streams share a commit, and a failure stays with its own."""

import pytest
from sqlalchemy import event, select

from mysterium_service.chat.commands import Command, Verb
from mysterium_service.pipeline import requests
from mysterium_service.pipeline.apply import STRIKES
from mysterium_service.store import journal, leases, places, schema
from mysterium_workers.jobs import Jobs
from tests.harness.bench import Bench

CHATS = ("a", "b", "c")


@pytest.fixture
def bench(database):
    return Bench(database)


@pytest.fixture
def worker(bench):
    queue = []
    jobs = Jobs(bench.database, "unix:///unused", lambda: bench.now, lambda *s: queue.append(s))

    def run(streams):
        """Returns each task's streams."""
        queue[:] = [tuple(streams)]
        for task in queue:
            jobs.apply(*task)
        return queue

    run.strike = jobs.strike
    return run


def submit(bench, chat, verb=Verb.NEW):
    return bench.submit(bench.person(f"Ann{chat}", chat).incoming(Command(verb)))[0]


def test_several_streams_take_one_commit(bench, worker):
    streams, commits = [submit(bench, chat) for chat in CHATS], []
    event.listen(bench.database.engine, "commit", commits.append)

    worker(streams)

    assert len(commits) == 1
    assert all(bench.table(chat).open for chat in CHATS)


@pytest.mark.parametrize("long", [False, True])
def test_a_stream_keeps_its_order_and_only_a_long_one_is_queued_again(bench, worker, long):
    streams = [submit(bench, chat) for chat in CHATS]
    for verb in (Verb.ADDBOT, Verb.DROPBOT) * (16 if long else 1) + (Verb.ADDBOT,):
        submit(bench, "b", verb)

    assert worker(streams)[1:] == [(streams[1],)] * long
    assert [len(bench.table(chat).players) for chat in CHATS] == [1, 2, 1]


def test_a_command_sees_the_settings_that_an_earlier_one_in_its_commit_has_made(bench, worker):
    hard = bench.person("Ann", "b").incoming(Command(Verb.SETTINGS, ("difficulty", "hard")))
    bench.submit(hard)

    worker([submit(bench, chat) for chat in CHATS])

    assert bench.table("b").options.difficulty == "hard"


def test_a_command_that_raises_takes_no_other_with_it(bench, worker, monkeypatch):
    monkeypatch.setitem(requests.HANDLERS, Verb.STATS, lambda _: 1 / 0)
    streams = [submit(bench, "a"), submit(bench, "b", Verb.STATS), submit(bench, "c")]

    worker(streams)

    assert bench.set_aside() == ["ZeroDivisionError"]
    assert all(bench.table(chat).open for chat in "ac")
    with bench.database.read() as db:
        assert journal.oldest_pending(db) is None


def test_after_a_workers_death_each_of_its_commands_goes_alone(bench, worker):
    streams = [submit(bench, chat) for chat in CHATS]
    worker.strike(*streams)

    assert worker(streams)[1:] == [(stream,) for stream in streams]
    assert all(bench.table(chat).open for chat in CHATS)
    assert not bench.set_aside()


def test_no_command_is_set_aside_for_the_company_that_it_was_queued_in(bench, worker):
    streams = [submit(bench, chat) for chat in CHATS]
    for _ in range(STRIKES):
        worker.strike(*streams)

    worker(streams)

    assert all(bench.table(chat).open for chat in CHATS)


def test_a_later_command_that_raises_leaves_the_earlier_ones_applied_once(
    bench, worker, monkeypatch
):
    monkeypatch.setitem(requests.HANDLERS, Verb.STATS, lambda _: 1 / 0)
    streams = [submit(bench, chat) for chat in CHATS]
    for verb in (Verb.ADDBOT, Verb.STATS, Verb.ADDBOT):
        submit(bench, "b", verb)

    worker(streams)

    assert bench.set_aside() == ["ZeroDivisionError"]
    assert [len(bench.table(chat).players) for chat in CHATS] == [1, 3, 1]


def test_a_stream_that_another_worker_holds_keeps_no_other_waiting(bench):
    if bench.database.is_sqlite:
        pytest.skip("SQLite has one lock for all")
    streams = [submit(bench, chat) for chat in CHATS]

    with bench.database.write() as other:
        places.lock(other, streams[1])
        applied, alone = bench.applier.together(streams)

    assert ([each.wake.stream for each in applied], alone) == (streams[::2], [streams[1]])


def test_what_a_sweep_queues_cannot_all_go_to_one_frozen_worker_of_two(bench):
    queue = []
    jobs = Jobs(bench.database, "unix:///unused", lambda: bench.now, lambda *s: queue.append(s))
    submit(bench, "a")
    bench.now += 60

    jobs.sweep()
    for task in queue[1::2]:  # Redis deals them in turn, and this worker has just had the sweep.
        jobs.apply(*task)

    assert bench.table("a").open


@pytest.mark.parametrize(("after", "rings"), [(-1, 1), (1, 2)])
def test_only_a_deadline_that_is_late_rings_twice(bench, after, rings):
    bench.person("Ann").type("new")
    with bench.database.write() as db:
        bench.now = db.scalar(select(schema.deadlines.c.due)) + after
        leases.beat(db, bench.account.name, bench.now)

    assert len(Jobs(bench.database, "unix:///unused", lambda: bench.now, print).sweep()) == rings
