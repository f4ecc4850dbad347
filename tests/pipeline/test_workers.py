"""Real Celery workers on a real Redis."""

import sys
import time
from pathlib import Path

import pytest

from mysterium_service.chat.commands import Command, Verb
from mysterium_service.store import journal
from tests.harness.bench import Bench
from tests.harness.service import Service
from tests.standins.viewer import until


@pytest.fixture
def settings(database_url, redis):
    return {"MYSTERIUM_DATABASE_URL": database_url, "MYSTERIUM_REDIS_URL": redis.url}


def journal_and_wait(database, *verbs):
    """Nothing is queued, so only a worker's sweep can find them."""
    bench = Bench(database, now=time.time() - 10)
    for verb in verbs:
        bench.submit(bench.person("Ann").incoming(Command(verb)))

    def applied():
        with database.read() as db:
            return journal.oldest_pending(db) is None

    until(applied, 90)
    return bench


def test_a_worker_outlives_redis_and_finds_what_was_lost(tmp_path, database, redis, settings):
    with Service(tmp_path, **settings) as service:
        worker = service.spawn("worker")
        journal_and_wait(database, Verb.NEW)
        redis.kill()
        redis.start()

        assert len(journal_and_wait(database, Verb.ADDBOT).table().players) == 2
        assert service.stop(worker) == 0


def test_a_command_that_kills_its_worker_is_set_aside(tmp_path, database, settings):
    with Service(tmp_path, sys.executable, **settings) as service:
        service.spawn(Path(__file__).with_name("poisoned_worker.py"))
        bench = journal_and_wait(database, Verb.NEW, Verb.ADDBOT, Verb.GHOST)

    assert bench.set_aside() == ["it stopped its worker"]
    assert bench.table().volunteer is not None
