"""Rooms through `mysterium up`, over the page's own protocol."""

import json
import re

from sqlalchemy import select

from mysterium_adapters.web.sockets import FORGOTTEN
from mysterium_service.store.schema import metadata
from tests.harness.party import Party, find
from tests.standins.viewer import until
from tests.standins.web import Visitor


def party(web, *names):
    room = web.group()
    return Party(room.person(name) for name in names)


def awaited(visitor):
    streams = ("table", "private")
    return [s for s in streams if any(panel["awaited"] for panel in visitor.entries("panel", s))]


def test_the_door_opens_a_lobby_and_seats_a_friend(web):
    ann = Visitor(web, "Ann", "/rooms", {"then": "new"})
    find(ann.group, "Players: 1 of 7")
    Visitor(web, "Cy", ann.path, {})
    bob = Visitor(web, "Bob", ann.path, {"then": "join"})

    lobby = find(bob.group, "Players: 2 of 7")
    assert "Bob" in lobby.text
    assert "Cy" not in lobby.text
    until(lambda: any(frame.get("people") == ["Ann", "Cy", "Bob"] for frame in ann.frames))


def test_a_command_is_answered_to_its_sender_and_never_shown_as_talk(web):
    ann, bob = party(web, "Ann", "Bob").viewers

    assert ann.answer_to(ann.send(stream="table", line=" /gues 3")) == "Did you mean /guess?"
    assert "I do not know" in ann.answer_to(ann.send(stream="table", tap="9_nonsense"))
    ann.say("guess 3")
    ann.send(stream="private", line="rules")

    find(ann.private, "How to play")
    assert until(bob.talk) == [("Ann", "guess 3")]
    assert (bob.answers(), bob.private(), bob.group()) == ([], [], [])


def test_a_picture_is_served_only_to_those_who_were_sent_it(web):
    friends = party(web, "Ann", "Bob").begin()
    (ghost, psychic), stranger = friends.viewers, web.solo("Eve")
    screen = find(ghost.private, "Your screen")
    table = find(psychic.group, "Hour 1 of 7")

    def statuses(message, **headers):
        cookies = (ghost.cookie, psychic.cookie, stranger.cookie, None)
        path = f"/pictures/{message.id}"
        return [web.request("GET", path, Cookie=cookie, **headers).status for cookie in cookies]

    assert statuses(screen) == [200, 404, 404, 404]
    assert statuses(table) == [200, 200, 404, 404]
    own = web.request("GET", f"/pictures/{screen.id}", Cookie=ghost.cookie).headers
    assert statuses(screen, **{"If-None-Match": own["ETag"]}) == [304, 404, 404, 404]
    assert own["Cache-Control"] == "private, no-cache"


def test_the_ghosts_buttons_do_nothing_for_a_psychic(web):
    ghost, psychic = party(web, "Ann", "Bob").begin().viewers

    assert "Only the ghost" in psychic.tap(find(ghost.private, "Your screen"), "1")


def test_a_move_is_awaited_on_the_side_where_it_is_made(web):
    friends = party(web, "Ann", "Bob").begin()
    ghost, psychic = friends.viewers
    find(ghost.private, "Your screen")
    assert (awaited(ghost), awaited(psychic)) == (["private"], [])

    friends.send_visions()
    until(lambda: (awaited(ghost), awaited(psychic)) == ([], ["table"]))


def test_namesakes_are_told_apart_in_panels_talk_and_answers(web):
    room = web.group()
    first, second = room.person("Kim"), room.person("Kim")
    first.type("new")
    first.tap(find(first.group, button="Be the ghost"), "Be the ghost")

    answer = second.tap(find(second.group, button="Be the ghost"), "Be the ghost")
    second.say("Hello")

    assert answer.startswith("Kim (1) offered too")
    assert find(first.private, "Kim (2) would like to be the ghost")
    assert until(first.talk) == [("Kim (2)", "Hello")]


def test_in_private_a_number_is_a_guess_and_talk_is_no_command(web):
    ann = Visitor(web, "Ann", "/solo", {"then": "solo"})

    assert "only moves" in ann.answer_to(ann.send(stream="private", line="end of my tether"))
    ann.send(stream="private", line="2")

    assert find(ann.private, "Ann → 2,")


def test_forgetme_leaves_no_name_on_a_page_or_in_the_database(web, service):
    friends = party(web, "Ann", "Zenobia").begin()
    ann, zenobia = friends.viewers
    zenobia.say("A word of mine")
    before = until(lambda: [m for m in ann.group() if m.picture and "Zenobia" in m.text])[-1]
    until(ann.talk)

    zenobia.type("forgetme yes")

    until(lambda: zenobia.sent_away == FORGOTTEN and not ann.talk())
    after = next(message for message in ann.group() if message.id == before.id)
    assert "Someone" in after.text
    assert after.picture != before.picture
    assert "Zenobia" not in json.dumps(Visitor(web, "Cy", ann.path, {}).frames)
    assert b"You are invited" in web.request("GET", ann.path, Cookie=zenobia.cookie).body
    with service.database() as database, database.read() as db:
        stored = str([db.execute(select(table)).all() for table in metadata.sorted_tables])
    assert "Ann" in stored
    assert "Zenobia" not in stored
    assert "A word of mine" not in stored


def test_a_solo_player_is_offered_no_bet_on_their_own_guess(web):
    ann = Visitor(web, "Ann", "/solo", {"then": "solo"})
    ann.tap(find(ann.private, "Tap its number"), "1")

    hourglass = find(ann.private, re.compile(r"Ann → 1,.*bot → \d.*bot → \d", re.DOTALL))
    assert sum(button.label.startswith("👍") for button in hourglass.buttons) == 2
