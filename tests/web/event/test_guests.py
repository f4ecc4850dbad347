"""A guest at a team event, from the link to the results."""

import pytest

from mysterium_adapters import board_links
from mysterium_adapters.web import visitors
from mysterium_adapters.web.visitors import ShutOutError
from mysterium_service import limits
from mysterium_service.chat.commands import Command, Verb
from mysterium_service.store import people, schema_sessions
from tests.teams.company import tables_of
from tests.web.event.gathering import Guest, words_in
from tests.web.test_chat_doors import first_news
from tests.web.test_devices import enter
from tests.web.test_guards import HTML, count


def test_a_guest_signs_up_plays_twice_and_sees_the_results(gather, bench):
    at = gather(2)
    door = at.get(at.link)
    assert "a team event in “club” Starts: 2027-01-04 12:30 UTC Lasts: 45 min" in words_in(
        door.body
    )
    assert "Set-Cookie" not in door.headers

    kim = Guest(at, "Kim", settle=False)
    assert (kim.entered.headers["Location"], kim.reads()) == (at.page, "One moment…")
    bench.settle()
    assert kim.reads().startswith("You are signed up")
    assert kim.reads().endswith("Signed up: 3 P0 P1 Kim")

    bench.wait(21 * 60)
    assert kim.reads().startswith("It starts soon. Will you play?")
    kim.tap("here")
    kim.tap("ghost")
    assert (kim.buttons(), kim.news()["go"]) == (["join", "leave"], None)
    assert at.event.here == at.event.ghosts == (kim.person.id,)

    bench.wait(9 * 60)
    board = kim.board()
    path = f"/t/{board.room.id}"
    assert kim.get().headers["Location"] == f"{path}#own"
    assert first_news(at.web, path, cookie=kim.cookie)["table"]["game"]["player"] == 0
    assert kim.news(f"?from={board.view['table']['id']}")["go"] is None
    assert (board.view["title"], board.view["event"]) == ("Table 1", {"page": at.page})

    at.finish([kim, *at.crowd])
    first = board.view["table"]["id"]
    assert kim.reads().startswith("Table 1 has finished its game")
    board.play("again")
    assert (board.view["table"]["id"] != first, board.game["player"] > 0) == (True, True)
    assert kim.news(f"?from={first}")["go"] == f"{path}#own"

    at.finish([kim, *at.crowd])
    assert kim.buttons() == ["again", "join"]
    at.end()
    assert (board.move("again"), kim.buttons()) == (None, [])
    assert "The event is over" in kim.reads()
    assert "A medal, for place 1 Table 1" in kim.reads()
    assert kim.get(at.link).headers["Location"] == at.page
    assert f'href="{at.page}"' in kim.get("/home").body.decode()


def test_latecomers_wait_for_a_seat_or_a_table_and_are_taken_there(gather, bench):
    at = gather(4)
    at.start()
    assert "you can still join" in words_in(at.get(at.link).body)
    kim, lee = Guest(at, "Kim"), Guest(at, "Lee")
    assert kim.reads().startswith("You are waiting for a free seat")
    assert at.shown()[-1].endswith("Waiting for a seat: 2")
    lee.tap("leave")
    assert lee.buttons() == ["join"]

    at.crowd[0].type("leave", private=True)
    bench.wait(31)
    assert kim.board().game["player"] is not None
    assert lee.news()["go"] is None

    lee.tap("join")
    others = [Guest(at, name) for name in ("Max", "Ned", "Oli", "Pia")]
    assert {guest.board().view["title"] for guest in (lee, *others)} == {"Table 2"}


def test_a_guest_whose_table_plays_on_without_them_finds_a_seat_again(gather):
    at = gather(3)
    kim = Guest(at, "Kim")
    at.start()
    board = kim.board()
    board.play("leave")
    assert kim.reads().startswith("You are not playing just now")
    at.finish(at.crowd)
    at.crowd[0].type("again")

    with pytest.raises(ShutOutError):
        board.news()
    kim.tap("join")
    assert kim.board().game["player"] is not None


def test_the_page_plays_again_too_and_says_why_not(gather):
    at = gather(1)
    kim = Guest(at, "Kim")
    at.start()
    at.finish([kim, *at.crowd])
    at.olga.type("event pause")
    kim.tap("again")
    assert "The event is paused" in kim.reads()

    at.olga.type("event resume")
    kim.tap("again")
    assert (kim.board().game["hour"], "is paused" in kim.reads()) == (1, False)


def token_of(at, path):
    with at.bench.database.write() as db:
        code = board_links.link_code(db, at.chat.name, at.crowd[0].handle, path, at.bench.now)
    return enter(at.web, code)["token"]


def test_a_slack_player_on_the_board_is_offered_what_an_event_allows(gather, bench):
    at = gather(2, "in 30m 30m")
    at.start()
    at.crowd[0].type("board")
    path = board_links.path_for(at.chat.offered[at.crowd[0].handle])
    assert first_news(at.web, path, token_of(at, path))["title"] == "Table 1"
    board = at.board_of(at.crowd[0], tables_of(bench)[0].place)
    assert (board.view["event"], board.view["guestLink"]) == ({"page": None}, None)
    assert not {"invite", "void", "remove", "new", "claim"} & {m["do"] for m in board.view["moves"]}

    at.finish(at.crowd)
    board.play("again")
    assert (board.game["hour"], board.game["ending"]) == (1, None)
    at.finish(at.crowd)
    assert board.move("again")
    bench.now = at.event.ends_at - 5 * 60
    assert [move["do"] for move in board.view["moves"]] == ["forget"]


def test_the_door_says_why_it_is_shut_and_gives_no_session(gather, database, monkeypatch):
    at = gather(1)

    def refusal(link):
        entered = Guest(at, "Eve", link).entered
        assert at.get(link).body == entered.body
        return entered.status, words_in(entered.body)

    wrong = [at.link[:-1], f"{at.link}é", at.screen.replace("screen", "guest"), "/e/no/guest/None"]
    ((status, void),) = set(map(refusal, wrong))
    assert (status, "Ask the organiser for a new one" in void) == (404, True)
    at.olga.type("event invite off")
    assert refusal(at.link) == (404, void)
    link = at.ask_for("invite")
    with monkeypatch.context() as patch:
        patch.setattr(limits, "EVENT_GUESTS", 0)
        assert "has 0 guests already" in refusal(link)[1]
    with monkeypatch.context() as patch:
        patch.setattr("mysterium_service.teams.signing.MOST_PEOPLE", 1)
        assert "The event is full: it takes 1 people" in refusal(link)[1]
    at.end()
    assert "That event is over" in refusal(link)[1]
    assert count(database, schema_sessions.web_sessions) == 0


def test_someone_who_loses_the_race_for_the_last_place_is_told(gather, monkeypatch):
    at = gather(1)
    monkeypatch.setattr(limits, "EVENT_GUESTS", 1)
    Guest(at, "Kim", settle=False)
    lee = Guest(at, "Lee")

    assert lee.reads().startswith("You could not be let in")
    assert ("1 guests already" in lee.reads(), "Kim" in lee.reads()) == (True, False)


def test_a_guests_page_is_theirs_alone_and_outlasts_the_link(gather, bench):
    at = gather(1)
    kim = Guest(at, HTML)
    at.olga.type("event invite off")

    assert kim.get(at.link).headers["Location"] == at.page
    assert b"<img src=x" not in kim.get().body + at.get(at.screen).body
    assert kim.person.name in kim.reads()
    assert at.get(at.page).body == at.get("/e/none").body
    assert [at.get(f"{at.page}/news").status, kim.get("/e/none").status] == [404, 404]
    assert [kim.tap("leave", Origin="https://else.test").status, kim.tap("end").status] == [
        403,
        400,
    ]
    assert kim.person.id in at.event.people

    kim.tap("leave")
    assert kim.buttons() == ["join", "ghost"]
    at.end()
    assert kim.reads().startswith("The event is called off")
    bench.wait(8 * 24 * 3600)
    assert at.page not in kim.get("/home").body.decode()


def test_the_front_page_lists_a_guests_event(gather):
    at = gather(1, web=True)
    assert f'href="{at.page}"' in Guest(at, "Kim").get("/").body.decode()


def test_a_guest_can_be_forgotten_before_they_have_a_table(gather, database):
    at = gather(1)
    kim = Guest(at, "Kim")
    person = kim.person
    kim.tap("forget")

    with database.read() as db:
        assert people.by_id(db, person.id) is None
    assert at.shown()[0].endswith("Signed up: 1 P0")


def is_shut_out(guest, link):
    answers = guest.get(), guest.get(link), guest.tap("join")
    told = {(each.status, "removed from this event" in words_in(each.body)) for each in answers}
    return told == {(403, True)} and guest.at.page not in guest.get("/home").body.decode()


def test_a_guest_who_is_taken_off_the_list_is_shut_out(gather):
    at = gather(1)
    kim = Guest(at, "Kim")
    at.olga.type("event remove Kim")

    assert (at.get(at.link).status, is_shut_out(kim, at.ask_for("invite"))) == (404, True)


def test_a_guest_who_is_removed_at_their_table_is_shut_out_at_once(gather):
    at = gather(3)
    kim = Guest(at, "Kim")
    at.start()
    board = kim.board()
    at.olga.type("event table 1 remove Kim")

    assert (is_shut_out(kim, at.link), at.get(at.link).status) == (True, 404)
    with pytest.raises(ShutOutError):
        board.news()


def test_a_removed_guest_cannot_go_back_to_a_table_that_they_had_left(gather, bench, database):
    at = gather(3)
    kim = Guest(at, "Kim")
    at.start()
    board = kim.board()
    board.play("leave")
    Guest(at, "Lee")  # who gets that seat
    kim.tap("join")
    at.olga.type("event remove Kim")
    at.crowd[0].type("leave", private=True)

    with pytest.raises(ShutOutError):
        board.news()
    with database.read() as db:
        assert not visitors.is_inside(db, kim.person.id, board.room)
    for verb in (Verb.JOIN, Verb.GHOST):
        late = Command(verb, game=board.stored().id)
        bench.run(at.receiver.command(kim.person, board.room, late, verb, None, board=True))
    bench.settle()
    assert kim.person.id not in board.stored().present


def test_over_days_a_guest_is_asked_only_on_the_last_day_and_then_seated(gather, bench):
    at = gather(1, "in 3d 5d")
    kim = Guest(at, "Kim")
    assert kim.buttons() == ["ghost", "leave"]
    bench.wait(2 * 24 * 3600 + 60)
    assert kim.buttons() == ["here", "ghost", "leave"]

    bench.wait(24 * 3600)
    assert kim.board().view["table"]["clock"]["unhurried"]
