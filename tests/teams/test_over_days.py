"""An event that lasts a week."""

import secrets
from collections import Counter
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from mysterium_service.pace.calendar import DAY, HOUR, MINUTE
from tests.harness.party import find
from tests.teams.company import event_of, make_moves, play, posted, posts, sign_up, threads

ZONES = ("Europe/Madrid", "America/New_York", "Asia/Tokyo")


def hour_of(person, moment):
    return datetime.fromtimestamp(moment, ZoneInfo(person.sender.zone)).hour


@pytest.mark.parametrize("looks", [(9, 13, 19), (12,)])
def test_a_week_across_time_zones_survives_a_restart_a_day_and_ends_on_time(
    bench, looks, monkeypatch
):
    monkeypatch.setattr(secrets, "token_hex", lambda _: "a week")
    bench.person("Olga", zone="Europe/Madrid").type("event monday 10:00 5d")
    crowd = [bench.person(f"P{number}", zone=ZONES[number % 3]) for number in range(10)]
    for person in crowd:
        person.type("event join")
        person.tap(find(person.private, "Shall I keep quiet"), "Yes, I am in")
    start, signed_up = event_of(bench).starts_at, bench.now
    assert datetime.fromtimestamp(start, ZoneInfo(ZONES[0])).strftime("%a %H") == "Mon 10"
    bench.wait(start - bench.now + 30 * MINUTE)
    for hours in range(5 * 24):
        if hours % 24 == 7:
            bench.restart(away=MINUTE)
        play(bench, [person for person in crowd if hour_of(person, bench.now) in looks], hours > 30)
        bench.wait(start + (hours + 1.5) * HOUR - bench.now)

    (results,) = posts(bench, "🏆")
    assert start + 2 * DAY < results.at <= start + 5 * DAY + 5
    days = [int((each.at - start) // DAY) for each in posts(bench, "Scoreboard")]
    assert days == list(range(len(days)))
    assert days[-1] >= (results.at - start) // DAY - 1
    assert all(bench.record(thread)["result"] in ("won", "lost") for thread in threads(bench))
    for chat in ("club", *threads(bench)):
        shown = Counter((each.message.text, each.message.picture) for each in bench.chats[chat])
        assert all(
            count == 1 for (text, picture), count in shown.items() if picture or chat == "club"
        )
    for person in crowd:
        later = [each for each in bench.chats[person.handle] if each.at > signed_up]
        assert all(8 <= hour_of(person, each.at) < 22 for each in later)
    assert not bench.set_aside()


def test_deadlines_shrink_so_that_the_slowest_table_still_reaches_its_end(bench):
    _, crowd = sign_up(bench, 5, "in 10m 5d")
    bench.wait(601)
    ends_at, (thread,), hourglasses = event_of(bench).ends_at, threads(bench), []
    while (table := bench.table(thread)).open:
        hourglasses.append(table.options.hourglass)
        bench.wait(table.countdown.due - bench.now - MINUTE)  # All move at the last minute.
        for person in crowd:
            make_moves(bench, person, table, right=table.game.hour > 4)

    assert hourglasses[0] > 11 * HOUR > 2 * min(hourglasses)
    assert len(table.game.hours) == 7
    assert table.game.result in ("won", "lost")
    assert bench.now < ends_at


def test_one_missed_deadline_costs_no_seat_and_two_do(bench):
    _, crowd = sign_up(bench, 5, "in 10m 5d")
    bench.wait(601)
    (thread,), away = threads(bench), []
    ghost = posted(bench, "Open this thread", thread).message.text.split(": ")[1].split(",")[0]
    for _ in range(2):
        bench.wait(bench.table(thread).countdown.due - bench.now)
        away.append(bench.table(thread).players[0].away)
        for _ in range(2):
            play(bench, [person for person in crowd if person.name != ghost])

    assert away == [False, True]


def test_more_time_is_a_day_and_a_long_outage_is_given_back(bench):
    olga, _ = sign_up(bench, 5, "in 10m 1w")
    bench.wait(601)
    ends_at = event_of(bench).ends_at
    olga.tap(find(olga.group, button="Add a day"), "Add a day")
    bench.outage(5 * HOUR)

    assert event_of(bench).ends_at == ends_at + DAY + 5 * HOUR
    assert bench.table(threads(bench)[0]).schedule.ends_at == event_of(bench).ends_at
