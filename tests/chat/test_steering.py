"""Motions, more time, skipping and ending."""

import pytest

from tests.harness.party import Party, find


@pytest.fixture
def friends(bench):
    """Five, with 60 s on the hourglass."""
    party = Party(bench.person(name) for name in ("Ann", "Bob", "Cy", "Di", "Eve")).begin()
    party.hour_tasks = party.send_visions()
    return party


def test_most_of_the_players_carry_a_motion_once(bench, friends):
    bob, cy, di, eve = friends.psychics
    due = bench.table().countdown.due
    bob.type("extend")
    motion = find(bob.group, "would like to add time", "I agree")

    assert "one more player" in cy.tap(motion, "I agree")
    di.tap(motion, "I agree")
    for late in (eve, friends.ghost):
        assert "earlier step" in late.tap(motion, "I agree")
    assert bench.table().countdown.due == due + 60


@pytest.mark.parametrize(("wish", "told"), [("end", "ended the game"), ("skip green", "skipped")])
def test_the_host_carries_a_motion_with_one_tap(friends, wish, told):
    friends.psychics[0].type(wish)
    friends.ghost.tap(find(friends.ghost.group, button="I agree"), "I agree")

    assert find(friends.ghost.group, f"Ann {told}")


def test_a_question_from_an_earlier_hour_ends_nothing(bench, friends):
    ann = friends.ghost
    ann.tap(friends.hourglass(), "More…")
    ann.tap(find(ann.private, button="End the game"), "End the game")
    question = find(ann.private, button="Yes, end it")
    friends.finish_hour(friends.hour_tasks)

    assert "earlier step" in ann.tap(question, "Yes, end it")
    assert bench.table().open


@pytest.mark.parametrize("talk", ["End of the round?", "leave it to me", "Stop sending me these"])
def test_talk_that_starts_like_a_command_ends_nothing(bench, friends, talk):
    assert friends.ghost.type(talk, private=True)
    assert bench.table().open
    assert len(bench.table().present) == 5


def test_more_time_takes_back_the_warning_and_gives_it_again(bench, friends):
    def heading():
        return find(friends.ghost.group, button="Ready").text.splitlines()[0]

    bench.wait(45)
    assert "nearly up" in heading()
    friends.ghost.type("extend")
    assert "time to guess" in heading()
    bench.wait(60)
    assert "nearly up" in heading()


def test_someone_who_is_skipped_two_hours_running_gives_way_to_a_bot(bench, friends):
    for gone in (False, True):
        friends.ghost.type("skip bob")
        assert bench.table().players[1].away == gone
        if not gone:
            for task in friends.hour_tasks[1:]:
                friends.guess(task)
                friends.named(task.name).type("ready")
            friends.send_visions()


def test_status_shows_the_ending_again_for_a_day(bench, friends):
    friends.ghost.type("end")
    ending = find(friends.ghost.group, "The séance is over")
    friends.psychics[0].type("status")

    again = friends.ghost.group()[-1]
    assert again.id != ending.id
    assert (again.text, again.picture) == (ending.text, ending.picture)
    bench.wait(2 * 86_400)
    assert "No game is open" in friends.ghost.type("status")


def test_a_wish_to_pause_outlasts_the_hourglass(bench, friends):
    friends.psychics[0].type("pause")
    bench.wait(60)
    friends.ghost.tap(find(friends.ghost.group, button="I agree"), "I agree")

    assert (bench.table().game.phase, bench.table().paused) == ("last-call", True)
