"""Team events, on a simulated clock."""

from itertools import pairwise
from random import Random

import pytest

from mysterium_service.pipeline import presence
from mysterium_service.store import games, leases
from mysterium_service.teams import planning, ranking
from mysterium_service.teams.event import Score
from tests.harness.memory import ACCOUNT
from tests.harness.party import find
from tests.teams.company import event_of, party_in, posted, sign_up, threads


@pytest.mark.parametrize("count", range(1, 101))
def test_tables_are_balanced_and_led_by_those_who_offered(count):
    tables = planning.seat(dict.fromkeys(range(count), 0), (0, 1, 2), Random(count))

    sizes = [len(table) for table in tables]
    assert sorted(person for table in tables for person in table) == list(range(count))
    assert max(sizes) - min(sizes) <= 1
    assert max(sizes) <= 7
    assert count % 5 or set(sizes) == {5}
    assert sum(table[0] < 3 for table in tables) == min(3, len(tables), count)


def test_a_win_ranks_first_then_the_share_found_then_fewer_hours():
    scores = [
        Score(hour=7, found=11, cards=12),
        Score(hour=4, found=12, cards=12),
        Score(hour=7, found=9, cards=9, won=True),
        Score(hour=5, found=15, cards=15, won=True),
        Score(hour=4, found=9, cards=9),
        Score(),
    ]
    assert ranking.rank(scores) == [(1, 3), (2, 2), (3, 1), (3, 4), (5, 0), (6, 5)]


@pytest.mark.parametrize(
    ("words", "minutes", "length", "difficulty"),
    [
        ("", 10, 45, "easy"),
        ("14:30 1h HARD", 90, 60, "hard"),
        ("medium, 30 min at 2pm", 60, 30, "medium"),
        ("12:00 for 50", 23 * 60, 50, "easy"),
        ("+5m", 5, 45, "easy"),
        ("t1799067600 45m", 60, 45, "easy"),
    ],
)
def test_the_plan_is_read_in_the_organisers_zone(bench, words, minutes, length, difficulty):
    sign_up(bench, 0, words)

    event = event_of(bench)
    assert (event.starts_at - bench.now, event.length) == (minutes * 60, length * 60)
    assert event.options.difficulty == difficulty


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("10m", "from 30 to 180"),
        ("1d", "from 2 to 14 days"),
        ("3w", "from 2 to 14 days"),
        ("25:00", "“25:00”"),
        ("t5", "30 days"),
        ("soon", "a length"),
    ],
)
def test_a_bad_plan_is_explained(bench, words, said):
    assert said in bench.person("Olga").type(f"event {words}")
    assert event_of(bench) is None


def test_tables_open_ten_seconds_apart_from_one_pool(bench):
    _, crowd = sign_up(bench, 15)
    bench.wait(600 + 25)

    opened = [bench.chats[thread][0].at for thread in threads(bench)]
    assert [later - opened[0] for later in opened] == [0, 10, 20]
    records = [bench.record(thread) for thread in threads(bench)]
    assert records[0]["table"] == records[1]["table"] == records[2]["table"]
    assert records[0]["solutions"] != records[1]["solutions"]
    pinged = {n for chat in bench.chats.values() for p in chat for n in p.message.pinged}
    assert pinged == {person.name for person in crowd}


def test_the_close_ranks_the_winner_first(bench):
    sign_up(bench, 10)
    bench.wait(600 + 15)
    unlucky, keen = (party_in(bench, thread) for thread in threads(bench))
    unlucky.win(votes=[2, 2, 2, 2])
    keen.play_hour(right=False)
    keen.play_hour()
    keen.win(hours=4)
    bench.wait(4 * 60)

    results = posted(bench, "🏆").message.text
    assert "🥇 Table 2 · solved in hour 4 · 12 of 12 cards" in results
    assert "🥈 Table 1 · unsolved after hour 3" in results


def test_it_ends_on_time_even_if_nobody_moves(bench):
    sign_up(bench, 10)
    bench.wait(600 + 15)
    start = event_of(bench).starts_at

    versions = []
    while event_of(bench):
        board = posted(bench, "Scoreboard").message.text
        if not versions or versions[-1][1] != board:
            versions.append((bench.now, board))
        bench.wait(5)

    results = posted(bench, "🏆")
    assert results.at <= start + 45 * 60 + 2
    for thread in threads(bench):
        assert not bench.table(thread).open
    assert "nobody played" in results.message.text
    assert not {*"🥇🥈🥉"} & {*results.message.text}
    times = [at for at, _ in versions[1:]]
    assert all(later - earlier >= 30 for earlier, later in pairwise(times))


def test_the_organiser_alone_pauses_extends_and_ends(bench):
    olga, crowd = sign_up(bench, 10)
    olga.type("event start")
    bench.wait(15)
    controls, ends_at = find(olga.group, button="Pause all"), event_of(bench).ends_at
    due = bench.table(threads(bench)[0]).countdown.due

    assert "Only the organiser, Olga" in crowd[0].tap(controls, "Pause all")
    olga.tap(controls, "Add 5")
    olga.tap(controls, "Add 5")
    olga.tap(controls, "Pause all")
    bench.wait(3600)
    olga.type("event resume")
    assert event_of(bench).ends_at == ends_at + 3900
    assert bench.table(threads(bench)[0]).countdown.due == due + 3900

    seen = len(olga.group())
    assert "Only you see this" in olga.tap(controls, "End the event")
    assert (len(olga.group()), event_of(bench).step) == (seen, "playing")
    olga.confirm()
    bench.wait(3)
    assert posted(bench, "🏆")
    for thread in threads(bench):
        assert bench.record(thread)["result"] == "ended"
        assert bench.chats[thread][-1].panel.picture


@pytest.mark.parametrize(("count", "played"), [(0, 0), (1, 1)])
def test_a_poor_turnout(bench, count, played):
    sign_up(bench, count)
    bench.wait(600 + 46 * 60)

    assert event_of(bench) is None
    assert posted(bench, "🏆" if count else "Nobody signed up")
    with bench.database.read() as db:
        assert len(list(games.listing(db))) == played


def test_someone_who_left_finds_their_own_seat(bench):
    olga, _ = sign_up(bench, 5)
    bench.wait(605)
    ghost = bench.person(party_in(bench, threads(bench)[0]).ghost.name)
    ghost.type("leave")

    assert "a seat at table 1" in ghost.tap(find(olga.group, button="Find me"), "Find me")
    assert bench.table(threads(bench)[0]).players[0].present


def test_an_event_gets_back_the_time_of_an_outage(bench):
    sign_up(bench, 5)
    bench.wait(605)
    ends_at = event_of(bench).ends_at
    bench.outage(3600)
    bench.wait(5)

    assert event_of(bench).ends_at == ends_at + 3600
    assert bench.table(threads(bench)[0]).open


@pytest.mark.parametrize(
    ("before", "during"), [([], ["pause"]), (["pause"], ["resume"]), ([], ["pause", "resume"])]
)
def test_an_outage_counts_once_though_a_pause_begins_or_ends_in_it(bench, before, during):
    organiser = sign_up(bench, 5)[0]
    bench.wait(605)
    ends_at = event_of(bench).ends_at
    for word in before:
        organiser.type(f"event {word}", admin=True)
    bench.now += 3600
    for word in during:
        organiser.type(f"event {word}", admin=True)
    with bench.database.write() as db:
        leases.beat(db, leases.WORKERS, bench.now)
        presence.in_touch(db, ACCOUNT, bench.now)
    organiser.type("event resume", admin=True)

    assert event_of(bench).ends_at == ends_at + 3600


def test_a_zone_may_be_an_offset(bench):
    olga = bench.person("Olga")
    olga.type("settings zone +2", private=True)
    olga.type("event 14:30")

    assert event_of(bench).starts_at == bench.now + 30 * 60


def test_a_latecomer_cannot_end_a_table_alone(bench):
    sign_up(bench, 5)
    bench.wait(605)
    party_in(bench, threads(bench)[0]).psychics[0].type("leave")
    late = bench.person("Lee")
    late.type("event join")
    late.type("end")

    assert find(bench.person("Lee", threads(bench)[0]).group, "Lee would like to end the game")
    assert bench.table(threads(bench)[0]).open


def test_a_quick_ghost_does_not_cut_the_psychics_briefing_short(bench):
    sign_up(bench, 5)
    bench.wait(601)
    party_in(bench, threads(bench)[0]).send_visions()

    hourglass = planning.hourglass(45 * 60)
    assert bench.table(threads(bench)[0]).countdown.due == bench.now + 5 * 60 + hourglass


def test_someone_who_takes_no_private_messages_cannot_sign_up(bench):
    sign_up(bench, 0)

    assert "private" in bench.person("Una", reachable=False).type("event ghost")
    assert not event_of(bench).people


def test_an_event_keeps_its_time_left_when_the_clock_is_set_back(bench):
    sign_up(bench, 10)
    bench.wait(10 * 60 + 5)
    left = event_of(bench).ends_at - bench.now

    bench.outage(-3600)
    assert event_of(bench).ends_at - bench.now == left
    bench.wait(10)
    assert len(threads(bench)) == 2


def test_a_latecomer_wakes_a_table_that_everyone_has_left(bench):
    olga, crowd = sign_up(bench, 4)
    bench.wait(10 * 60 + 5)
    for person in crowd:
        person.type("leave")
    (thread,) = threads(bench)
    assert bench.table(thread).asleep

    olga.type("event join")
    assert bench.table(thread).countdown


def test_the_answer_repeats_the_plan(bench):
    answer = bench.person("Olga").type("event in 1h30m for 1h difícil")
    assert f"<{bench.now + 90 * 60:.0f}> · 1 h · Hard" in answer


def test_the_organiser_moves_the_start_during_sign_up(bench):
    olga, crowd = sign_up(bench, 4)
    assert "Only the organiser" in crowd[0].type("event start 23:59")
    olga.type("event start 23:59")
    start = f"<{bench.now + 11 * 3600 - 60:.0f}>"  # It is 13:00 in Madrid.
    assert start in find(olga.group, "The start has moved").text
    assert start in find(olga.group, button="Sign up").text

    bench.wait(11 * 3600 - 120)
    assert not threads(bench)
    bench.wait(65)
    assert threads(bench)
    assert "already begun" in olga.type("event start in 1h")
