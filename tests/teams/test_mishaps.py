"""Things that cross, stall or go missing while an event runs."""

import pytest

from mysterium_adapters.adapter import CutOffError
from mysterium_service.chat.parser import parse
from mysterium_service.pace.calendar import DAY, HOUR, MINUTE
from mysterium_service.pipeline import sweep
from tests.harness.party import find
from tests.teams.company import (
    event_of,
    finish,
    party_in,
    play,
    posted,
    posts,
    seat_of,
    sign_up,
    tables_of,
    threads,
)


def refuse(bench, monkeypatch, address):
    """Returns the letters that it has refused. It relents after 50, so that a loop ends."""
    refused = []

    def refusing(send):
        async def attempt(letter, *ref):
            if letter.place.address == address and len(refused) < 50:
                refused.append(letter)
                raise CutOffError
            return await send(letter, *ref)

        return attempt

    for name in ("post", "edit"):
        monkeypatch.setattr(bench.account, name, refusing(getattr(bench.account, name)))
    return refused


@pytest.fixture
def two_tables(bench):
    """The first has finished, and the second has a free seat."""
    olga, _ = sign_up(bench, 10)
    bench.wait(615)
    party_in(bench, threads(bench)[1]).psychics[0].type("leave")
    return olga, finish(bench, threads(bench)[0])


def test_a_closed_event_stops_posting_to_a_channel_that_refuses_it(bench, monkeypatch):
    olga, _ = sign_up(bench, 5)
    bench.wait(605)
    refused = refuse(bench, monkeypatch, "club")
    olga.type("event end")
    bench.wait(5)

    assert event_of(bench) is None
    assert 0 < len(refused) < 10


def test_someone_who_takes_no_direct_messages_is_not_made_the_ghost(bench, monkeypatch):
    _, crowd = sign_up(bench, 5, "in 2d")
    crowd[0].type("event ghost")
    refuse(bench, monkeypatch, crowd[0].handle)
    bench.wait(2 * DAY + 5)

    assert party_in(bench, threads(bench)[0]).ghost.name != crowd[0].name


@pytest.mark.parametrize("stopped_by", ["a pause", "an outage"])
def test_an_hour_that_begins_while_the_clocks_stand_gets_its_full_time(bench, stopped_by):
    olga, _ = sign_up(bench, 5, "in 10m 3d")
    bench.wait(605)
    (thread,) = threads(bench)
    party = party_in(bench, thread)
    last = party.psychics[0]
    play(bench, [party.ghost, *party.psychics[1:]])
    last.type("guess 1")
    if stopped_by == "a pause":
        olga.type("event pause")
        bench.wait(3 * DAY)
        last.type("ready")
        olga.type("event resume")
    else:
        bench.submit(last.incoming(parse("ready")))
        bench.outage(3 * DAY)
    bench.wait(5 * HOUR)

    table = bench.table(thread)
    assert (table.game.hour, table.game.phase) == (2, "visions")


@pytest.mark.parametrize(("late", "begun"), [(50 * MINUTE, True), (36 * HOUR, False)])
def test_a_start_that_an_outage_has_long_passed_is_given_up(bench, late, begun):
    sign_up(bench, 5)
    bench.outage(10 * MINUTE + late)
    bench.wait(5)

    assert bool(posts(bench, "has begun")) == begun
    assert bool(posts(bench, "I was away at the start")) != begun


@pytest.mark.parametrize("change", ["event end", "event start in 5d", "event remove P0"])
def test_a_reminder_that_waits_for_the_morning_is_dropped_with_its_reason(bench, change):
    olga, (ann,) = sign_up(bench, 1, "wednesday 06:00")
    ann.type("settings quiet 22-8", private=True)
    bench.wait(event_of(bench).starts_at - bench.now - DAY + HOUR)
    olga.type(change)
    bench.wait(5 * HOUR)

    assert not posts(bench, "Will you play", ann.handle)


def test_a_latecomer_who_leaves_at_once_stays_gone_until_they_ask_again(bench, two_tables):
    lee = bench.person("Lee")
    for _ in range(2):
        assert "a seat at table 2" in lee.type("event join")
        lee.type("leave")
    bench.wait(MINUTE)

    assert not seat_of(bench, lee)
    assert not event_of(bench).waiting


def test_whoever_is_removed_gets_no_seat_by_any_way(bench, two_tables):
    olga, (ghost, rude, *_) = two_tables
    rude.type("event join")
    olga.type(f"event table 2 remove {rude.name}")
    ghost.type("again")
    assert not seat_of(bench, rude)
    party_in(bench, threads(bench)[0]).psychics[0].type("leave")

    there = bench.person(rude.name, threads(bench)[0])
    assert "removed" in there.tap(find(there.group, button="Take"), "Take")


def test_finding_a_seat_while_ones_table_plays_again_gives_one_seat(bench, two_tables):
    _, (ghost, restless, *_) = two_tables
    bench.submit(restless.incoming(parse("event join")))
    bench.submit(ghost.incoming(parse("again")))
    bench.settle()

    assert [len(table.present) for table in tables_of(bench)] == [4, 5]


def test_a_deserted_table_does_not_hold_back_the_results(bench, two_tables):
    start = event_of(bench).starts_at
    bench.wait(45 * MINUTE)

    assert posted(bench, "🏆").at - start < 20 * MINUTE
    assert not bench.table(threads(bench)[1]).open
    assert not posts(bench, "30 days", threads(bench)[1])


@pytest.mark.parametrize(("name", "words"), [("Olga", "event pause"), ("Lee", "event join")])
def test_an_idle_event_waits_for_a_pause_and_for_a_latecomer(bench, name, words):
    sign_up(bench, 5)
    bench.wait(605)
    finish(bench, threads(bench)[0])
    bench.wait(31)
    bench.person(name).type(words)
    bench.wait(6 * MINUTE)

    assert event_of(bench)
    assert bool(seat_of(bench, bench.person(name))) == (name == "Lee")


def test_neither_leaving_nor_taking_over_a_bots_guess_counts_as_play(bench):
    sign_up(bench, 5)
    bench.wait(605)
    (thread,) = threads(bench)
    party = party_in(bench, thread)
    party.psychics[0].type("leave")
    play(bench, [party.ghost])
    lee = bench.person("Lee")
    lee.type("event join")
    play(bench, [lee, *party.psychics[1:]])

    assert sorted(tally.guesses for tally in bench.table(thread).tallies) == [0, 0, 1, 1, 1]


def test_a_finished_table_outlasts_the_shortest_keeping_while_its_event_runs(bench):
    sign_up(bench, 10, "in 10m 5d")
    bench.wait(615)
    ghost, *_ = finish(bench, threads(bench)[0])
    bench.wait(5 * HOUR)
    sweep.prune(bench.database, bench.now, keep_days=0)

    assert "a seat at table 1" in ghost.type("again")


def test_three_latecomers_to_a_week_get_their_table_in_ten_minutes(bench):
    sign_up(bench, 5, "in 10m 5d")
    bench.wait(605 + 6 * MINUTE)
    for name in "ABC":
        bench.person(name).type("event join")
    bench.wait(10 * MINUTE)

    assert len(threads(bench)) == 2


def test_the_channel_can_have_a_game_of_its_own_during_a_week(bench):
    _, (ann, bob, *_) = sign_up(bench, 5, "in 10m 5d")
    bench.wait(605)
    ann.type("new")
    bob.type("join")
    assert len(bench.table().people) == 2
    ann.type("end")

    assert (bench.table().open, bench.table(threads(bench)[0]).open) == (False, True)


def test_an_organiser_who_plays_has_one_voice_at_her_table(bench):
    olga, _ = sign_up(bench, 4)
    olga.type("event join")
    bench.wait(605)
    olga.type("end")

    assert posted(bench, "2 more players", threads(bench)[0])
    assert "event table 1 remove" in olga.type("event remove P1")
