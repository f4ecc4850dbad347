"""Who is in: Play again, the waiting list, offers to be the ghost, and removing someone."""

import json

from tests.web.board.boards import NAMES


def lobby_of(house, players):
    host = house.room(NAMES[0])
    host.play("new")
    friends = [house.guest(host, name) for name in NAMES[1:players]]
    for friend in friends:
        friend.play("join")
    return host, *friends


def names(board, which):
    return [each["name"] for each in board.view["table"][which]]


def test_an_onlooker_plays_again_and_the_last_players_are_asked(house):
    ann, bob = house.party(2)
    eve = house.guest(ann, "Eve")
    ann.play("end")

    eve.play("again")

    assert (names(eve, "players"), names(eve, "expected")) == (["Eve"], ["Ann", "Bob"])
    assert eve.view["table"]["host"]["name"] == "Ann"
    assert (bob.move("leave"), eve.move("decline")) == (None, None)
    ann.play("join")
    bob.play("decline")
    assert (names(eve, "players"), names(eve, "expected")) == (["Eve", "Ann"], [])


def test_a_full_table_has_a_waiting_list_that_fills_a_free_seat(house):
    ann, bob, *_ = lobby_of(house, 6)
    ann.play("addbot")
    hal, ivy, jo = (house.guest(ann, name) for name in ("Hal", "Ivy", "Jo"))
    assert not hal.view["table"]["full"]  # A bot gives way.
    hal.play("join")
    assert ivy.view["table"]["full"]

    for board in (ivy, jo):
        board.play("join")
    assert names(ann, "waiting") == ["Ivy", "Jo"]
    jo.play("decline")
    bob.play("leave")

    assert (names(ann, "players")[-1], names(ann, "waiting")) == ("Ivy", [])


def test_two_offers_go_by_lot_until_one_is_withdrawn(house):
    ann, bob, cy = lobby_of(house, 3)

    def ghosts():
        table = cy.view["table"]
        return [each["name"] for each in table["players"] if each["offers"]], table["ghost"]

    for board in (ann, bob):
        board.play("ghost")
    assert (ghosts(), cy.move("withdraw-offer")) == ((["Ann", "Bob"], None), None)

    ann.play("withdraw-offer")
    assert ghosts() == (["Bob"], 1)


def test_the_host_removes_a_player_from_the_lobby_for_now_and_from_a_game_for_good(house):
    ann, bob, cy = lobby_of(house, 3)
    assert (cy.move("remove"), ann.move("remove", person=ann.person.id)) == (None, None)
    assert ann.hear(json.dumps({"id": "whom", "line": "/remove"}))["opens"] == "players"

    assert ann.type("/remove Bob") is None
    assert names(ann, "players") == ["Ann", "Cy"]
    bob.play("join")
    ann.play("begin")
    ann.play("remove", person=bob.person.id)

    assert [each["name"] for each in cy.view["table"]["players"] if each["bot"]] == ["Bob"]
    assert (bob.move("join"), bob.move("ghost"), ann.view["table"]["guests"]) == (None, None, [])


def test_namesakes_have_one_name_each_at_their_seats_in_talk_and_in_answers(house):
    ann = house.room("Ann")
    ann.play("new")
    onlooker, first, second = (house.guest(ann, "Kim", handle) for handle in "abc")
    for kim in (first, second):
        kim.play("ghost")
    for kim in (onlooker, first, second):
        kim.type("Hello")

    for board in (ann, onlooker):
        board.reload()
        assert names(board, "players") == ["Ann", "Kim (1)", "Kim (2)"]
        (talk,) = (frame for frame in board.frames if frame["type"] == "talk")
        assert [line["name"] for line in talk["lines"]] == ["Kim", "Kim (1)", "Kim (2)"]
    first.type("/ghost")
    assert first.answers()[-1].startswith("Kim (2) offered too")
