"""Games played over days, and the people who wander off from them."""

from contextlib import closing
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from mysterium_service.engine.rules import GHOST
from mysterium_service.pace.calendar import DAY, HOUR, MINUTE
from mysterium_service.store.database import Database
from tests.harness.bench import answer
from tests.harness.party import Party, find

ZONES = {
    "Ann": "Europe/Kyiv",
    "Bob": "America/New_York",
    "Cy": "Asia/Tokyo",
    "Di": "Europe/Kyiv",
    "Eve": "America/New_York",
    "Fay": "Asia/Tokyo",
}


def party_of(bench, players, options="days"):
    return Party(bench.person(name) for name in list(ZONES)[:players]).begin(options)


def reminders(viewer):
    return [message for message in viewer.private() if message.text.startswith("⏰")]


def take_turn(bench, viewer):
    """A minute a day, from the private chat alone. Guesses are right from hour 3."""
    table = bench.table()
    game = table.game
    number = list(ZONES).index(viewer.name)
    if number == GHOST:
        for seat in game.searching if game.phase == "visions" else ():
            viewer.type(f"vision {seat.colour} 1", private=True)
    elif game.phase == "vote":
        viewer.type("vote 1", private=True)
    elif game.phase in ("hourglass", "last-call"):
        for seat in (seat for seat in game.searching if seat.player == number):
            right = answer(game, seat)
            wrong = [(right + step) % 6 + 1 for step in range(3)][game.hour % 3]
            vision = find(viewer.private, f"Hour {game.hour}", "1" if game.hour == 1 else None)
            assert vision.private
            viewer.type(f"guess {right if game.hour > 2 else wrong}", private=True)
        viewer.type("ready", private=True)


def test_six_people_in_three_zones_play_for_over_a_week(bench, database_url):
    start = bench.now = datetime(
        2027, 3, 8, 15, tzinfo=UTC
    ).timestamp()  # New York's changes on the 14th
    viewers = [bench.person(name) for name in ZONES]
    ann, bob, *_ = viewers
    ann.type("settings zone Kyiv")
    ann.type("settings weekends off")
    for viewer in viewers:
        viewer.type(f"settings zone {ZONES[viewer.name].partition('/')[2].replace('_', ' ')}", True)
        viewer.type("settings quiet 22:00-08:00", private=True)
    Party(viewers).begin("days easy")
    begun = {viewer.name: len(viewer.private()) for viewer in viewers}
    replaced = returned = False

    for hour in range(1, 40 * 24):
        if not bench.table().open:
            break
        if hour % 24 == 0:
            bench.database.close()
            with closing(Database(database_url)) as restarted:
                bench.use(restarted)
            bench.outage(5 * MINUTE)
        bench.wait(start + hour * HOUR - bench.now)
        for viewer in viewers:
            table = bench.table()
            if (
                not table.open
                or datetime.fromtimestamp(bench.now, ZoneInfo(ZONES[viewer.name])).hour != 19
            ):
                continue
            if viewer is bob and not returned:
                if replaced := replaced or table.players[1].away:
                    bob.type("join")
                    returned = True
            elif viewer is ann and table.game.hour >= 4:
                ann.type("leave")
            else:
                take_turn(bench, viewer)
    bench.database.close()

    table = bench.table()
    assert table.game.result in ("won", "lost")
    assert bench.now - start > 7 * DAY
    assert returned
    assert [player.away for player in table.players] == [True] + [False] * 5
    for viewer in viewers:
        later = bench.chats[viewer.handle][begun[viewer.name] :]
        hours = {datetime.fromtimestamp(p.at, ZoneInfo(ZONES[viewer.name])).hour for p in later}
        assert hours
        assert hours <= set(range(8, 22))
    assert not any(message.pinged for message in ann.group())


def test_one_reminder_at_four_fifths_and_none_once_you_have_acted(bench):
    party = party_of(bench, 4)
    _, bob, cy, di = party.viewers
    for viewer in party.viewers:
        viewer.type("settings quiet off", private=True)
    di.type("settings reminders off", private=True)
    party.send_visions()
    bob.tap(find(bob.private, "Hour 1", "1"), "1")

    bench.wait(0.8 * DAY - 1)
    assert not reminders(cy)
    bench.wait(0.4 * DAY)  # into the last call
    assert [len(reminders(viewer)) for viewer in (bob, cy, di)] == [0, 1, 0]


def test_the_clock_stops_for_the_weekend_in_the_chats_zone(bench):
    bench.now = datetime(2027, 3, 12, 17, tzinfo=UTC).timestamp()  # Friday noon in New York
    bench.person("Ann").type("settings zone new york")
    bench.person("Ann").type("settings weekends off")
    party_of(bench, 2)

    due = datetime.fromtimestamp(bench.table().countdown.due, ZoneInfo("America/New_York"))
    assert f"{due:%A %H:%M}" == "Monday 12:00"


def test_recap_and_games_bring_someone_back(bench):
    Party([bench.person("Gus", "other"), bench.person("Bob", "other")]).begin("days")
    party = party_of(bench, 4)
    bob = party.psychics[0]
    party.play_hour(right=False)
    party.send_visions()

    bob.type("recap", private=True)
    bob.tap(bob.private()[-1], "club")
    assert "❌ ❤️ Red · Bob" in bob.private()[-1].text
    bob.type("games", private=True)
    assert bob.private()[-1].text.splitlines()[1:] == ["🔔 club: your move", "• other: hour 1 of 7"]


def test_a_late_ghost_is_nudged_twice_then_replaced_until_they_return(bench):
    party = party_of(bench, 4, "live")
    bench.wait(3 * MINUTE)
    assert find(party.ghost.group, "waiting for your cards", "Skip").pinged == ("Ann",)

    bench.wait(6 * MINUTE)
    assert bench.table().players[GHOST].away
    assert bench.table().game.phase == "hourglass"
    party.ghost.type("ghost")
    assert not bench.table().players[GHOST].away


def test_a_missing_voter_is_skipped_after_three_reminders(bench):
    party = party_of(bench, 4, "live")
    for _ in range(3):
        party.play_hour()
    party.choose_culprit()
    for viewer in party.psychics[:2]:
        viewer.type("vote 1", private=True)

    bench.wait(12 * MINUTE - 1)
    assert [m.pinged for m in party.ghost.group() if m.button("Skip")] == [("Di",)] * 3
    bench.wait(1)
    assert "You win!" in party.ending().text


@pytest.mark.parametrize("pace", ["live", "days"])
def test_a_deserted_game_sleeps_then_closes_with_a_warning(bench, pace):
    party = party_of(bench, 4, pace)
    bench.wait(20 * DAY)
    assert bench.table().asleep
    assert bench.table().game.hour <= 2

    bench.wait(20 * DAY)
    closed = next(p for p in bench.chats["club"] if "it has closed" in p.message.text)
    warning = bench.chats["club"][bench.chats["club"].index(closed) - 1]
    assert warning.message.buttons
    assert closed.at - warning.at >= DAY
    assert find(party.ghost.group, button="Play again")


def test_pause_keeps_the_time_that_was_left(bench):
    party = party_of(bench, 4, "live")
    party.send_visions()
    bench.wait(20)
    party.ghost.type("pause")
    bench.wait(DAY)
    party.ghost.type("resume")

    assert bench.table().countdown.due == bench.now + 40


def test_an_idle_lobby_closes(bench):
    bench.person("Ann").type("new")
    bench.wait(DAY)

    assert bench.person("Bob").type("new") is None


def test_after_a_long_outage_tables_are_told_once_and_none_is_hurried(bench):
    for number in range(3):
        Party(bench.person(f"{name}{number}", f"chat{number}") for name in "AB").begin("days")
    bench.outage(3 * DAY)
    bench.wait(MINUTE)

    told = [p for chat in bench.chats.values() for p in chat if "I was away" in p.message.text]
    assert len({posted.panel.game for posted in told}) == len(told) == 3
    assert not any("⏰" in p.message.text for chat in bench.chats.values() for p in chat)


def test_a_second_tap_on_more_time_adds_nothing(bench):
    party = party_of(bench, 4, "live")
    bench.wait(3 * MINUTE)
    nudge, due = find(party.ghost.group, button="More time"), bench.table().countdown.due

    for _ in range(2):
        party.ghost.tap(nudge, "More time")
    assert bench.table().countdown.due == due + 60


@pytest.mark.parametrize(("pace", "patience"), [("live", 9 * MINUTE), ("days", DAY)])
def test_a_ghost_who_vanishes_after_an_hour_ended_by_the_clock_is_replaced(bench, pace, patience):
    party = party_of(bench, 4, pace)
    for task in party.send_visions():
        party.guess(task)
    bench.wait(bench.table().countdown.due - bench.now + patience)

    table = bench.table()
    assert (table.game.hour, table.asleep, table.players[GHOST].away) == (2, False, True)


def test_a_slow_ghost_who_is_at_work_is_left_alone(bench):
    party = party_of(bench, 6, "live")
    for seat in bench.table().game.seats:
        bench.wait(170)
        party.ghost.type(f"vision {seat.colour} 1", private=True)

    assert not bench.table().players[GHOST].away
    assert not any(message.button("Skip") for message in party.ghost.group())


def test_over_days_the_time_is_halved_even_if_the_last_guess_beat_the_hourglass(bench):
    ann, bob = bench.person("Ann"), bench.person("Bob")
    ann.type("new days")
    bob.type("join")
    for command in ("ghost", "addbot", "addbot", "begin", "vision red 1"):
        ann.type(command)
    bob.type("guess 1")
    ann.type("vision blue 1")
    ann.type("vision green 1")

    assert bench.table().countdown.due == bench.now + DAY / 2


def test_a_vision_takes_back_no_time_that_was_added(bench):
    ghost = party_of(bench, 4, "live").ghost
    ghost.type("extend")
    due = bench.table().countdown.due
    ghost.type("vision red 1", private=True)

    assert bench.table().countdown.due == due


def test_a_reminder_held_for_the_night_still_comes_in_the_last_call(bench):
    party = party_of(bench, 4, "days 18h")
    bob = party.psychics[0]
    bob.type("settings quiet 22:00-08:00", private=True)
    party.send_visions()

    bench.wait(19 * HOUR)
    assert (bench.table().game.phase, len(reminders(bob))) == ("last-call", 0)
    bench.wait(2 * HOUR)
    assert len(reminders(bob)) == 1


def test_a_seat_that_a_bot_took_counts_among_ones_games_until_one_leaves_it(bench):
    party = party_of(bench, 4, "live")
    bob = party.psychics[0]
    while not bench.table().players[1].away:
        party.send_visions()
        bench.wait(90)
    bob.type("solo", private=True)

    bob.type("games", private=True)
    assert "club: hour 3 of 7. A bot has your seat." in bob.private()[-1].text
    bob.type("guess 1", private=True)
    assert "Which game" in bob.private()[-1].text
    bob.type("leave")
    assert "You point at 1" in bob.type("guess 1", private=True)
    bob.type("join")
    assert bench.table().players[1].present
