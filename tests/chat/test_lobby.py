"""Who gets a seat, who is the ghost, and who hears of the next game."""

import secrets

import pytest

from mysterium_service.chat.commands import Command, Verb
from mysterium_service.pace.calendar import DAY
from mysterium_service.pipeline import submit
from mysterium_service.store import people
from tests.harness.memory import ACCOUNT
from tests.harness.party import Party, find

NAMES = ["Ann", "Bob", "Cy", "Di", "Eve", "Fay", "Gus"]


def gathered(bench, count=3, options=""):
    return Party(bench.person(name) for name in NAMES[:count]).gather(options)


def lobby(viewer):
    return find(viewer.group, "Players: ", "Begin")


def seated(bench):
    with bench.database.read() as db:
        known = people.load(db, bench.table().people)
    return [known[each.person].name if each.person else "bot" for each in bench.table().players]


def finish(bench, host):
    host.type("begin")
    host.type("end")
    bench.wait(1)
    return find(host.group, button="Play again")


@pytest.mark.parametrize("by", ["host", "admin", "tap"])
def test_someone_who_never_presses_start_can_be_removed_and_come_back(bench, by):
    ann, bob, _ = gathered(bench).viewers
    kim = bench.person("Kim", reachable=False)
    kim.type("join")
    assert "cannot reach Kim" in ann.type("begin")
    assert "for the host" in bob.type("remove kim")
    assert "for the host" in bob.tap(lobby(bob), "Remove someone")

    if by == "tap":
        ann.tap(lobby(ann), "Remove someone")
        ann.tap(find(ann.group, "Whom shall I remove"), "Remove Kim")
    else:
        (ann if by == "host" else bench.person("Olga")).type("remove kim", admin=by == "admin")
    assert seated(bench) == ["Ann", "Bob", "Cy"]
    assert find(ann.group, "has removed Kim")
    kim.type("join")
    assert seated(bench)[-1] == "Kim"


def test_a_player_who_is_removed_from_a_game_is_told_and_stays_out(bench):
    ann, bob, _ = gathered(bench).viewers
    ann.type("begin")
    assert "someone else" in ann.type("remove Ann")
    ann.type("remove Bob")

    assert find(bob.private, "Ann has removed you from the table in club")
    assert "removed" in bob.type("join")
    assert bench.table().players[1].present is None


def test_play_again_keeps_the_host_and_the_bots_and_asks_the_rest(bench):
    ann, bob, cy = gathered(bench).viewers
    ann.type("addbot")
    assert "Ann, the ghost · 👑 host" in lobby(ann).text
    ending, olga = finish(bench, ann), bench.person("Olga")
    olga.tap(ending, "Play again")

    assert seated(bench) == ["Olga", "bot"]
    assert "Ann is the host" in lobby(ann).text
    assert lobby(ann).pinged == ("Ann", "Bob", "Cy")
    bob.tap(ending, "Play again")
    ann.tap(lobby(ann), "Join")
    cy.tap(lobby(cy), "Leave")
    assert seated(bench) == ["Olga", "bot", "Bob", "Ann"]
    assert "Bob, the ghost\n🔮 Ann · 👑 host" in lobby(ann).text
    assert "Are you in" not in lobby(ann).text


def test_a_host_who_does_not_come_is_stood_in_for(bench):
    ann, bob, cy = gathered(bench).viewers
    bob.tap(finish(bench, ann), "Play again")
    for viewer in (cy, bench.person("Kim")):
        viewer.type("join")
    bob.type("remove Kim")
    cy.type("begin")

    assert (seated(bench), bench.table().host) == (["Bob", "Cy"], bench.table().people[0])


def test_everyone_is_the_ghost_in_turn_whatever_the_order_of_their_taps(bench):
    ann, bob, cy = gathered(bench).viewers
    ghosts = []
    for order in [(cy, bob, ann), (bob, ann, cy), (cy, ann, bob), ()]:
        ending = finish(bench, ann)
        ghosts.append(seated(bench)[0])
        for viewer in order:
            viewer.tap(ending, "Play again")
    assert ghosts == ["Ann", "Bob", "Cy", "Ann"]


def test_over_days_the_others_are_asked_in_private(bench):
    ann, bob, cy = gathered(bench, options="days").viewers
    finish(bench, ann)
    bob.tap(find(bob.private, button="Play again"), "Play again")
    cy.tap(find(cy.private, "A new game is open in club"), "I am in")
    ann.tap(find(ann.private, "Are you in?"), "Not this time")

    assert (seated(bench), lobby(ann).pinged) == (["Bob", "Cy"], ())
    mine = bench.chats[bob.handle][-1]
    assert (mine.sounded, "Bob, the ghost · 👑 host" in mine.message.text) == (True, True)
    bob.tap(mine.message, "Begin")
    assert find(cy.private, "You are a psychic")
    bob.type("end", private=True)
    assert "The séance is over" in find(cy.private, "Bob ended the game").text


def test_an_eighth_waits_and_gets_a_seat_that_comes_free(bench):
    party, hal, ivy = gathered(bench, 7), bench.person("Hal"), bench.person("Ivy")
    assert "number 1 on the waiting list" in hal.type("join")
    assert "number 2" in ivy.type("ghost")
    assert "first next time: Hal, Ivy" in lobby(hal).text

    party.psychics[0].type("leave")
    assert seated(bench)[-1] == "Hal"
    assert find(hal.private, "now you have one")
    ivy.type("leave")
    assert bench.table().waiting == ()


@pytest.mark.parametrize(("opener", "days"), [("again", 0), ("new", 0), ("new", 3)])
def test_whoever_waited_goes_first_next_time_or_is_asked_if_that_was_long_ago(bench, opener, days):
    party, hal = gathered(bench, 7), bench.person("Hal")
    hal.type("join")
    finish(bench, party.ghost)
    bench.wait(days * DAY)
    party.ghost.type(opener)

    assert seated(bench) == (["Ann"] if days else ["Ann", "Hal"])
    assert find(hal.private, "Are you in?" if days else "now you have one")


def test_next_tells_once_of_this_chats_next_game(bench):
    ann, bob, cy, di = (bench.person(name) for name in NAMES[:4])
    for viewer in (bob, cy, di):
        assert "I will tell you" in viewer.type("next")
    cy.type("next off")
    with bench.database.write() as db:
        submit.left(db, people.find(db, ACCOUNT, di.handle), "club", "left", bench.now)
    bench.person("Olga", "other").type("new")
    assert not bob.private()

    ann.type("new")
    bob.tap(find(bob.private, "A new game is open in club"), "I am in")
    assert seated(bench) == ["Ann", "Bob"]
    ann.type("end")
    bench.wait(1)
    ann.type("new")
    assert [len(viewer.private()) for viewer in (bob, cy, di)] == [1, 0, 0]


def test_two_who_offer_are_told_of_the_lot_and_either_may_win_it(bench, monkeypatch):
    ann, bob, cy = (bench.person(name) for name in NAMES[:3])
    ghosts = set()
    for seed in range(6):
        monkeypatch.setattr(secrets, "token_hex", lambda _, seed=seed: str(seed))
        for viewer, command in [(ann, "new"), (bob, "ghost")]:
            viewer.type(command)
        assert "Bob offered too, so I will draw lots" in cy.type("ghost")
        assert "Cy would like to be the ghost too, so I will draw lots" in bob.private()[-1].text
        finish(bench, ann)
        ghosts.add(ghost := seated(bench)[0])
        assert all(find(each.private, f"I drew lots, and {ghost} is") for each in (bob, cy))
    assert ghosts == {"Bob", "Cy"}


def test_an_offer_can_be_withdrawn(bench):
    ann, bob, cy = gathered(bench).viewers
    bob.type("ghost")
    ann.tap(ann.private()[-1], "Withdraw as ghost")
    assert "Bob, the ghost" in lobby(ann).text
    assert "not offered" in cy.type("ghost off")
    bob.tap(lobby(bob), "Withdraw as ghost")
    assert (bench.table().offers, len(seated(bench))) == ((), 3)


def test_several_bots_are_added_at_once_or_none(bench):
    ann = gathered(bench, 2).ghost
    assert ann.type("addbot 3") == "3 bots have joined."
    assert "free: 2" in ann.type("addbot 3")
    assert "“0”" in ann.type("addbot 0")
    assert seated(bench).count("bot") == 3


@pytest.mark.parametrize("private", [False, True])
def test_first_contact_is_three_lines_and_buttons_that_start_a_game(bench, private):
    ann = bench.person("Ann")
    ann.type("start", private)
    (welcome,) = ann.private() if private else ann.group()
    assert len(welcome.text.splitlines()) == 3
    assert "/" not in welcome.text
    ann.tap(welcome, welcome.buttons[0].label)
    assert bench.table(ann.handle if private else "club").open


@pytest.mark.parametrize(
    ("facts", "listed", "left_out"),
    [
        ({"private": True}, ["solo", "vote 2", "culprit"], ["join", "event", "next", "board"]),
        ({"overheard": True}, ["join", "next", "remove"], ["solo", "event", "vote", "culprit"]),
        ({"threads": True}, ["event", "vote 2"], ["solo", "invite"]),
    ],
)
def test_help_lists_only_what_works_there(bench, facts, listed, left_out):
    ann = bench.person("Ann")
    bench.submit(ann.incoming(Command(Verb.HELP), **facts))
    bench.settle()
    (shown,) = ann.private() or ann.group()

    assert [each for each in (*listed, *left_out) if each in shown.text] == listed
    assert shown.text.count("/") == 1


def test_namesakes_are_told_apart_even_where_only_one_is_named(bench):
    one, other = (bench.person("Ann", handle=handle) for handle in ("@a", "@b"))
    Party([bench.person("Bob"), one, other]).begin().ghost.type("vision red 1", private=True)

    assert find(one.group, "a vision for ❤️ Red · Ann (1)")
    assert "not waiting for Ann (2)" in bench.person("Bob").type("skip green")


def test_whoever_waited_is_only_asked_to_a_live_game_in_their_night(bench):
    party, hal = gathered(bench, 7), bench.person("Hal")
    hal.type("join")
    hal.type("settings quiet 11:00-20:00", private=True)
    finish(bench, party.ghost)
    party.ghost.type("new")

    assert (seated(bench), [each.sounded for each in bench.chats[hal.handle]]) == (["Ann"], [False])


def test_someone_who_left_the_chat_long_after_a_game_is_not_asked_to_the_next(bench):
    ann, bob, _ = gathered(bench, options="days").viewers
    ending = finish(bench, ann)
    bench.wait(2 * DAY)
    with bench.database.write() as db:
        submit.left(db, people.find(db, ACCOUNT, bob.handle), "club", "left", bench.now)
    ann.tap(ending, "Play again")

    assert "Are you in? Cy\n" in lobby(ann).text
    assert "not in this game" in bob.tap(find(bob.private, button="Play again"), "Play again")
