"""People turn up to an event, or do not, or come late."""

from collections import Counter
from random import Random

import pytest

from mysterium_service.chat.buttons import decode
from mysterium_service.pace.calendar import DAY, HOUR, MINUTE
from mysterium_service.teams import planning
from tests.harness.party import find
from tests.teams.company import (
    event_of,
    party_in,
    play,
    posted,
    posts,
    seat_of,
    sign_up,
    threads,
)

ASKS = "Will you play?"


def reminders(bench, person):
    return [each.at for each in posts(bench, ASKS, person.handle)]


def say_here(people):
    for person in people:
        assert "on the list" in person.tap(find(person.private, ASKS), "I’m here")


def come_late(bench, *names):
    late = [bench.person(name) for name in names]
    return late, [each.tap(find(each.group, button="Find me"), "Find me") for each in late]


def test_reminders_come_a_day_and_ten_minutes_ahead(bench):
    olga, (ann, bob, cy) = sign_up(bench, 3, "in 3d")
    start = event_of(bench).starts_at
    cy.type("settings reminders off", private=True)
    bench.wait(2 * DAY + 1)
    assert "no longer" in bob.tap(find(bob.private, ASKS), "I can’t come")
    say_here([ann])
    assert "✓ here: 1" in find(olga.group, button="Sign up").text
    bench.wait(DAY)

    assert reminders(bench, ann) == [start - DAY, start - 10 * MINUTE]
    assert reminders(bench, bob) == [start - DAY]
    assert reminders(bench, cy) == reminders(bench, olga) == []
    assert "You are at table 1" in ann.tap(find(ann.private, ASKS), "I’m here")


def test_a_reminder_waits_for_the_morning_and_never_comes_after_the_start(bench):
    _, (ann,) = sign_up(bench, 1, "wednesday 06:00")  # 05:00 for Ann, who is in UTC
    ann.type("settings quiet 22-8", private=True)
    start = event_of(bench).starts_at
    bench.wait(start - bench.now + 5 * HOUR)

    assert reminders(bench, ann) == [start - DAY + 3 * HOUR]


def test_a_moved_start_moves_the_reminders(bench):
    olga, (ann,) = sign_up(bench, 1, "in 1h")
    bench.wait(55 * MINUTE)
    olga.type("event start in 2h")
    start = event_of(bench).starts_at
    bench.wait(2 * HOUR)

    assert reminders(bench, ann)[1:] == [start - 10 * MINUTE]


@pytest.mark.parametrize("seed", range(20))
def test_those_who_answered_are_the_ghosts_and_the_silent_are_spread(seed):
    chance = Random(seed)
    doubt = {person: chance.choice((0, 0, 1, 2)) for person in range(chance.randint(10, 100))}
    silent = [person for person in doubt if doubt[person] == 2]
    met = [tuple(chance.sample(list(doubt), 5)) for _ in range(seed)]
    tables = planning.seat(doubt, silent, chance, met)  # Only the silent have offered.

    assert sorted(doubt[table[0]] for table in tables) == sorted(doubt.values())[: len(tables)]
    spread = [sum(person in silent for person in table) for table in tables]
    assert max(spread) - min(spread) <= 1


def test_an_absent_ghost_costs_one_short_wait_and_may_take_the_part_back(bench):
    sign_up(bench, 5)
    bench.wait(601)
    start, (thread,) = event_of(bench).starts_at, threads(bench)
    party = party_in(bench, thread)
    bench.wait(3 * MINUTE)
    assert posts(bench, "Hour 1: a vision", thread)[0].at - start < 3 * MINUTE

    play(bench, party.psychics)
    assert posted(bench, "Hour 2: a vision", thread).at == bench.now
    party.ghost.tap(find(party.ghost.private, "a bot is the ghost"), "Take")
    assert bench.table(thread).players[0].present


def test_a_ghost_who_is_here_but_slow_is_helped_with_one_vision_and_keeps_the_part(bench):
    sign_up(bench, 5)
    bench.wait(601)
    (thread,) = threads(bench)
    ghost = party_in(bench, thread).ghost
    ghost.tap(find(ghost.private, "Your screen"), "1")
    bench.wait(5 * MINUTE)

    assert len(posts(bench, "Hour 1: a vision", thread)) == 1
    assert bench.table(thread).players[0].present


def test_the_first_hour_does_not_wait_out_the_briefing_for_someone_who_never_came(bench):
    sign_up(bench, 5)
    bench.wait(601)
    party = party_in(bench, threads(bench)[0])
    for _ in range(2):
        play(bench, party.viewers[:-1])
    bench.wait(1.5 * planning.hourglass(45 * MINUTE))

    table = bench.table(threads(bench)[0])
    assert table.game.hour == 2
    assert [player.away for player in table.players] == [False] * 4 + [True]


def test_a_latecomer_waits_and_is_called_to_the_first_seat_that_falls_free(bench):
    sign_up(bench, 5)
    bench.wait(605)
    (lee,), (answer,) = come_late(bench, "Lee")
    assert "You are on the list" in answer
    leaver = bench.person(party_in(bench, threads(bench)[0]).psychics[0].name)
    assert "You are at table 1" in leaver.type("event join")
    leaver.type("leave")  # typed in the channel, since a thread takes no commands
    bench.wait(30)

    assert "You are at table 1" in lee.private()[0].text
    assert seat_of(bench, lee)
    bench.wait(30)
    assert not event_of(bench).waiting


def test_two_latecomers_at_once_are_not_sent_to_one_seat(bench):
    sign_up(bench, 10)
    bench.wait(615)
    for thread in threads(bench):
        party_in(bench, thread).psychics[0].type("leave")
    late = [bench.person(name) for name in ("Lee", "Mo", "Nat")]
    controls = find(late[0].group, button="Find me").button("Find me")
    for person in late:
        bench.submit(person.incoming(decode(controls.data), tapped=True))
    bench.settle()

    assert [bool(seat_of(bench, person)) for person in late] == [True, True, False]
    assert "on the list" in late[2].answers()[-1]


def test_nobody_takes_a_second_seat_in_another_tables_thread(bench):
    sign_up(bench, 10)
    bench.wait(615)
    first, second = threads(bench)
    party_in(bench, second).psychics[0].type("leave")
    greedy = bench.person(party_in(bench, first).psychics[0].name, second)

    assert "You are playing at table 1" in greedy.type("join")


def test_someone_whose_seat_is_minded_is_given_no_second_one(bench):
    sign_up(bench, 10, "in 10m 5d")
    bench.wait(615)
    first, second = threads(bench)
    party_in(bench, second).psychics[0].type("leave")
    name = party_in(bench, first).psychics[0].name
    bench.person(name).type("away 2d", private=True)

    assert "You are playing at table 1" in bench.person(name, second).type("join")
    assert "a seat at table 1" in bench.person(name).type("event join")
    assert seat_of(bench, bench.person(name)).schedule.number == 1


def test_a_wish_at_an_events_table_names_no_host(bench):
    sign_up(bench, 5)
    bench.wait(615)
    (thread,) = threads(bench)
    answer = bench.person(party_in(bench, thread).psychics[0].name).type("pause", private=True)

    assert "Counted. It takes 2 more players." in answer
    assert "It takes 2 more players." in posted(bench, "would like to", thread).message.text


def test_whoever_finds_their_seat_taken_is_put_on_the_list(bench):
    sign_up(bench, 5)
    bench.wait(601)
    party = party_in(bench, threads(bench)[0])
    absent = party.viewers.pop()
    play(bench, party.viewers)
    bench.wait(3 * MINUTE)
    come_late(bench, "Lee")

    assert "Find me a seat" in absent.tap(find(absent.group, button="Take the seat"), "Take")
    assert "on the list" in absent.tap(find(absent.private, button="Take my"), "Take my")


def test_a_latecomer_takes_an_absent_ghosts_part(bench):
    sign_up(bench, 5)
    bench.wait(601 + 3 * MINUTE)
    (lee,), (answer,) = come_late(bench, "Lee")

    assert "a seat at table 1" in answer
    assert "You are the ghost" in lee.private()[0].text


@pytest.mark.parametrize(("count", "after"), [(3, MINUTE), (1, 6 * MINUTE)])
def test_enough_latecomers_or_a_long_enough_wait_make_a_table(bench, count, after):
    olga, _ = sign_up(bench, 5)
    bench.wait(605)
    olga.type("event table 1 pause")
    late, _ = come_late(bench, *"ABC"[:count])
    bench.wait(after)

    assert {seat_of(bench, person).schedule.number for person in late} == {2}
    _, (answer,) = come_late(bench, "Zed")
    assert "a seat at table 2" in answer


def test_nobody_gets_a_table_in_the_last_minutes(bench):
    olga, _ = sign_up(bench, 5)
    bench.wait(605)
    olga.type("event table 1 pause")
    bench.wait(35 * MINUTE)
    _, answers = come_late(bench, *"ABCDE")
    bench.wait(6 * MINUTE)

    assert all("too late for a new table" in answer for answer in answers)
    assert len(threads(bench)) == 1


@pytest.mark.parametrize("count", [30, 100])
def test_no_table_waits_three_minutes_for_a_vision_even_if_no_ghost_comes(bench, count):
    sign_up(bench, count)
    bench.wait(600 + 3 * MINUTE)

    assert len(threads(bench)) == count // 5
    assert all(posts(bench, "Hour 1: a vision", thread) for thread in threads(bench))


def test_thirty_with_a_fifth_absent_an_absent_ghost_and_four_latecomers(bench):
    _, crowd = sign_up(bench, 30, "in 1h")
    bench.wait(55 * MINUTE)
    say_here(crowd[:25])
    bench.wait(5 * MINUTE + 55)
    event = event_of(bench)
    ghosts = [party_in(bench, thread).ghost.name for thread in threads(bench)]
    assert set(ghosts) <= {person.name for person in crowd[:25]}
    playing = [person for person in crowd[:25] if person.name != ghosts[-1]]
    while event_of(bench):
        if len(playing) == 24 and bench.now > event.starts_at + 2 * MINUTE:
            playing += come_late(bench, "La", "Lb", "Lc", "Ld")[0]
        play(bench, playing)
        bench.wait(40)

    results = posts(bench, "🏆")
    assert results[0].at <= event.ends_at + 5
    for thread in threads(bench):
        opened = event.starts_at if thread in threads(bench)[:6] else bench.chats[thread][0].at
        assert posts(bench, "Hour 1: a vision", thread)[0].at - opened < 3 * MINUTE
        assert bench.record(thread)["result"] in ("won", "lost")  # and not cut off
    named = Counter(" ".join(each.message.text for each in results).replace(",", " ").split())
    assert all(named[person.name] for person in playing)
    assert not any(named[person.name] for person in crowd[25:])
    assert not bench.set_aside()
