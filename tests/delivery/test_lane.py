"""One lane, given rows in the outbox and a platform that notes each call."""

import asyncio

import pytest
from sqlalchemy import exc

from mysterium_adapters.adapter import MessageGoneError, MovedError, SlowDownError, TroubleError
from mysterium_adapters.delivery.lane import Lane
from mysterium_service.chat.panel import PANEL, Button, Panel
from mysterium_service.chat.text import flat, plain
from mysterium_service.people.person import Sender
from mysterium_service.pictures import render
from mysterium_service.store import journal, outbox, people, places
from mysterium_service.tables.signals import Shown
from tests.harness.memory import ACCOUNT, MemoryAccount
from tests.harness.party import Party, find

LEFT_OUT = "one of my messages could not be sent"
TAP = ((Button("Tap", "data"),),)


class Chat(MemoryAccount):
    """One chat, with the means to fill its outbox."""

    def __init__(self, bench):
        super().__init__(lambda: asyncio.get_running_loop().time())
        self.bench, self.calls = bench, []
        self.errors = []  # for the next calls
        self.no_room = {}  # until when, for each kind of call
        with bench.database.write() as db:
            self.place = places.find_or_add(db, ACCOUNT, "chat").id
        self.lane = Lane(bench.hub, self, self.place)

    def want(self, words, key=None, **details):
        self.put(PANEL.dump_json(Panel(plain(words), **details)).decode(), key)

    def put(self, body, key=None):
        with self.bench.database.write() as db:
            if not (key and outbox.change(db, self.place, key, body, self.bench.now)):
                outbox.add(db, self.place, key, body, self.bench.now)

    def retire(self, key):
        with self.bench.database.write() as db:
            outbox.retire(db, self.place, key, self.bench.now)

    def deliver(self):
        """The calls that it took, after which nothing is left."""
        self.calls, self.lane = [], Lane(self.bench.hub, self, self.place)
        self.bench.run(self.lane.run())
        with self.bench.database.read() as db:
            assert outbox.waiting(db, self.place, self.bench.now) == []
        return self.calls

    @property
    def posted(self):
        return self.chats["chat"]

    def claim(self, letter, editing):
        kind = "edit" if editing else "asked" if letter.panel.expires else "post"
        return max(self.no_room.get(kind, 0) - self._clock(), 0)

    async def post(self, letter):
        self._note("post", letter)
        return await super().post(letter)

    async def edit(self, letter, ref):
        self._note("edit", letter)
        await super().edit(letter, ref)

    def _note(self, call, letter):
        self.calls.append(f"{call} {flat(letter.panel.text)}")
        if self.errors and (error := self.errors.pop(0)):
            raise error


@pytest.fixture
def chat(bench):
    return Chat(bench)


def test_edits_take_turns_with_posts_and_what_was_asked_for_and_old_buttons_go_last(bench, chat):
    chat.want("old", "old", buttons=TAP)
    chat.want("lobby", "lobby")
    chat.deliver()
    chat.retire("old")
    chat.want("rules", expires=bench.now + 60)
    chat.want("lobby 2", "lobby")
    chat.want("one")
    chat.want("two")

    assert chat.deliver() == ["post one", "edit lobby 2", "post two", "post rules", "edit old"]
    assert chat.posted[0].panel.buttons == ()


def test_the_newest_message_is_edited_first_and_starves_no_other(chat):
    for name in "abc":
        chat.want(name, name)
    chat.deliver()
    for name in "abc":
        chat.want(f"{name}2", name)
    busy, edit = iter("345"), chat.edit

    async def edit_and_change_again(letter, ref):
        await edit(letter, ref)
        await asyncio.sleep(1)
        if flat(letter.panel.text)[0] == "c" and (number := next(busy, None)):
            chat.want(f"c{number}", "c")
            chat.lane.news.set()

    chat.edit = edit_and_change_again
    assert chat.deliver() == [f"edit {name}" for name in ("c2", "b2", "c3", "a2", "c4", "c5")]


def test_what_was_asked_for_does_not_wait_behind_an_edit_that_has_no_room(bench, chat):
    chat.want("lobby", "lobby")
    chat.deliver()
    chat.want("lobby 2", "lobby")
    chat.want("one")
    chat.want("rules", expires=bench.now + 60)
    chat.no_room["edit"] = 100

    assert chat.deliver() == ["post one", "post rules", "edit lobby 2"]


def person(bench, name, reachable=True):
    with bench.database.write() as db:
        return people.meet(db, ACCOUNT, Sender(name, name, reachable=reachable)).id


def test_what_a_group_has_no_room_for_goes_to_its_asker_if_it_means_the_same_there(bench, chat):
    ann, bob = person(bench, "Ann"), person(bench, "Bob", reachable=False)
    anywhere, here = Button("Cards", "1_game__hand"), Button("New", "1___new")
    soon = {"expires": bench.now + 60}
    chat.want("status", asked_by=ann, buttons=((anywhere, here), (here,)), **soon)
    chat.want("settings", "settings", asked_by=ann, **soon)
    chat.want("end?", asked_by=ann, buttons=((Button("Yes", "1_game_h1_end_sure"),),), **soon)
    chat.want("rules", asked_by=bob, **soon)
    chat.no_room["asked"] = 30

    assert chat.deliver() == ["post settings", "post end?", "post rules"]
    bench.settle()
    (moved,) = bench.chats["Ann"]
    assert moved.message.text.endswith("asked for there.\n\nstatus")
    assert moved.panel.buttons == ((anywhere,),)


def test_whoever_asked_for_what_is_now_too_old_is_told_so(bench, chat):
    chat.want("status", asked_by=person(bench, "Ann"), expires=bench.now - 1)
    chat.want("status", asked_by=person(bench, "Bob"), expires=bench.now - 3600)

    assert chat.deliver() == []
    bench.settle()
    assert bench.answers == {"Ann": ["Ann, I could not show that in time. Please ask again."]}


@pytest.mark.parametrize("retired", [False, True])
def test_a_post_that_changes_while_its_lane_reads_is_not_overtaken(bench, chat, retired):
    chat.want("blue", "blue")
    chat.want("green", "green")
    asked_at = bench.now
    bench.now += 1  # The lane has read the clock, and waits for the database.
    chat.retire("blue") if retired else chat.want("blue", "blue")
    bench.now = asked_at

    assert chat.deliver() == ["post blue", "post green"]


def test_edits_that_pile_up_are_one_call(chat):
    chat.want("0", "count")
    chat.deliver()
    for number in range(1, 6):
        chat.want(str(number), "count")

    assert chat.deliver() == ["edit 5"]


def test_what_is_no_longer_worth_posting_is_not(bench, chat):
    chat.want("late", expires=bench.now - 1)
    chat.want("fleeting", "a", fleeting=True)
    chat.want("asks", "b", buttons=TAP, afterwards=plain("asked"))
    chat.retire("a")
    chat.retire("b")

    assert chat.deliver() == ["post asked"]


@pytest.mark.parametrize(
    ("error", "wait"), [(SlowDownError(7), 7), (TroubleError(), 0.25), (MovedError(), 0)]
)
def test_a_post_that_may_yet_work_is_tried_again_before_those_behind_it(chat, error, wait):
    for words in ("one", "two", "three"):
        chat.want(words)
    chat.errors = [None, error]

    assert chat.deliver() == ["post one", "post two", "post two", "post three"]
    assert chat.posted[1].at - chat.posted[0].at == pytest.approx(wait)


def test_a_post_overtakes_an_edit_that_waits_for_the_rate_limit(bench, chat):
    chat.want("lobby", "lobby")
    chat.deliver()
    chat.want("lobby 2", "lobby")
    chat.no_room["edit"] = 30

    async def meanwhile():
        running = asyncio.create_task(chat.lane.run())
        await asyncio.sleep(2)
        chat.want("vision")
        chat.lane.news.set()
        await running

    bench.run(meanwhile())
    assert chat.calls[1:] == ["post vision", "edit lobby 2"]
    assert chat.posted[1].at - chat.posted[0].at == pytest.approx(2)


def test_a_message_that_was_deleted_is_posted_again_only_if_it_still_stands(chat):
    chat.want("lobby", "lobby")
    chat.want("old", "old", buttons=TAP)
    chat.deliver()
    chat.want("lobby 2", "lobby")
    chat.retire("old")
    chat.errors = [MessageGoneError(), None, MessageGoneError()]

    assert chat.deliver() == ["edit lobby 2", "post lobby 2", "edit old"]


def test_a_receipt_is_journalled_only_once_all_before_it_is_posted(bench, chat):
    chat.want("vision")
    chat.want("", "shown", receipt=Shown("game", 1))
    chat.errors = [asyncio.CancelledError()]

    def journalled():
        with bench.database.read() as db:
            return len(journal.next_pending(db, chat.place))

    with pytest.raises(asyncio.CancelledError):
        chat.deliver()
    assert journalled() == 0
    assert chat.deliver() == ["post vision"]
    assert journalled() == 1


def test_a_database_that_is_away_after_a_post_does_not_double_it(chat, monkeypatch):
    faults, delivered = [exc.OperationalError("", {}, OSError())] * 3, outbox.delivered

    def flaky(*arguments):
        if faults:
            raise faults.pop()
        delivered(*arguments)

    monkeypatch.setattr(outbox, "delivered", flaky)
    chat.want("once")

    assert chat.deliver() == ["post once"]
    assert not faults


def test_a_panel_whose_game_was_pruned_goes_without_its_link_and_blocks_nothing(chat):
    chat.want("briefing", game="pruned", buttons=((Button("Back", opens="table"),),))
    chat.want("next")

    assert chat.deliver() == ["post briefing", "post next"]


def test_a_row_that_cannot_be_read_is_owned_up_to_and_blocks_nothing(chat):
    chat.put("{")
    chat.want("next")

    apology, after = chat.deliver()
    assert LEFT_OUT in apology
    assert after == "post next"


def test_a_panel_that_cannot_be_made_ready_pauses_its_game_once(bench, monkeypatch):
    ann, _ = Party(bench.person(name) for name in ("Ann", "Bob")).begin().viewers
    monkeypatch.setattr(render, "people_in", lambda _: 1 / 0)
    ann.type("status")
    assert bench.table().paused

    ann.tap(find(ann.private, "a fault of my own", "Resume"), "Resume")
    assert find(ann.group, LEFT_OUT)
    assert not bench.table().paused


def test_a_lane_that_has_outlived_its_lease_leaves_the_rest_to_the_next(bench):
    chat = Chat(bench)
    for words in ("one", "two"):
        chat.want(words)

    bench.run(Lane(bench.hub, chat, chat.place, leased=lambda: not chat.calls).run())

    assert chat.calls == ["post one"]
    assert chat.deliver() == ["post two"]
