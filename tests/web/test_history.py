"""What is kept of a chat, and for how long."""

from dataclasses import replace

import pytest
from sqlalchemy import select

from mysterium_adapters.adapter import CutOffError, Letter, MessageGoneError
from mysterium_adapters.web import limits, messages, visitors
from mysterium_adapters.web.feed import Feed
from mysterium_adapters.web.visitors import ShutOutError
from mysterium_service.chat.panel import Panel
from mysterium_service.chat.text import plain
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.engine.deal import deal
from mysterium_service.engine.moves import EndGame
from mysterium_service.engine.play import play
from mysterium_service.engine.rules import Setup
from mysterium_service.pace.calendar import DAY
from mysterium_service.people.person import Sender
from mysterium_service.people.stats import Score
from mysterium_service.store import games, people, results, rooms
from mysterium_service.store.schema_rooms import web_messages
from mysterium_service.tables.options import Options
from mysterium_service.tables.table import Player, Table


@pytest.fixture
def db(database):
    with database.write() as db:
        yield db


def open_room(db, name="Ann"):
    return visitors.open_room(db, Sender(visitors.new_handle(), name), "Friends", now=0)


def letter(room, words, key=None):
    return Letter(Panel(plain(words), key=key, game="g"), room, {}, None, None)


class Page(messages.Cursor):
    def news(self, db, now):
        news = super().news(db, now)
        return news and Feed(self._reader, painter=None).frame(news)


def shown(news):
    return [m.get("words") or m.get("text", [{"text": None}])[0]["text"] for m in news["messages"]]


def test_a_page_is_sent_everything_and_then_only_what_changes(db):
    ann, room = open_room(db)
    feed = Page(ann, room)
    first = messages.post(db, letter(room, "one"), 1)
    messages.post(db, letter(room, "two"), 1)

    assert shown(feed.news(db, 1)) == ["one", "two"]
    assert feed.news(db, 1) is None
    messages.edit(db, letter(room, "one, edited"), first, 2)
    assert shown(feed.news(db, 2)) == ["one, edited"]


def test_a_panel_that_is_posted_again_after_a_crash_stands_once(db):
    ann, room = open_room(db)
    feed, lobby = Page(ann, room), letter(room, "lobby", key="lobby")
    first = messages.post(db, lobby, 1)
    feed.news(db, 1)

    second = messages.post(db, lobby, 2)

    changes = [(m["id"], m["kind"]) for m in feed.news(db, 2)["messages"]]
    assert changes == [(first, "gone"), (second, "panel")]
    with pytest.raises(MessageGoneError):
        messages.edit(db, lobby, first, 3)


def test_an_edit_cannot_reach_into_another_chat(db):
    (_, room), (_, other) = open_room(db), open_room(db, "Bob")
    message = messages.post(db, letter(room, "ours"), 1)

    with pytest.raises(MessageGoneError):
        messages.edit(db, replace(letter(room, "theirs"), place=other), message, 1)


def test_old_talk_makes_way_for_new_but_never_pushes_out_a_panel(db, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_KEPT", 2)
    ann, room = open_room(db)
    for words in ("A", "B", "C"):
        messages.post(db, letter(room, words), 1)
    for words in ("x", "y", "z"):
        messages.say_all(db, room, [messages.Line(ann.id, words, words)], 1)

    assert shown(Page(ann, room).news(db, 1)) == ["B", "C", "y", "z"]


def test_an_idle_room_is_deleted_with_its_talk(db):
    (ann, idle), (bob, lively) = open_room(db), open_room(db, "Bob")
    messages.say_all(db, idle, [messages.Line(ann.id, "1", "long ago")], 1)
    messages.say_all(db, lively, [messages.Line(bob.id, "1", "lately")], 3)
    for room in (idle, lively):
        results.add(db, "g", room.id, [Score(None, True, True, 0, 0)])

    messages.prune(db, limits.ROOMS_KEPT + 2)

    assert db.scalars(select(web_messages.c.body)).all() == ["lately"]
    assert visitors.find_room(db, idle.address) is None
    assert rooms.rooms_of(db, ann.id, 9) == []
    with pytest.raises(ShutOutError):
        Page(ann, idle).news(db, 4)
    with pytest.raises(CutOffError):
        messages.post(db, letter(idle, "too late"), 4)


def test_a_room_that_was_never_played_in_is_deleted_after_a_day(db):
    rooms_by_use = {use: open_room(db)[1] for use in ("none", "cancelled", "lobby", "stopped")}
    for use, room in list(rooms_by_use.items())[1:]:
        table = Table(use, room.id, None, Options(), 0, (Player(), Player()))
        if use == "stopped":
            game = deal(Setup(2), "seed", builtin_deck().candidates, builtin_deck().visions)
            table = replace(table, game=play(game, EndGame())[0])
        games.save(db, replace(table, cancelled=use == "cancelled"), None, {}, 0)

    def left_after(seconds):
        messages.prune(db, seconds)
        return [use for use, room in rooms_by_use.items() if visitors.find_room(db, room.address)]

    assert left_after(DAY - 1) == list(rooms_by_use)
    assert left_after(DAY + 1) == ["lobby", "stopped"]


def test_someone_who_never_comes_back_is_forgotten_unless_a_game_needs_them(db):
    (ann, room), (bob, _) = open_room(db), open_room(db, "Bob")
    table = Table("g", room.id, ann.id, Options(), 0, (Player(ann.id),))
    games.save(db, table, None, {}, 0)

    messages.prune(db, limits.PEOPLE_KEPT - 1)
    assert set(people.load(db, [ann.id, bob.id])) == {ann.id, bob.id}
    messages.prune(db, limits.PEOPLE_KEPT + 1)

    assert set(people.load(db, [ann.id, bob.id])) == {ann.id}
    assert visitors.find_room(db, room.address) == room
