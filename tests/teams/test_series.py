"""Events that come round."""

from collections import Counter
from datetime import UTC, date, datetime, time
from itertools import combinations, islice
from random import Random
from zoneinfo import ZoneInfo

import pytest

from mysterium_service.pace.calendar import DAY, HOUR, MINUTE
from mysterium_service.pace.rhythm import Every, Rhythm
from mysterium_service.teams import planning
from tests.harness.party import find
from tests.teams.company import event_of, play, posted, posts, series_of, sign_up

MADRID = ZoneInfo("Europe/Madrid")
WEEK = 7 * DAY


def local(moment):
    return datetime.fromtimestamp(moment, MADRID).strftime("%a %d %b %H:%M")


def attend(bench, crowd):
    """They sign up, and win."""
    for person in crowd:
        person.type("event join")
    bench.wait(event_of(bench).starts_at - bench.now + 30)
    tables = [entry.people for entry in event_of(bench).tables]
    while event_of(bench):
        play(bench, crowd)
        bench.wait(20)
    return tables


def until_sign_up(bench):
    while not event_of(bench):
        bench.wait(DAY)
    return local(event_of(bench).starts_at)


@pytest.mark.parametrize(
    ("every", "first", "later"),
    [
        ("weekly", "2027-01-08", "01-15 01-22 01-29"),
        ("fortnightly", "2027-01-08", "01-22 02-05 02-19"),
        ("monthly", "2027-01-08", "02-12 03-12 04-09"),
        ("monthly", "2027-01-22", "02-26 03-26 04-23"),
        ("monthly", "2027-01-29", "02-26 03-26 04-30"),
    ],
)
def test_the_dates_of_each_rhythm(every, first, later):
    rhythm = Rhythm(Every(every), date.fromisoformat(first), time(16), "UTC")
    assert " ".join(f"{day:%m-%d}" for day in islice(rhythm.after(rhythm.first), 3)) == later


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("weekly friday 16:00", "Every Friday at 16:00 (Europe/Madrid)"),
        ("every Friday at 4pm 1h", "Every Friday at 16:00"),
        ("every other friday 16:00", "Every other Friday"),
        ("friday 16:00 every 2 weeks", "Every other Friday"),
        ("monthly friday 16:00", "The second Friday of each month"),
        ("weekly monday 10:00 5d", "Every Monday at 10:00"),
        ("weekly monday 10:00 7d", "6 days at most"),
        ("every 2 days 10:00", "“every”"),
        ("weekly monthly", "“weekly” or “monthly”"),
    ],
)
def test_a_rhythm_is_read_or_refused(bench, words, said):
    assert said in bench.person("Olga", zone="Europe/Madrid").type(f"event {words}")


def test_a_weekly_series_keeps_its_hour_through_daylight_saving_and_daily_restarts(bench):
    bench.now = datetime(2027, 3, 15, 12, tzinfo=UTC).timestamp()
    _, crowd = sign_up(bench, 4, "weekly friday 16:00")
    starts = []
    while len(starts) < 4:
        bench.restart(away=10 * MINUTE)
        if (event := event_of(bench)) and event.starts_at < bench.now + DAY + HOUR:
            starts.append(event.starts_at)
            attend(bench, crowd)
        else:
            bench.wait(DAY)

    assert [*map(local, starts)] == [
        f"Fri {day} 16:00" for day in ("19 Mar", "26 Mar", "02 Apr", "09 Apr")
    ]
    assert starts[2] - starts[1] == WEEK - HOUR
    for once_a_date in ("a team event", "has begun", "Scoreboard", "🏆", "Season 1"):
        assert len(posts(bench, once_a_date)) == 4
    assert len(posts(bench, "Will you play?", crowd[0].handle)) == 2 + 3
    assert "4 dates" in posted(bench, "Season 1").message.text
    assert min(series_of(bench).season.points.values()) >= 4 * 4
    assert not bench.set_aside()


def test_the_next_date_mixes_those_who_have_not_met(bench):
    _, crowd = sign_up(bench, 10, "weekly friday 16:00")
    first = attend(bench, crowd)
    until_sign_up(bench)
    for person in crowd:
        person.type("event join")
    assert sorted(map(sorted, event_of(bench).met)) == sorted(map(sorted, first))
    bench.wait(event_of(bench).starts_at - bench.now)

    shared = [len({*old} & {*new.people}) for old in first for new in event_of(bench).tables]
    assert max(shared) == 3  # the least that two tables of five allow


@pytest.mark.parametrize("seed", range(5))
def test_over_four_dates_far_fewer_pairs_meet_twice_than_by_chance(seed):
    def repeats(mixing):
        chance, met = Random(seed), []
        for _ in range(4):
            met += planning.seat(dict.fromkeys(range(25), 0), (), chance, met if mixing else ())
        pairs = Counter(pair for table in met for pair in combinations(sorted(table), 2))
        return pairs.total() - len(pairs)

    assert repeats(mixing=True) < repeats(mixing=False) / 2


def test_dates_are_skipped_by_word_and_by_button_and_can_be_played_after_all(bench):
    olga, (ann,) = sign_up(bench, 1, "weekly friday 16:00")
    assert "Only the organiser" in ann.type("event skip")
    olga.tap(find(olga.group, button="Series…"), "Series…")
    menu = find(olga.group, button="Stop the series")
    olga.tap(menu, "Skip Jan 15")
    olga.tap(menu, "Skip Jan 15")
    olga.type("event skip 2027-01-22")
    olga.type("event skip 2027-01-29")
    olga.type("event keep 2027-01-29")
    assert "“2027-01-23” is not one" in olga.type("event skip 2027-01-23")
    assert "“soon” is not one" in olga.type("event skip soon")
    olga.type("event skip")

    assert event_of(bench) is None
    assert [each.message.text[2:8] for each in posts(bench, "is skipped")] == [
        *("Jan 15", "Jan 22", "Jan 29", "Jan 8 ")
    ]
    assert until_sign_up(bench) == "Fri 29 Jan 16:00"
    assert series_of(bench).empty == 0


def test_it_stops_by_itself_after_three_empty_dates_in_a_row(bench):
    sign_up(bench, 0, "weekly friday 16:00")
    bench.wait(2 * WEEK)
    until_sign_up(bench)
    attend(bench, [bench.person("Ann"), bench.person("Bob")])
    until_sign_up(bench)
    bench.person("Cy").type("event join")  # and never comes
    bench.wait(10 * WEEK)

    assert len(posts(bench, "a team event")) == 6
    assert series_of(bench) is None
    assert "has stopped" in bench.chats["club"][-2].message.text
    assert "final standings" in bench.chats["club"][-1].message.text


def test_it_is_handed_over_and_stopped(bench):
    olga, (ann,) = sign_up(bench, 1, "weekly friday 16:00")
    assert "find nobody" in olga.type("event handover Zed")
    olga.type("event handover @p0")
    assert "Only the organiser, P0" in olga.type("event stop")
    assert "organised by P0" in find(olga.group, button="Sign up").text
    ann.type("event series")
    assert "Stop the series" in ann.tap(find(ann.group, button="Stop the series"), "Stop")
    assert series_of(bench)
    ann.confirm()
    bench.wait(3 * WEEK)

    assert (series_of(bench), event_of(bench)) == (None, None)
    assert len(posts(bench, "a team event")) == 1


def test_a_new_season_starts_from_nothing(bench):
    olga, crowd = sign_up(bench, 2, "fortnightly friday 16:00")
    assert "no date yet" in olga.type("event season new")
    attend(bench, crowd)
    olga.type("event season new")
    crowd[0].type("event season")

    assert "P0" in posted(bench, "Season 1: final standings").message.text
    assert posted(bench, "Season 2 has had no date")


def test_a_single_event_fits_between_dates_and_a_sign_up_waits_for_it(bench):
    olga, _ = sign_up(bench, 0, "weekly friday 16:00")
    olga.type("event skip")
    assert "already has a series" in olga.type("event monthly friday 16:00")
    olga.type("event in 9d")  # Wednesday, a day after the next sign-up is due
    bench.wait(9 * DAY + MINUTE)

    assert local(event_of(bench).starts_at) == "Fri 15 Jan 16:00"
    assert series_of(bench).empty == 0


def test_dates_that_pass_while_the_service_is_away_are_owned_up_to(bench):
    olga, _ = sign_up(bench, 0, "weekly friday 16:00")
    olga.type("event skip")
    bench.outage(3 * WEEK)
    bench.wait(1)

    assert len(posts(bench, "had to be left out")) == 2
    assert until_sign_up(bench) == "Fri 29 Jan 16:00"


def test_a_date_whose_sign_up_is_open_is_left_out_too_and_is_not_empty(bench):
    sign_up(bench, 5, "weekly friday 16:00")
    bench.outage(WEEK - DAY)
    bench.wait(1)

    assert posted(bench, "Jan 8 had to be left out")
    assert (event_of(bench), series_of(bench).empty) == (None, 0)


def test_skipping_the_open_date_is_asked_about_and_can_be_undone(bench):
    olga, _ = sign_up(bench, 5, "weekly friday 16:00")
    olga.type("event series")
    assert "Skip this date?" in olga.tap(find(olga.group, button="Skip Jan 8"), "Skip Jan 8")
    assert event_of(bench)
    olga.confirm()
    assert event_of(bench) is None
    olga.type("event keep")

    assert until_sign_up(bench) == "Fri 08 Jan 16:00"


def test_a_skipped_date_that_has_passed_is_no_longer_offered(bench):
    olga, _ = sign_up(bench, 0, "weekly friday 16:00")
    olga.type("event skip 2027-01-15")
    bench.wait(13 * DAY)

    assert "No date that is to come is skipped" in olga.type("event keep")
    assert not posts(bench, "had to be left out")


def test_a_start_moves_only_up_to_the_next_date(bench):
    olga, _ = sign_up(bench, 0, "weekly friday 16:00")
    assert "the next date, 2027-01-15" in olga.type("event start in 12d")
    olga.type("event start saturday 10:00")

    assert local(event_of(bench).starts_at) == "Sat 09 Jan 10:00"


def test_a_time_that_the_clocks_skip_on_the_first_date_holds_for_the_rest(bench):
    bench.now = datetime(2027, 3, 25, 12, tzinfo=UTC).timestamp()
    assert "at 02:30" in bench.person("Olga", zone="Europe/Madrid").type("event weekly sunday 2:30")
