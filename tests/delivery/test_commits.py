"""On SQLite, the writes that wait together are committed together."""

import sqlite3
import threading
from contextlib import closing

import pytest
from sqlalchemy import event, exc

from mysterium_adapters.commits import SharedCommits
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


def test_a_reader_gives_way_to_a_write_but_not_for_long(database):
    commits, inside, go = SharedCommits(database), threading.Event(), threading.Event()
    outcome = commits.submit(beat("a", lambda: (inside.set(), go.wait(30))))
    inside.wait(30)

    commits.give_way()

    assert not outcome.done()
    go.set()
    assert outcome.result(30) == "a"
