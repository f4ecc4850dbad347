"""Over days, the private chat is a whole game, and a considerate one."""

from collections import Counter

import pytest

from mysterium_service.pace.calendar import DAY, HOUR, MINUTE
from mysterium_service.people.person import Person
from mysterium_service.people.whereabouts import likely_zone
from tests.harness.party import Party, find
from tests.harness.week import Week, local

NAMES = ["Ann", "Bob", "Cy", "Di", "Eve"]


def party_of(bench, count=4, options="days"):
    return Party(bench.person(name) for name in NAMES[:count]).begin(options)


def sounding(bench, viewer, since=0):
    return [p.message.text for p in bench.chats[viewer.handle][since:] if p.sounded]


def texts(viewer, part):
    return [message.text for message in viewer.private() if part in message.text]


def test_a_week_is_played_from_private_chats_with_few_sounds_and_none_at_night(bench):
    start = bench.now
    week = Week(bench).play()

    assert bench.table().game.result == "won"
    assert bench.now - start > 6 * DAY
    for friend in week.friends:
        loud = [posted for posted in week.posts(friend) if posted.sounded]
        assert 1 <= max(Counter(week.hours[each.message.id] for each in loud).values()) <= 3
        assert all(8 <= local(friend, each.at).hour < 22 for each in week.posts(friend)[2:])
        told = [line for each in week.first_texts(friend) for line in each.splitlines()]
        assert [told.count(f"Hour {hour}: the answers") for hour in range(1, 6)] == [1] * 5
        assert find(friend.private, "You win!")
    assert not any(message.pinged for message in week.friends[0].group())


def test_the_answers_go_with_a_request_that_comes_before_they_are_read(bench):
    party = party_of(bench, 4, "days 2h")
    ann, bob, cy, _ = party.viewers
    bob.type("settings quiet 11:00-20:00", private=True)
    for task in party.send_visions():
        party.guess(task, right=False)
    bench.wait(HOUR)
    assert "Your screen, hour 2" in texts(ann, "Hour 1: the answers")[0]
    assert find(cy.private, "Hour 1: the answers").picture

    party.send_visions()
    bob.type("settings quiet off", private=True)
    (merged,), (alone,) = texts(bob, "Hour 1: the answers"), texts(cy, "Hour 1: the answers")
    assert "❌ ❤️ Bob: not" in merged
    assert ("a vision for" in merged, "a vision for" in alone) == (True, False)


def test_a_bot_ghosts_vision_carries_the_answers_even_in_the_night_of_whoever_moved(bench):
    ann = bench.person("Ann")
    ann.type("settings quiet 11:00-20:00", private=True)
    for command in ("new days", "addbot", "begin", "guess 1 red", "guess 1 blue"):
        ann.type(command)
    bench.wait(MINUTE)

    (told,) = texts(ann, "Hour 1: the answers")
    assert "Hour 2: a vision for" in told


def test_a_game_that_runs_out_of_hours_ends_with_the_last_answers(bench):
    party = party_of(bench, 2)
    for _ in range(7):
        party.play_hour(right=False)
    (ending,) = texts(party.psychics[0], "Hour 7: the answers")
    assert "unsolved" in ending
    assert "Too few hours" in texts(party.psychics[0], "Hour 6: the answers")[0]


def test_whoever_guesses_first_is_called_back_once_to_bet_beside_the_visions(bench):
    party = party_of(bench, 5)
    bob, tasks = party.psychics[0], party.send_visions()
    party.guess(tasks[0])
    assert "nothing to bet on yet" in bob.private()[-1].text
    assert not any(message.button("Ready") for message in bob.private())

    seen = len(bob.private())
    for task in tasks[1:]:
        party.guess(task)
    (call,) = bench.chats[bob.handle][seen:]
    assert call.sounded
    assert [each.who.colour for each in call.panel.picture.recipe.pointings] == ["blue"]
    assert [b.label[:3] for b in call.message.buttons if "👍" in b.label] == ["👍 🔷"]

    bob.tap(call.message, "Show new guesses (2)")
    bets = bench.chats[bob.handle][-1]
    assert all(each.visions for each in bets.panel.picture.recipe.pointings)
    assert bob.tap(bets.message, "👎 ⭐").startswith("You doubt")
    assert len(sounding(bench, bob, seen)) == 1


def test_whoever_waits_for_more_guesses_is_called_at_the_last_unless_ready(bench):
    party = party_of(bench, 5)
    (_, cy, di, _), tasks = party.psychics, party.send_visions()
    for task in tasks[:3]:
        party.guess(task)
    di.type("ready")
    seen = [len(each.private()) for each in (cy, di)]
    party.guess(tasks[3])

    assert [len(sounding(bench, *each)) for each in zip((cy, di), seen, strict=True)] == [1, 0]


def test_a_call_that_waits_for_the_morning_shows_the_nights_guesses(bench):
    party = party_of(bench, 5)
    bob, tasks = party.psychics[0], party.send_visions()
    bob.type("settings quiet 13:00-20:00", private=True)
    party.guess(tasks[0])
    seen = len(bob.private())
    bench.wait(2 * HOUR)
    for task in tasks[1:]:
        party.guess(task)
    bench.wait(6 * HOUR)

    (call,) = bench.chats[bob.handle][seen:]
    assert len(call.panel.picture.recipe.pointings) == 3


def test_a_late_first_guesser_hears_no_more_than_three_messages(bench):
    party = party_of(bench)
    bob = party.psychics[0]
    for task in party.send_visions():
        party.guess(task, right=False)
    seen = len(bob.private())
    bench.wait(DAY / 2)
    tasks = party.send_visions()
    bench.wait(0.9 * DAY)
    for task in tasks:
        party.guess(task)

    assert find(bob.private, "Hour 2: place your bets")
    assert len(sounding(bench, bob, seen)) == 3


@pytest.mark.parametrize("pace", ["live", "days"])
def test_whoever_loses_their_seat_is_told_and_can_tap_it_back(bench, pace):
    party = party_of(bench, 4, pace)
    bob = party.psychics[0]
    for _ in range(2):
        for task in party.send_visions()[1:]:
            party.guess(task, right=False)
        bench.wait(1.5 * bench.table().options.hourglass)
    assert bool(texts(bob, "A bot guessed for you")) == (pace == "days")

    bob.tap(find(bob.private, "You missed two hours in club"), "Take my seat back")
    assert bench.table().players[1].present


def test_a_motion_stands_in_private_for_those_whom_it_still_needs(bench):
    party = party_of(bench)
    ann, bob, cy, di = party.viewers
    bob.type("pause", private=True)
    assert [len(texts(each, "Bob would like to pause")) for each in party.viewers] == [1, 0, 1, 1]

    for viewer in (cy, di):
        viewer.tap(find(viewer.private, button="I agree"), "I agree")
    assert bench.table().paused
    assert not any(message.button("I agree") for message in ann.private())
    assert find(ann.private, "Bob paused the clock", "Resume")


def test_the_night_is_asked_about_once_and_only_over_days(bench):
    ann, bob = bench.person("Ann", locale="uk"), bench.person("Bob", locale="en")
    ann.type("new")
    bob.type("join")
    assert not ann.private()
    for viewer, command in [(ann, "end"), (ann, "new days"), (bob, "join"), (bob, "addbot")]:
        viewer.type(command)

    assert [len(texts(each, "🌙")) for each in (ann, bob)] == [1, 1]
    assert ann.private()[0].buttons[0].label == "🌙 Так: Київ"
    bob.tap(bob.private()[0], "pick my city")
    assert "by the clock in New York" in bob.tap(bob.private()[0], "07:00 New York")
    assert not bob.private()[0].buttons


def test_a_city_typed_alone_answers_the_question_about_the_night(bench):
    ann = bench.person("Ann")
    assert "only moves" in ann.write("Tokyo")
    ann.type("new days")
    assert "22:00–08:00, by the clock in Tokyo" in ann.write("tokyo")
    assert "only moves" in ann.write("Paris")


@pytest.mark.parametrize(
    ("facts", "chat", "zone"),
    [
        ({"profile_zone": "Asia/Tokyo", "locale": "uk"}, "Europe/Rome", "Asia/Tokyo"),
        ({"locale": "uk"}, "Europe/Rome", "Europe/Rome"),
        ({"locale": "en-GB"}, "UTC", "Europe/London"),
        ({"locale": "pl"}, "UTC", "Europe/Warsaw"),
        ({"locale": "en"}, "UTC", None),
        ({}, "UTC", None),
    ],
)
def test_a_zone_is_guessed_only_where_there_is_a_reason(facts, chat, zone):
    assert likely_zone(Person(1, "@", "Ann", 1, **facts), chat) == zone


@pytest.mark.parametrize(
    ("setting", "hours"), [("quiet off", 0), ("quiet 11:00-14:00", 2), ("zone +3", 5)]
)
def test_a_changed_setting_moves_what_is_held(bench, setting, hours):
    party, start = party_of(bench), bench.now
    bob = party.psychics[0]
    bob.type("settings quiet 11:00-20:00", private=True)
    party.send_visions()
    bob.type(f"settings {setting}", private=True)
    bench.wait(9 * HOUR)

    (vision,) = (each for each in bench.chats[bob.handle] if "a vision for" in each.message.text)
    assert vision.at == start + hours * HOUR


def test_a_bot_minds_every_seat_of_someone_away_and_gives_each_back(bench):
    Party([bench.person("Bob", "other"), bench.person("Gus", "other")]).begin("days 5d")
    party = party_of(bench)
    bob, back_at = party.psychics[0], bench.now + DAY / 2
    assert f"your 2 seats until <{back_at:.0f}>" in bob.type("away 12h", private=True)
    assert bench.table("other").game.phase == "hourglass"  # The ghost's visions are sent.

    party.send_visions()
    assert bench.table().game.seats[0].guess
    assert "No seat is free" in bench.person("Eve").type("join")
    bench.wait(DAY / 2)
    assert bench.table().players[1].present == bench.table("other").players[0].present is not None
    assert len(texts(bob, "Welcome back")) == 2


def test_away_can_be_tapped_ended_early_and_said_in_a_lobby(bench):
    party = Party(bench.person(name) for name in NAMES[:4]).gather("days")
    ann, bob, *_ = party.viewers
    bob.type("away")
    bob.tap(find(bob.private, "For how long?"), "3 days")
    ann.type("begin")
    assert bench.table().players[1].away

    bob.type("away off")
    assert bench.table().players[1].present
    assert "“40d”" in bob.type("away 40d")
    assert "no seat" in bench.person("Eve").type("away 3d")


def test_a_table_from_which_all_are_away_sleeps_until_one_returns(bench):
    ann, bob = party_of(bench, 2).viewers
    ann.type("away 21d")
    bob.type("away 10d")
    bench.wait(10 * DAY - 1)
    assert (bench.table().asleep, bench.table().game.hour) == (True, 1)
    bench.wait(1)
    assert bench.table().countdown.due == bench.now + DAY


def test_nobody_comes_back_in_their_night_and_a_live_game_sleeps_on(bench):
    ann, bob = party_of(bench, 2, "live").viewers
    bob.type("settings quiet 22:00-08:00", private=True)
    bob.type("away 15h")
    ann.type("away 3d")
    bench.wait(20 * HOUR - 1)
    assert not texts(bob, "Welcome back")
    bench.wait(1)
    assert (len(texts(bob, "Welcome back")), bench.table().asleep) == (1, True)


def test_whoever_says_that_they_are_back_or_joins_is_here_at_any_hour(bench):
    party = Party(bench.person(name) for name in NAMES[:4]).gather("days")
    ann, bob, cy, _ = party.viewers
    bob.type("settings quiet 11:00-20:00", private=True)
    for viewer, command in [(bob, "away 3d"), (cy, "away 3d"), (cy, "join"), (ann, "begin")]:
        viewer.type(command)
    assert [player.away for player in bench.table().players] == [False, True, False, False]
    bob.type("away off")
    assert texts(bob, "Welcome back")


def test_two_seats_call_their_player_once(bench):
    ann, bob = party_of(bench, 2).viewers
    seen = len(bob.private())
    for seat in ("blue", "red"):
        ann.type(f"vision {seat} 1", private=True)
        bench.wait(HOUR)
    assert (len(texts(bob, "a vision for")), len(sounding(bench, bob, seen))) == (2, 1)


def test_answers_that_went_with_a_request_outlast_it_even_unsent(bench):
    party = party_of(bench, 4, "days 2h")
    ann, bob, *_ = party.viewers
    bob.type("settings quiet 11:00-20:00", private=True)
    for task in party.send_visions():
        party.guess(task, right=False)
    bench.wait(HOUR)
    for task in party.send_visions()[1:]:
        party.guess(task, right=False)
    ann.type("skip red")
    bench.wait(8 * HOUR)
    assert [len(texts(each, "Hour 1: the answers")) for each in (ann, bob)] == [1, 1]


def test_a_returned_token_is_told_of_in_silence(bench):
    party = party_of(bench)
    bob, tasks = party.psychics[0], party.send_visions()
    for task in tasks[:2]:
        party.guess(task)
    for command in ("agree blue", "ready"):
        bob.type(command, private=True)
    seen = len(bob.private())
    party.guess(tasks[1], right=False)

    bob.tap(find(bob.private, "Cy changed their guess"), "Ready")
    assert (1 in bench.table().game.ready, sounding(bench, bob, seen)) == (True, [])


def test_once_the_night_is_settled_a_city_is_only_talk(bench):
    ann = bench.person("Ann", zone="Etc/GMT-3")
    ann.type("new days")
    question = find(ann.private, "Shall I keep quiet")
    assert "keep quiet 22:00" in ann.tap(question, "Yes")
    assert "any hour" in ann.tap(question, "No quiet hours")
    assert "only moves" in ann.write("Sofia")


def test_a_host_who_is_away_is_stood_in_for_and_stays_the_host(bench):
    ann, bob, *_ = party_of(bench).viewers
    host = bench.table().host
    ann.type("away 1d")
    bob.type("pause")
    assert (bench.table().paused, bench.table().host) == (True, host)

    bench.wait(DAY)
    bob.type("resume")
    assert bench.table().paused
