"""The load benchmark's own parts, which CI would otherwise never run."""

import asyncio
from dataclasses import replace
from uuid import uuid4

import pytest

from benchmarks.load import script, tables
from benchmarks.load.figures import QUICK
from benchmarks.load.rig import ACCOUNT, sender
from benchmarks.load.search import most_held
from mysterium_service.chat.commands import Verb
from mysterium_service.chat.panel import REPLY
from mysterium_service.pipeline import submit
from mysterium_service.store import games
from mysterium_service.store.decks import Decks
from tests.harness.bench import take_replies


@pytest.mark.parametrize(
    ("most", "halvings", "found"),
    [(1000, 0, 948), (300, 0, 300), (360, 1, 350), (200, 0, 169), (299, 0, 225), (0, 1, None)],
)
def test_a_search_ends_on_a_failure_in_either_direction(most, halvings, found):
    async def trial(load):
        return {"load": load} if load <= most else None

    held = asyncio.run(most_held(trial, 300, replace(QUICK, halvings=halvings)))
    assert (held and held["load"]) == found


@pytest.mark.parametrize("size", [(3, 1), (2, 2), (2, 0)])
def test_the_service_takes_every_planned_tap_into_the_next_game(bench, size):
    with bench.database.write() as db:
        table, party = tables.mixed_lobby(db, "chat", tables.SIZES.index(size))
        table, taps = script.plan(table, party, played=0.5)
        tables.store(db, Decks(bench.database), table)

    def play(taps):
        for tap in taps:
            handle = party[tap.person].handle
            where = handle if tap.private else "chat", tap.private
            incoming = submit.Incoming(
                uuid4().hex, sender(handle), *where, tap.command, tapped=True
            )
            with bench.database.write() as db:
                (stream,) = submit.request(db, ACCOUNT, incoming, bench.now)
            list(bench.applier.drain(stream))
            with bench.database.write() as db:
                (answer,) = map(REPLY.validate_json, take_replies(db, ACCOUNT, bench.now))
            assert not answer.refused, (tap, answer.text)
        with bench.database.read() as db:
            return games.current_at(db, table.place)

    assert table.game.hour > 1
    lobby = play(taps)
    assert (taps[-1].command.verb, lobby.game) == (Verb.AGAIN, None)
    dealt = play(script.plan(lobby, party)[1])
    assert (len(dealt.people), dealt.game.setup.players) == (size[0], sum(size))
