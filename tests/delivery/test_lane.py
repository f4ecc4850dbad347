"""One lane, given rows in the outbox and a platform that notes each call."""

import asyncio

import pytest
from sqlalchemy import exc

from mysterium_adapters.adapter import MessageGoneError, MovedError, SlowDownError, TroubleError
from mysterium_adapters.delivery.lane import Lane
from mysterium_service.chat.panel import PANEL, Button, Panel
from mysterium_service.chat.text import flat, plain
from mysterium_service.pictures import render
from mysterium_service.store import journal, outbox, places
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
        self.errors, self.waits = [], []  # for the next calls, and the next claims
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
        self.calls = []
        self.bench.run(self.lane.run())
        with self.bench.database.read() as db:
            assert outbox.waiting(db, self.place, self.bench.now) == []
        return self.calls

    @property
    def posted(self):
        return self.chats["chat"]

    def claim(self, letter, editing):
        return self.waits.pop(0) if self.waits else 0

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


def test_posts_go_first_then_edits_then_what_was_asked_for_and_last_old_buttons(bench, chat):
    chat.want("old", "old", buttons=TAP)
    chat.want("lobby", "lobby")
    chat.deliver()
    chat.retire("old")
    chat.want("rules", expires=bench.now + 60)
    chat.want("lobby 2", "lobby")
    chat.want("one")
    chat.want("two")

    assert chat.deliver() == ["post one", "post two", "edit lobby 2", "post rules", "edit old"]
    assert chat.posted[0].panel.buttons == ()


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
    chat.waits = [30]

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
