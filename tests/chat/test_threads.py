"""Where a chat has threads, it can hold several slow games and shows only a line of each."""

import pytest

from mysterium_service.chat.buttons import decode
from mysterium_service.pace.calendar import DAY
from tests.harness.party import find


@pytest.fixture
def friends(bench):
    bench.threads = True
    return [bench.person(name) for name in ("Ann", "Bob", "Cy", "Di")]


def threads(bench):
    return [address for address in bench.chats if address.startswith("club/")]


def begin(bench, host, other):
    host.type("new days")
    other.type("join")
    host.type("ghost")
    host.type("begin")
    bench.wait(1)
    return threads(bench)[-1]


def test_two_slow_games_and_a_live_one_share_a_channel(bench, friends):
    ann, bob, cy, di = friends
    first, second = begin(bench, ann, bob), begin(bench, cy, di)
    assert not ann.group()
    assert "in this thread: Ann, Bob" in bench.chats[first][0].message.text
    bench.person("Eve").type("new")

    cy.type("vision red 1")
    assert "no vision yet" in bob.type("guess 1 red")
    assert "points at 1" in di.type("guess 1 red")
    assert di.type("status") == "It is in the game’s thread."
    assert [bench.table(each).game.seats[0].guess is None for each in (first, second)] == [
        True,
        False,
    ]
    assert bench.table().game is None


def test_someone_in_two_of_a_channels_games_is_asked_which(bench, friends):
    ann, bob, cy, _ = friends
    first, second = begin(bench, ann, bob), begin(bench, ann, cy)
    ann.type("pause")
    question = find(ann.private, "club: Ann, Bob\nclub (2): Ann, Cy")
    ann.tap(question, "club (2)")

    assert [bench.table(each).paused for each in (first, second)] == [False, True]


def test_a_lobby_that_turns_slow_moves_with_its_players_buttons_and_deadline(bench, friends):
    ann, bob, cy, _ = friends
    ann.type("new")
    bob.type("join")
    old = ann.group()[0]
    ann.type("settings pace days")
    (thread,) = threads(bench)
    assert not ann.group()[0].buttons

    bench.submit(cy.incoming(decode(old.button("Join").data), tapped=True, threads=True))
    bench.settle()
    assert len(bench.table(thread).people) == 3
    bench.wait(7 * DAY)
    assert not bench.table(thread).open


def test_again_and_next_typed_in_the_channel_follow_a_game_into_its_thread(bench, friends):
    ann, bob, cy, _ = friends
    thread = begin(bench, ann, bob)
    cy.type("next")
    ann.type("end")
    bench.wait(1)
    assert "lobby is open" in bob.type("again")

    cy.tap(find(cy.private, "A new game is open"), "I am in")
    assert (threads(bench), len(bench.table(thread).people)) == ([thread], 2)


def test_again_means_ones_own_last_game(bench, friends):
    ann, bob, cy, di = friends
    first, _ = begin(bench, ann, bob), begin(bench, cy, di)
    ann.type("end")
    ann.type("again")
    assert (bench.table(first).open, bench.table(first).game) == (True, None)


def test_settings_reach_a_lobby_in_its_thread_and_stay_with_the_channel(bench, friends):
    ann, bob, *_ = friends
    ann.type("new days")
    assert "this game" in ann.type("settings difficulty hard")
    bench.wait(1)
    bob.type("new days")
    assert [bench.table(each).options.difficulty for each in threads(bench)] == ["hard", "hard"]


def test_leave_asks_when_it_could_mean_a_waiting_list(bench, friends):
    ann, bob, *_ = friends
    thread = begin(bench, ann, bob)
    for number in range(7):
        bench.person(f"P{number}").type("join" if number else "new")
    bob.type("join")
    bob.type("leave")

    assert find(bob.private, "Which game")
    assert bench.table(thread).players[1].present
