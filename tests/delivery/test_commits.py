"""On SQLite, the writes that wait together are committed together."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest
from sqlalchemy import event, exc

from mysterium_adapters.commits import SharedCommits
from mysterium_adapters.hub import DatabaseThreads
from mysterium_service.store import leases
from mysterium_service.store.database import Database


@pytest.fixture
def database(database):
    if not database.is_sqlite:
        pytest.skip("PostgreSQL's writes go side by side")
    return database


def beat(name, then=lambda: None):
    def work(db):
        leases.beat(db, name, 1)
        then()
        return name

    return work


def test_waiting_writes_share_a_commit_and_one_that_raises_is_undone_alone(database):
    commits, counted = SharedCommits(database), []
    event.listen(database.engine, "commit", counted.append)
    inside, go = threading.Event(), threading.Event()
    commits.submit(beat("first", lambda: (inside.set(), go.wait(30))))
    inside.wait(30)
    works = beat("a"), beat("b", lambda: 1 / 0), beat("cancelled"), beat("c")
    a, b, cancelled, c = map(commits.submit, works)
    cancelled.cancel()
    go.set()

    assert (a.result(30), c.result(30), type(b.exception(30))) == ("a", "c", ZeroDivisionError)
    assert len(counted) == 2
    with database.read() as db:
        assert set(leases.ends(db)) == {"first", "a", "c"}


def test_nothing_is_acknowledged_if_the_commit_fails(database):
    def refuse(_):
        raise OSError("the disk is gone")

    event.listen(database.engine, "commit", refuse)

    assert isinstance(SharedCommits(database).submit(beat("a")).exception(30), OSError)


def test_all_who_wait_hear_that_the_lock_cannot_be_had(database):
    url = database.engine.url
    with closing(sqlite3.connect(url.database)) as rival, closing(Database(str(url), 0)) as ours:
        rival.execute("BEGIN IMMEDIATE")
        outcomes = [*map(SharedCommits(ours).submit, map(beat, "abc"))]

        assert all(isinstance(each.exception(30), exc.OperationalError) for each in outcomes)


@pytest.mark.parametrize(("courtesy", "outlasts"), [(30, True), (0.01, False)])
def test_a_reader_gives_way_to_a_write_but_not_for_long(database, monkeypatch, courtesy, outlasts):
    monkeypatch.setattr("mysterium_adapters.commits._COURTESY", courtesy)
    commits, inside, go = SharedCommits(database), threading.Event(), threading.Event()
    outcome = commits.submit(beat("a", lambda: (inside.set(), go.wait(30))))
    inside.wait(30)
    (reader := threading.Thread(target=commits.give_way)).start()

    reader.join(0.1 if outlasts else 20)

    assert reader.is_alive() is outlasts
    go.set()
    reader.join(20)
    assert (reader.is_alive(), outcome.result(30)) == (False, "a")


def test_a_worker_that_is_called_before_the_commit_still_finds_the_work(database):
    called, found = threading.Event(), []

    def worker(_stream):
        called.set()
        with closing(Database(str(database.engine.url))) as its_own, its_own.write() as db:
            found.extend(leases.ends(db))

    event.listen(database.engine, "commit", lambda _: found.append(called.wait(30)))
    asyncio.run(DatabaseThreads(database, 1, worker).submit(lambda db: [beat("a")(db)]))

    assert found == [True, "a"]
