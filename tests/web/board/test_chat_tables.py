"""A table whose home is a chat, played from boards by its own people and by guests."""

import re

import pytest

from mysterium_adapters.web import messages
from mysterium_adapters.web.visitors import ShutOutError, TurnedAwayError
from mysterium_service.chat import text
from mysterium_service.chat.panel import MAX_TEXT
from mysterium_service.chat.parser import parse
from mysterium_service.limits import GUESTS
from mysterium_service.pace.calendar import DAY, HOUR
from mysterium_service.pipeline import moving, submit
from mysterium_service.store import places
from tests.harness.party import Party, find
from tests.web.board.boards import Club, play_hour


@pytest.fixture
def club(bench):
    return Club(bench)


def labels(chat):
    return [button.label for posted in chat for row in posted.panel.buttons for button in row]


def talk_in(club):
    return [posted for posted in club.bench.chats["club"] if "💬" in posted.message.text]


def lines_on(board):
    board.news()
    return [line["words"] for f in board.frames if f["type"] == "talk" for line in f["lines"]]


@pytest.mark.parametrize("pace", ["", "days"])
def test_the_lobby_and_each_panel_that_asks_for_a_move_offer_the_board(club, monkeypatch, pace):
    posted, post = [], club.chat.post
    monkeypatch.setattr(club.chat, "post", lambda letter: posted.append(letter) or post(letter))
    Party(map(club.person, ("Ann", "Bob", "Cy", "Di"))).begin(pace).win()

    panels = [each.panel for each in posted]
    asking = [panel for panel in panels if panel.awaits or "lobby" in str(panel.key)]
    kinds = {re.sub("^my-", "", panel.key).partition("-")[0] for panel in asking}
    assert kinds - {"bets"} == {"lobby", "ghost", "vision", "hourglass", "finale"}
    assert ("bets" in kinds) == (pace == "days")
    assert all(any(b.opens == "board" for row in p.buttons for b in row) for p in asking)


def test_with_no_public_address_nothing_is_offered_and_the_commands_say_why(bench):
    ann = bench.person("Ann")
    ann.type("new")
    ann.type("help")

    assert not [label for label in labels(bench.chats["club"]) if re.search("board|guest", label)]
    assert not re.search("board|invite", find(ann.group, "forgetme").text)
    assert all("no public address" in ann.type(verb) for verb in ("board", "invite"))


def test_it_is_the_same_seat_and_each_side_sees_the_others_moves(club):
    ann, bob, cy = friends = Party(map(club.person, ("Ann", "Bob", "Cy"))).begin().viewers
    ghost, psychic = club.board(ann), club.board(bob)
    assert (ghost.game["player"], len(ghost.game["hand"]), psychic.game["hand"]) == (0, 7, [])

    while ghost.move("vision"):
        ghost.play("vision", [1])
    psychic.play("guess", seat="red")
    theirs = next(seat["colour"] for seat in psychic.game["seats"] if seat["player"] == 2)
    cy.type(f"guess 2 {theirs}")

    guessed = [seat["colour"] for seat in psychic.game["seats"] if seat["guess"]]
    assert (guessed, len(club.bench.table().players)) == (["red", theirs], len(friends))
    assert re.search(r"Red.*Bob.*\d", find(cy.group, button="Ready").text)


def test_a_boards_refusal_goes_to_the_board_and_not_to_the_chat(club):
    _, bob = Party(map(club.person, ("Ann", "Bob"))).begin().viewers
    board = club.board(bob)
    before = len(bob.answers()), len(bob.group()), len(bob.private())

    assert "ghost" in board.type("/crow")
    assert (len(bob.answers()), len(bob.group()), len(bob.private())) == before


def test_someone_in_the_chat_can_watch_and_join_but_a_forwarded_link_shows_nothing(club):
    ann, bob, eve = club.person("Ann"), club.person("Bob"), club.person("Eve", "elsewhere")
    ann.type("new")
    (data,) = {
        b.data for p in club.chat.chats["club"] for row in p.panel.buttons for b in row if b.opens
    }
    assert club.bench.table().id not in data

    assert "for the people at its table" in eve.press(data, private=True)
    assert "No game is open" in eve.press(data)
    with pytest.raises(ShutOutError):
        club.board(eve).news()

    assert "one screen" in bob.press(data)
    assert "one screen" in bob.press(data, private=True)
    board = club.board(bob)
    board.play("join")
    board.play("leave")
    assert [player["name"] for player in board.view["table"]["players"]] == ["Ann"]


@pytest.mark.parametrize("when", ["playing", "watching", "after the game"])
def test_leaving_the_chat_closes_the_board(club, when):
    ann, bob, _ = Party(map(club.person, ("Ann", "Bob", "Cy"))).begin().viewers
    leaver = club.person("Eve") if when == "watching" else bob
    leaver.type("board")
    board = club.board(leaver)
    if when == "after the game":
        ann.type("end")
    assert board.view["table"]

    with club.bench.database.write() as db:
        submit.left(db, board.person, "club", "left", club.bench.now)
    club.bench.wait(1)

    for next_game in ((), ("end", "again")):
        [*map(ann.type, next_game)]
        with pytest.raises(ShutOutError):
            board.news()


def test_a_board_opens_the_next_game_only_within_a_day(club):
    ann, _ = Party(map(club.person, ("Ann", "Bob"))).begin().viewers
    ann.type("end")
    club.bench.wait(DAY)

    assert "over a day ago" in club.board(ann).type("/again")


def test_board_in_private_asks_which_of_several(club):
    ann = club.person("Ann")
    assert "no game" in ann.type("board", private=True)
    ann.type("new")
    assert "one screen" in ann.type("board", private=True)
    ann.type("solo", private=True)
    ann.type("board", private=True)

    assert labels(club.chat.chats["@Ann"][-1:]) == ["club", "Solo game"]


def test_a_guest_plays_as_the_ghost_and_is_never_mentioned(club):
    ann = club.person("Ann")
    ann.type("new")
    kim = club.guest(club.link(ann), "Kim")
    kim.play("ghost")
    ann.type("begin")
    play_hour(kim, club.board(ann))
    club.bench.wait(200)  # The table is told that it waits for the ghost.

    assert find(ann.group, "Kim has come in as a guest")
    assert len(kim.game["history"]) == 1
    pinged = {name for message in ann.group() for name in message.pinged}
    assert (pinged, "Kim" in find(ann.group, button="Skip the ghost").text) == ({"Ann"}, True)
    assert "p-Kim" not in club.chat.chats


def test_the_host_removes_a_guest_who_cannot_come_back(club):
    ann, bob = club.person("Ann"), club.person("Bob")
    ann.type("new"), ann.type("ghost"), bob.type("join")
    link = club.link(bob)
    kim, lee = club.guest(link, "Kim"), club.guest(link, "Lee")
    kim.play("join")
    ann.type("begin")
    leave = kim.move("leave")["data"]
    assert "for the host" in bob.type("remove Kim")
    assert "Only someone else" in ann.type("remove Ann")

    ann.type("invite")
    ann.tap(ann.private()[-1], "Remove Kim")
    assert kim.game["player"] is not None
    ann.tap(ann.private()[-1], "Yes, remove")

    assert find(ann.group, "Ann has removed the guest Kim")
    assert [player["bot"] for player in lee.view["table"]["players"]] == [False, False, True]
    for attempt in (kim.news, lambda: kim.send(move=leave), lambda: kim.type("Hello?")):
        with pytest.raises(ShutOutError):
            attempt()
    with pytest.raises(TurnedAwayError, match="link-void"):
        club.guest(link, "Kim, in a private window")
    with pytest.raises(TurnedAwayError, match="guest-removed"):
        club.guest(club.link(ann), "Kim")
    assert club.guest(club.link(ann), "Max").view["table"]


def test_an_old_play_again_does_not_bring_back_a_guest_who_was_removed(club):
    ann = club.person("Ann")
    ann.type("new")
    club.guest(club.link(ann), "Kim").play("join")
    ann.type("begin"), ann.type("end")
    ending = find(ann.group, button="Play again")
    for line in ("again", "remove kim", "end"):
        club.bench.wait(1)
        ann.type(line)
    club.bench.wait(1)

    ann.tap(ending, "Play again")

    table = club.bench.table()
    assert (table.open, len(table.people), table.guests) == (True, 1, ())


@pytest.mark.parametrize("begun", [False, True])
def test_a_guest_is_the_last_to_become_host_and_sets_nothing_for_the_chat(club, begun):
    ann, bob = club.person("Ann"), club.person("Bob")
    ann.type("new")
    kim = club.guest(club.link(ann), "Kim")
    kim.play("join"), bob.type("join"), kim.type("/settings difficulty hard")
    for line in ("begin", "leave") if begun else ("leave",):
        ann.type(line)

    assert [each["name"] for each in kim.view["table"]["players"] if each["host"]] == ["Bob"]
    assert club.bench.table().options.difficulty == "hard"
    assert club.board(bob).room.options.difficulty == "medium"


def test_a_link_that_is_voided_lets_nobody_in_and_the_next_is_another(club):
    ann, bob = club.person("Ann"), club.person("Bob")
    ann.type("new"), bob.type("join")
    link = club.link(ann)
    kim = club.guest(link, "Kim")
    kim.play("join")
    assert club.board(bob).view["guestLink"]["link"] == link == club.link(bob)
    assert (kim.view["guestLink"], kim.move("invite")) == (None, None)
    assert "for the host" in bob.type("invite off")

    assert "no longer works" in ann.type("Invite OFF")

    assert club.link(ann) != link
    with pytest.raises(TurnedAwayError, match="link-void"):
        club.guest(link, "Lee")
    assert club.guest(link, "Kim").view["table"]  # Whoever has a seat may have no other link.


def test_a_link_is_checked_again_when_its_command_is_applied(club):
    ann = club.person("Ann")
    ann.type("new")
    link = club.link(ann)
    club.bench.submit(ann.incoming(parse("invite off")))

    with pytest.raises(ShutOutError):
        club.guest(link, "Kim").news()


def test_a_table_takes_only_so_many_guests(club):
    ann = club.person("Ann")
    ann.type("new")
    link = club.link(ann)
    guests = [club.guest(link, f"Guest {number}") for number in range(GUESTS)]
    with pytest.raises(TurnedAwayError, match="too-many-guests"):
        club.guest(link, "Kim")

    with pytest.raises(ShutOutError):
        guests[0].play("forget")
    ann.type("status")

    assert len(club.guest(link, "Kim").view["table"]["guests"]) == GUESTS


@pytest.mark.parametrize(
    ("verb", "pause", "stays"), [("again", 1, True), ("new", 1, True), ("new", 2 * DAY, False)]
)
def test_guests_who_played_stay_for_the_next_game_and_cannot_open_it(club, verb, pause, stays):
    ann = club.person("Ann")
    ann.type("new")
    link = club.link(ann)
    kim, watcher = club.guest(link, "Kim"), club.guest(link, "Lee")
    kim.play("join")
    ann.type("begin"), ann.type("end")
    assert [kim.move("again"), kim.move("new")] == [None, None]
    for line in ("/again", "/new", "/settings difficulty hard"):
        assert "guest cannot" in kim.type(line)

    club.bench.wait(pause)
    ann.type(verb)

    assert club.bench.table().guests == ((kim.person.id,) if stays else ())
    for shut_out in [watcher] if stays else [watcher, kim]:
        with pytest.raises(ShutOutError):
            shut_out.news()
    with pytest.raises(TurnedAwayError, match="link-void"):
        club.guest(link, "Max")


def test_a_new_guest_is_shown_neither_the_last_game_nor_its_talk(club):
    ann, _ = Party(map(club.person, ("Ann", "Bob"))).begin().viewers
    board = club.board(ann)
    board.type("Between us")
    ann.type("end")
    club.bench.wait(1)
    ann.type("again")
    kim = club.guest(club.link(ann), "Kim")

    assert (kim.view["last"], kim.view["present"], lines_on(kim)) == (None, [], [])
    assert board.view["last"]


def test_talk_reaches_the_boards_at_once_and_the_chat_merged(club):
    ann = club.person("Ann")
    ann.type("new")
    board, kim = club.board(ann), club.guest(club.link(ann), "Kim")
    said = [f"Line {number}" for number in range(30)]
    for number, line in enumerate(said):
        (kim if number % 2 else board).type(line)
        club.bench.wait(2)
    club.bench.wait(20)

    assert lines_on(board) == lines_on(kim) == said
    posted = talk_in(club)
    assert [each.at - posted[0].at for each in posted] == [0, 20, 40, 60]
    assert re.findall(r"Line \d+", "".join(each.message.text for each in posted)) == said
    assert posted[1].message.text.startswith("💬 Kim (guest): Line 1\n💬 Ann: Line 2")
    assert all(each.panel.hushed and not each.message.pinged for each in posted)


def test_a_flood_of_talk_is_refused_rather_than_lost(club):
    ann = club.person("Ann")
    ann.type("new")
    board = club.board(ann)
    problems = [board.type(f"{number:03} " + "x" * 490) for number in range(40)]
    club.bench.wait(HOUR / 2)

    taken = [f"{number:03}" for number, problem in enumerate(problems) if not problem]
    assert "too many" in problems[-1]
    assert re.findall(r"\d{3}", "".join(each.message.text for each in talk_in(club))) == taken
    assert max(len(text.flat(each.panel.text)) for each in talk_in(club)) <= MAX_TEXT


def test_talk_is_not_said_again_when_its_chat_moves(club):
    ann = club.person("Ann")
    ann.type("new")
    club.board(ann).type("Hello")

    with club.bench.database.write() as db:
        moving.move(db, club.chat.name, "club", "bigger", repost=True)
    club.bench.settle()

    assert ["💬" in posted.message.text for posted in club.chat.chats["bigger"]] == [False]


def test_talk_closes_an_hour_after_the_game(club):
    ann, _ = Party(map(club.person, ("Ann", "Bob"))).begin().viewers
    board = club.board(ann)
    ann.type("end")
    assert board.type("Good game") is None
    club.bench.wait(HOUR + 1)

    assert "talk has closed" in board.type("Anyone?")
    assert lines_on(board) == ["Good game"]


def test_tidying_the_browsers_tables_leaves_a_chat_and_its_people_alone(club):
    ann, _ = Party(map(club.person, ("Ann", "Bob"))).begin().viewers
    club.board(ann).type("Hello")
    ann.type("end")
    with club.bench.database.write() as db:
        messages.prune(db, club.bench.now + 400 * DAY)
        assert places.find(db, club.chat.name, "club")

    assert ann.type("again") is None
    lobby = club.bench.table()
    assert (len(lobby.people), len(lobby.expected)) == (1, 1)
