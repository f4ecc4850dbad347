"""Boards read their table again whenever a worker names its stream."""

import pytest
from redis.client import Pipeline

from mysterium_service.chat.commands import Command, Verb
from mysterium_service.pipeline import requests, saving
from mysterium_service.pipeline.protocol import WAKE
from mysterium_workers.jobs import Jobs
from tests.harness.bench import Bench
from tests.harness.memory import ACCOUNT


def broken(*_):
    raise ZeroDivisionError


@pytest.mark.parametrize("failing", ["nothing", "the command", "the apology too"])
def test_each_entry_is_published_once_whatever_became_of_it(database, monkeypatch, failing):
    bench, published = Bench(database), []
    monkeypatch.setattr(Pipeline, "publish", lambda _, __, wake: published.append(wake))
    ann = bench.person("Ann")
    ann.type("new")
    if failing != "nothing":
        monkeypatch.setitem(requests.HANDLERS, Verb.JOIN, broken)
    if failing == "the apology too":
        monkeypatch.setattr(saving, "reply", broken)
    # Ann is in already, so this changes nothing and leaves nothing to deliver.
    for _ in range(2):
        (stream,) = bench.submit(ann.incoming(Command(Verb.JOIN), tapped=True, board=True))

    Jobs(database, "unix:///unused", lambda: bench.now, print).apply(stream)

    wakes = list(map(WAKE.validate_json, published))
    assert [(wake.account, wake.stream) for wake in wakes] == [(ACCOUNT, stream)] * 2
    assert len(bench.set_aside()) == (0 if failing == "nothing" else 2)


@pytest.mark.parametrize("streams", [(1,), (1, 2)])
def test_a_task_that_finds_nothing_says_so(bench, monkeypatch, streams):
    published = []
    monkeypatch.setattr(Pipeline, "publish", lambda _, __, wake: published.append(wake))
    bench.person("Ann").type("help")

    Jobs(bench.database, "unix:///unused", lambda: bench.now, print).apply(*streams)

    assert [WAKE.validate_json(wake).stream for wake in published] == [1]
