from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import exc, select

from mysterium_service.chat.commands import Command, Verb
from mysterium_service.pipeline import requests, saving
from mysterium_service.store import journal, schema
from mysterium_service.tables import decide
from mysterium_service.tables.signals import BotsTurn, Ring, Shown
from tests.harness.bench import Bench
from tests.harness.party import Party, find


@pytest.fixture
def bench(database):
    """Unlike the usual one, it may end with commands set aside."""
    return Bench(database)


def broken(*_):
    raise ZeroDivisionError


def fail_on(patch, sort):
    react = decide.react

    def failing(table, signal, world):
        return broken() if isinstance(signal, sort) else react(table, signal, world)

    patch.setattr(decide, "react", failing)


def test_a_redelivery_does_nothing_before_or_after_it_is_applied(bench):
    ann = bench.person("Ann")
    ann.type("new")
    command = ann.incoming(Command(Verb.ADDBOT))

    assert bench.submit(command)
    assert not bench.submit(command)
    bench.settle()
    assert not bench.submit(command)
    assert len(bench.table().players) == 2


def test_rival_workers_apply_each_command_once_and_in_order(bench):
    ann = bench.person("Ann")
    ann.type("new")
    for verb in [Verb.ADDBOT, Verb.DROPBOT] * 20 + [Verb.ADDBOT]:
        (stream,) = bench.submit(ann.incoming(Command(verb), tapped=True))

    with ThreadPoolExecutor(4) as workers:
        counts = workers.map(lambda _: len(list(bench.applier.drain(stream))), range(4))
    bench.settle()

    assert sum(counts) == 41
    assert len(set(ann.answers()[::2])) == len(set(ann.answers()[1::2])) == 1
    assert len(bench.table().players) == 2


def test_a_database_fault_leaves_the_command_pending_and_unanswered(bench, monkeypatch):
    ann = bench.person("Ann")
    ann.type("new")
    (stream,) = bench.submit(ann.incoming(Command(Verb.ADDBOT), tapped=True))

    def disk_full(*_):
        raise exc.OperationalError("", {}, OSError())

    with monkeypatch.context() as patch:
        patch.setattr(saving, "save", disk_full)
        for _ in range(5):
            with pytest.raises(exc.OperationalError):
                list(bench.applier.drain(stream))
    bench.settle()

    assert len(ann.answers()) == 1
    assert len(bench.table().players) == 2
    assert not bench.set_aside()


def test_a_command_that_raises_is_set_aside_and_can_be_retried(bench, monkeypatch):
    ann = bench.person("Ann")
    ann.type("new")
    with monkeypatch.context() as patch:
        patch.setitem(requests.HANDLERS, Verb.ADDBOT, broken)
        bench.submit(ann.incoming(Command(Verb.ADDBOT)))
        bench.person("Bob").type("join")

    assert "Sorry" in ann.answers()[-1]
    assert bench.set_aside() == ["ZeroDivisionError"]
    assert len(bench.table().players) == 2

    with bench.database.write() as db:
        assert journal.retry(db, journal.aside(db)[0].id)
    bench.settle()
    assert len(bench.table().players) == 3
    assert not bench.set_aside()


def test_a_deadline_that_raises_pauses_its_game_once(bench, monkeypatch):
    friends = Party(bench.person(name) for name in ("Ann", "Bob")).begin()
    with monkeypatch.context() as patch:
        fail_on(patch, Ring)
        bench.wait(3600)

    assert find(friends.ghost.group, "the clock is paused")
    assert bench.table().paused
    assert len(bench.set_aside()) == 1
    friends.ghost.type("resume")
    assert "You win!" in friends.win().text


def test_a_game_that_cannot_be_read_stops_no_other(bench):
    bench.person("Ann").type("new")
    with bench.database.write() as db:
        db.execute(schema.games.update().values(state="{"))

    bench.person("Bob").type("join")
    bench.wait(86_400)
    bench.person("Cy", "elsewhere").type("new")

    assert set(bench.set_aside()) == {"ValidationError"}
    assert "Sorry" in bench.person("Bob").answers()[0]
    assert bench.table("elsewhere").open


def test_nothing_typed_stays_in_the_journal(bench):
    bench.person("Ann").type("new something-private")

    with bench.database.read() as db:
        kept = db.execute(select(schema.journal.c.body, schema.journal.c.person_id)).all()
    assert kept == [(None, None)]


@pytest.mark.parametrize("signal", [Shown, BotsTurn])
def test_resume_takes_up_the_work_of_a_signal_that_was_set_aside(bench, monkeypatch, signal):
    ann = bench.person("Ann")
    for command in ("new", "addbot", "addbot", "addbot"):
        ann.type(command)
    with monkeypatch.context() as patch:
        fail_on(patch, signal)
        ann.type("begin")
    assert bench.table().paused

    ann.type("resume")
    assert bench.table().turned


def test_what_onlookers_ask_for_waits_behind_the_game_and_then_lapses(bench):
    friends = Party(bench.person(name) for name in ("Ann", "Bob")).begin()
    pest, seen = bench.person("Pest"), len(friends.ghost.group())

    def pester():
        for _ in range(5):
            (stream,) = bench.submit(pest.incoming(Command(Verb.RULES)))
        return stream

    pester()
    bench.submit(friends.ghost.incoming(Command(Verb.VISION, ("red", "1")), private=True))
    bench.settle()
    assert ["a vision for" in m.text for m in pest.group()[seen:]] == [True] + [False] * 5

    list(bench.applier.drain(pester()))
    bench.now += 61
    bench.settle()
    assert len(pest.group()) == seen + 6
