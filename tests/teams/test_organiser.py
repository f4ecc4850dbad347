"""What an organiser can do to one table, and to the list."""

import pytest

from tests.harness.party import find
from tests.teams.company import event_of, party_in, posted, sign_up, threads


@pytest.fixture
def olga(bench):
    organiser, _ = sign_up(bench, 10)
    bench.wait(615)
    return organiser


def test_she_sees_every_table_and_steers_one_from_her_private_chat(bench, olga):
    first, second = threads(bench)
    olga.tap(find(olga.group, button="Tables…"), "Tables…")
    overview = find(olga.private, "The tables now")
    assert f"Waiting for {party_in(bench, second).ghost.name}" in overview.text.replace(":", "")

    olga.tap(overview, "Table 2")
    menu = find(olga.private, "Table 2 · hour 1", "Skip")
    olga.tap(menu, "Skip the ghost")
    olga.tap(menu, "Pause")
    olga.tap(menu, "Status")

    assert (bench.table(first).paused, bench.table(second).paused) == (False, True)
    assert bench.table(second).game.phase == "hourglass"
    assert not any("must find" in message.text for message in olga.private())
    olga.tap(menu, "End")
    olga.tap(find(olga.private, button="Yes"), "Yes")
    assert (bench.table(first).open, bench.table(second).open) == (True, False)


def test_an_admin_keeps_their_rights_in_private_and_nobody_else_has_any(bench, olga):
    adam, eve = bench.person("Adam"), bench.person("Eve")
    assert "Only the organiser" in eve.type("event tables")
    assert "organiser or an admin" in eve.type("event table 1 pause")
    adam.type("event tables", admin=True)
    adam.tap(find(adam.private, "The tables now"), "Table 1")
    pause = find(adam.private, button="Pause").button("Pause").data

    eve.press(pause, private=True)
    assert not bench.table(threads(bench)[0]).paused
    adam.press(pause, private=True)
    assert bench.table(threads(bench)[0]).paused


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("table", "from 1 to 2"),
        ("table 3 pause", "from 1 to 2"),
        ("table 0", "from 1 to 2"),
        ("table 1 guess 3", "“guess 3”"),
        ("table 1 pause 5m", "“5m”"),
        ("tables 2", "“2”"),
        ("skip", "has no series"),
        ("screen", "public address"),
        ("again", "“again”"),
    ],
)
def test_what_cannot_be_done_is_explained(bench, olga, words, said):
    assert said in olga.type(f"event {words}")
    assert not any(bench.table(thread).paused for thread in threads(bench))


def test_a_table_that_has_ended_says_so(olga):
    olga.type("event table 1 end")
    assert "over" in olga.type("event table 1 pause")


def test_whoever_she_removes_from_a_table_gets_no_other_seat(bench, olga):
    rude = bench.person(party_in(bench, threads(bench)[0]).psychics[0].name)
    party_in(bench, threads(bench)[1]).psychics[0].type("leave")
    olga.type(f"event table 1 remove {rude.name}")

    assert "removed" in rude.type("event join")


def test_she_takes_someone_off_the_list_and_hands_the_event_over(bench):
    olga, (ann, bob) = sign_up(bench, 2)
    assert "Only the organiser" in ann.type("event remove P1")
    olga.type("event remove P1")
    assert "taken you off the list" in bob.private()[-1].text
    olga.type("event hand over to p0")

    assert posted(bench, "P0 is the organiser now")
    assert len(event_of(bench).people) == 1
    assert "Only the organiser, P0" in olga.type("event start")


def test_starting_hours_early_by_a_tap_is_asked_about(bench):
    olga, _ = sign_up(bench, 2, "in 3d")
    assert "Start now?" in olga.tap(find(olga.group, button="Start now"), "Start now")
    assert not event_of(bench).tables
    olga.confirm()

    assert event_of(bench).tables
