"""A board's moves: those that it offers are taken, and any other changes nothing."""

import json
from random import Random

import pytest

from mysterium_adapters.web.visitors import ShutOutError
from tests.web.board.boards import Board, play_hour, send_visions

ONWARD = ("vision", "culprit", "guess", "vote", "ready", "resume", "wake")
LAST = ("end", "leave", "forget", "remove", "away")


def next_move(chance, board):
    """Often what brings the game on, and rightly; else anything but the end of it."""
    moves, game = [m for m in board.view["moves"] if m["do"] not in LAST], board.stored().game
    lacking = {seat.colour for seat in game.searching if not seat.guess}

    def wise(move):
        if move["do"] == "guess":
            return move["seat"] in lacking and move["card"] in game.solutions[move["seat"]]
        return move["do"] in ONWARD

    return chance.choice((chance.random() < 0.7 and [*filter(wise, moves)]) or moves or [None])


@pytest.mark.parametrize(
    ("players", "options"), [(2, "rulebook"), (3, "days"), (4, "easy rulebook"), (5, "days hard")]
)
def test_every_move_that_a_board_offers_is_accepted(house, players, options):
    boards, chance, made = house.party(players, options), Random(players), set()

    while boards[0].stored().open:
        board = chance.choice(boards)
        if move := next_move(chance, board):
            held = [slot for slot, card in enumerate(board.game["hand"], 1) if card]
            slots = chance.sample(held, chance.choice(move.get("counts", [0])))
            assert board.send(move=move["data"], slots=slots) is None, move
            made.add(move["do"])

    assert made > {"vision", "guess", "ready", "brief"}
    assert {board.game["ending"]["result"] for board in boards} < {"won", "lost"}


def test_a_table_that_nobody_plays_sleeps_until_a_board_wakes_it(house):
    ghost, bob = house.party(2)
    send_visions(ghost)
    house.bench.wait(3600)
    assert bob.view["table"]["clock"]["asleep"]
    assert house.guest(ghost, "Onlooker").move("wake") is None

    bob.play("wake")

    assert (bob.view["table"]["clock"]["asleep"], ghost.move("wake")) == (False, None)


def test_a_motion_shows_who_backs_it_and_is_carried_once(house):
    _, bob, cy, di = house.party(4)
    bob.play("extend")
    assert cy.move("extend")["backers"] == [1]
    due, late = bob.stored().countdown.due, bob.move("extend")

    for board in (cy, di):
        board.play("extend")

    assert "moved on" in bob.send(move=late["data"])
    assert (bob.stored().countdown.due, bob.move("extend")["backers"]) == (due + 60, [])


@pytest.mark.parametrize(
    "frame",
    [
        "",
        "[]",
        "[" * 2000,
        '{"id": "a/b", "line": "x"}',
        '{"id": "1"}',
        '{"id": "1", "move": 3}',
        '{"id": "1", "move": "guess 3"}',
        '{"id": "1", "move": "1___fly"}',
        '{"id": "1", "move": "1___ready", "line": "x"}',
        '{"id": "1", "move": "1___ready", "slots": [1]}',
        '{"id": "1", "move": "1___vision_red", "slots": [0]}',
        '{"id": "1", "move": "1___vision_red", "slots": ["1"]}',
        '{"id": "1", "move": "1___vision_red", "slots": [1, 1, 1, 1, 1, 1, 1, 1]}',
        '{"id": "1", "move": "1___vision_red", "slots": [1], "as": "Bob"}',
        '{"id": "1", "line": "\\ud800"}',
    ],
    ids=lambda frame: frame[:60],
)
def test_a_malformed_frame_is_refused(house, frame):
    ghost, _ = house.party(2)
    before = ghost.stored()

    ack = ghost.hear(frame)
    house.bench.settle()

    assert "cannot be read" in ack["problem"]
    assert ghost.stored() == before


def test_a_move_that_is_stale_or_anothers_is_refused_and_changes_nothing(house):
    ghost, bob, cy, di = house.party(4)
    onlooker, elsewhere = house.guest(ghost, "Eve"), house.room("Bob")
    vision = ghost.move("vision", seat="blue")["data"]
    ghost.play("vision", [1], seat="red")
    guess = bob.move("guess")["data"]

    def refusal(board, data, *slots):
        before = ghost.stored()
        why = board.send(move=data, slots=slots)
        assert ghost.stored() == before
        return why

    assert "moved on" in refusal(ghost, vision, 2)  # The hand has changed since.
    assert "at least one card" in refusal(ghost, ghost.move("vision")["data"])
    assert "only once" in refusal(ghost, ghost.move("vision")["data"], 2, 2)
    assert "Only the ghost" in refusal(bob, ghost.move("vision")["data"], 2)
    assert "Only a psychic" in refusal(ghost, guess)
    assert "Red" in refusal(cy, guess)
    assert "not in this game" in refusal(onlooker, guess)
    assert "another of your games" in refusal(elsewhere, guess)
    bob.send(move=guess)
    bet = cy.move("agree", seat="red")["data"]
    bob.send(move=[m for m in bob.view["moves"] if m["do"] == "guess"][-1]["data"])
    assert "no token was placed" in refusal(cy, bet)
    play_hour(ghost, bob, cy, di)
    send_visions(ghost)
    assert "moved on" in refusal(bob, guess)


def test_a_move_is_pending_until_a_view_shows_it_and_a_second_sending_does_nothing(house):
    ghost, _ = house.party(2)
    frame = json.dumps({"id": "once", "move": ghost.move("crow")["data"]})

    assert ghost.hear(frame) == {"type": "ack", "id": "once", "waiting": True, "again": False}
    assert ghost.news() == []
    house.bench.settle()
    (shown,) = ghost.news()
    ghost.reload()
    ghost.hear(frame)
    house.bench.settle()
    (again,) = (frame for frame in ghost.news() if frame["type"] != "talk")

    for view in (shown, again):
        assert (view["applied"], view["view"]["table"]["game"]["crows"]) == (["once"], 2)


def test_a_second_page_shows_the_same_guess_tokens_and_ready(house):
    ghost, bob, cy, _ = house.party(4)
    send_visions(ghost)
    for board in (bob, cy):
        board.play("guess")
    bob.play("doubt", seat="blue")
    bob.play("ready")

    game = Board(house, bob.person, bob.room).game

    assert game == bob.game
    assert (game["tokens"], game["ready"]) == ([{"by": "red", "on": "blue", "agrees": False}], [1])
    assert (game["seats"][0]["doubts"], bool(game["seats"][0]["guess"])) == (1, True)


def test_each_page_shows_and_moves_its_own_game_alone(house):
    ghost, bob = house.party(2)
    alone = house.solo("Bob")
    send_visions(ghost)

    assert alone.view["table"] is None
    assert "No game" in alone.type("guess 1 red")
    alone.play("solo")
    assert alone.type("guess 2") is None

    assert alone.game["seats"][0]["guess"] == alone.game["candidates"]["character"][1]
    assert [seat["guess"] for seat in bob.game["seats"]] == [None, None]


def test_alone_a_number_is_a_guess_and_talk_is_no_move(house):
    ann = house.solo("Ann")
    ann.play("solo")

    ann.type("end of my tether")
    assert "only moves and commands" in ann.answers()[-1]
    ann.type("guess 1 blue")
    ann.type("2")

    assert ann.game["seats"][0]["guess"] == ann.game["candidates"]["character"][1]


def test_pause_more_time_and_skip_are_offered_in_every_phase(house):
    ghost, bob = house.party(2)
    offered = {}

    def look(board):
        offered[board.game["phase"]] = all(map(board.move, ("pause", "extend", "skip")))

    look(bob)
    send_visions(ghost)
    look(ghost)
    house.bench.wait(ghost.view["table"]["clock"]["due"] - house.bench.now)
    look(ghost)
    for seat in ghost.game["seats"]:
        bob.play("guess", seat=seat["colour"], card=seat["target"])
    for _ in range(2):
        play_hour(ghost, bob)
    look(bob)
    ghost.play("culprit", [1, 2, 3])
    look(ghost)

    assert offered == dict.fromkeys(("visions", "hourglass", "last-call", "culprit", "vote"), True)


def test_every_choice_in_the_lobby_can_be_made(house):
    ann = house.room("Ann")
    ann.play("new")

    for index in range(4):  # The last pace brings a fourth setting.
        for at, choice in enumerate(ann.view["table"]["settings"][index]["choices"]):
            assert ann.send(move=choice["data"]) is None
            assert ann.view["table"]["settings"][index]["choices"][at]["chosen"]

    options = ann.stored().options
    assert (options.difficulty, options.pace, options.weekends) == ("hard", "days", False)


def test_a_choice_from_the_lobby_is_refused_once_the_game_has_begun(house):
    ann = house.room("Ann")
    for sort in ("new", "addbot"):
        ann.play(sort)
    hard = ann.view["table"]["settings"][0]["choices"][-1]
    ann.play("begin")

    assert "moved on" in ann.send(move=hard["data"])
    house.bench.wait(1)
    for sort in ("end", "new"):
        ann.play(sort)
    assert ann.stored().options.difficulty == "medium"


def test_a_game_given_up_once_it_could_not_be_won_is_shown_as_lost(house):
    ghost, bob = house.party(2, "hard")
    while not ghost.stored().game.doomed:
        send_visions(ghost)
        for seat in ghost.game["seats"]:
            offered = (m["card"] for m in bob.view["moves"] if m.get("seat") == seat["colour"])
            wrong = next(card for card in offered if card != seat["target"])
            bob.play("guess", seat=seat["colour"], card=wrong)
        bob.play("ready")
    ghost.play("end")

    assert bob.game["ending"]["result"] == "lost"


def test_whoever_was_away_still_gets_the_ending_while_the_next_lobby_fills(house):
    ghost, bob = house.party(2, "days")
    for sort in ("end", "again"):
        ghost.play(sort)

    bob.reload()

    assert (bob.game, bob.view["last"]["game"]["ending"]["result"]) == (None, "ended")
    assert set(bob.view["last"]["game"]["candidates"]["object"]) < bob.frames[0]["cards"].keys()
    bob.play("join")
    bob.play("begin")
    assert bob.view["last"] is None


def test_leaving_and_coming_back_shows_no_bots_token(house):
    ann = house.room("Ann")
    ann.play("new")
    bob = house.guest(ann, "Bob")
    bob.play("join")
    for sort in (*["addbot"] * 5, "begin"):
        ann.play(sort)
    wrong = ann.stored().game.solutions["blue"][0]
    ann.play("guess", card=wrong)

    ann.play("leave")

    assert [token for token in ann.game["tokens"] if token["on"] == "red"] == []


def test_a_typed_command_that_only_shows_opens_the_boards_own_sheet(house):
    _, bob = house.party(2)

    def ack(line):
        return bob.hear(json.dumps({"id": "1", "line": line}))

    assert [ack(line)["opens"] for line in ("/Rules", " /recap", "/", "/start")] == [
        "rules",
        "hours",
        "commands",
        "commands",
    ]
    assert ack("/forgetme please")["opens"] == "forget"
    assert ack("/card place 2")["card"] == bob.game["candidates"]["location"][1]
    assert "choose from 1 to 5" in ack("/card place 9")["problem"]


def test_someone_forgotten_loses_their_page_and_leaves_no_name_or_talk(house):
    ghost, bob, _ = house.party(3)
    bob.type("It is Bob here")
    assert "It is Bob here" in json.dumps(ghost.news())

    with pytest.raises(ShutOutError):
        bob.play("forget")

    after = ghost.news()
    assert "Bob" not in json.dumps(after)
    assert {"type": "talk", "whole": True, "lines": []} in after
