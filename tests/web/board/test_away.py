"""Being away, from a board."""

import json

from mysterium_service.pace.calendar import DAY
from tests.web.board.boards import Club


def seat_of(board, name):
    player = next(each for each in board.view["table"]["players"] if each["name"] == name)
    return player["bot"], player["backAt"]


def test_a_bot_minds_a_seat_until_its_player_is_back(house):
    ghost, bob, _ = house.party(3, "days")
    onlooker = house.guest(ghost, "Eve")
    assert (onlooker.move("away"), bob.move("back")) == (None, None)

    bob.play("away", label="3 days")
    assert seat_of(ghost, "Bob") == (True, house.bench.now + 3 * DAY)
    assert onlooker.move("join") is None

    bob.play("back")
    assert seat_of(ghost, "Bob") == (False, None)


def test_a_live_game_offers_only_the_way_back(house):
    ghost, bob, _ = house.party(3)
    assert bob.move("away") is None
    assert bob.hear(json.dumps({"id": "how", "line": "/away"}))["opens"] == "away"

    assert bob.type("/away 2h") is None
    assert bob.answers()[-1].startswith("A bot minds your seats while you are away.")
    bob.play("back")

    assert seat_of(ghost, "Bob") == (False, None)


def test_a_guest_and_someone_from_the_chat_can_be_away(bench):
    club = Club(bench)
    ann = club.person("Ann")
    ann.type("new days")
    boards = club.board(ann), club.guest(club.link(ann), "Gus")
    boards[1].play("join")

    for board in boards:
        board.play("away", label="1 day")

    assert {seat_of(boards[0], name)[1] for name in ("Ann", "Gus")} == {bench.now + DAY}
