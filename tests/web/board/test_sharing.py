"""What pages cost the database, which is read for each change and not for each page."""

import asyncio
import json
from contextlib import ExitStack, contextmanager

import pytest
from sqlalchemy import event

from mysterium_adapters.web import limits, messages, sessions, visitors
from mysterium_adapters.web.board.page import BoardPage
from mysterium_adapters.web.changes import Changes
from mysterium_adapters.web.guard import Guard, Member
from mysterium_adapters.web.incoming import Receiver
from mysterium_adapters.web.lookout import Lookout
from mysterium_adapters.web.text_view import TextView
from mysterium_adapters.web.visitors import ShutOutError
from mysterium_service.people.person import Sender
from mysterium_service.store import decks, forgetting
from tests.web.board.boards import as_received


class Process:
    """Pages that are asked for news only once they are woken, as a socket asks."""

    def __init__(self, house, stack):
        self.house, self.bench, self._stack = house, house.bench, stack
        self.changes = Changes(self.bench.hub)
        self.lookout = Lookout(self.bench.hub, house.gateway, self.changes)
        self.receiver = Receiver(self.bench.hub, house.gateway, Guard(self.bench.hub), self.changes)
        self.watches = {}

    def open(self, board, as_text=False):
        house, hub = self.house, self.bench.hub
        with self.bench.database.write() as db:
            token = sessions.start(db, board.person, "", 60, self.bench.now)
            member = Member(sessions.find(db, token, self.bench.now), board.room)
            visitors.arrive(db, member.session, "", board.room, self.bench.now, as_text)
        self.bench.settle()
        watch = self._stack.enter_context(self.lookout.watch(member))
        if as_text:
            page = TextView(hub, self.receiver, member, watch)
        else:
            page = BoardPage(hub, house.gateway, self.receiver, member, watch)
        page.session, self.watches[page] = member.session.id, watch
        return page

    async def tell(self):
        """The frames for each page that was woken."""
        woken = [page for page, watch in self.watches.items() if watch.changed.is_set()]
        for page in woken:
            self.watches[page].changed.clear()
        news = await asyncio.gather(*(page.news() for page in woken))
        return {page: [*map(as_received, each)] for page, each in zip(woken, news, strict=True)}

    def told(self):
        return self.bench.run(self.tell())

    def polled(self):
        self.bench.run(self.lookout.poll())
        return self.told()

    @contextmanager
    def statements(self):
        seen, engine = [], self.bench.database.engine

        def note(_db, _cursor, statement, *_):
            seen.append(statement)

        event.listen(engine, "before_cursor_execute", note)
        yield seen
        event.remove(engine, "before_cursor_execute", note)


@pytest.fixture
def process(house, monkeypatch):
    monkeypatch.setattr(house.bench.hub.pubsub, "publish", lambda *_: asyncio.sleep(0))
    with ExitStack() as stack:
        yield Process(house, stack)


def test_a_move_is_read_once_for_all_its_boards(house, process):
    ghost, *_ = boards = house.party(7)
    pages = [process.open(board) for board in boards]
    process.told()
    ghost.play("vision", [1])

    process.changes.applied(ghost.room.id)
    with process.statements() as read:
        told = process.told()

    views = [told[page][0]["view"] for page in pages]
    assert views == [board.view for board in boards]
    assert (len(read), sum("games.state" in each for each in read)) == (5, 1)
    assert process.polled() == {}


def test_a_rooms_panels_are_read_once_for_all_its_text_views(house, process):
    host = house.room("Ann")
    onlookers = [house.guest(host, name) for name in ("Bob", "Cy", "Di")]
    pages = [process.open(board, as_text=True) for board in onlookers]
    process.told()

    for line in ("/new", "/addbot"):
        host.type(line)
        house.bench.run(process.changes.announce(host.room.id, "panel"))
        with process.statements() as read:
            told = process.told()
        assert len(read) == 5

    for page, board in zip(pages, onlookers, strict=True):
        fresh = process.open(board, as_text=True)
        [lobby] = told[page][0]["messages"]
        assert lobby in process.told()[fresh][0]["messages"]


def test_the_poll_costs_the_same_for_any_number_of_pages(house, process):
    costs = []
    for names in (["Ann"], ["Bob", "Cy", "Di"]):
        for host in map(house.room, names):
            host.type("/new")
            process.open(host)
            process.open(house.guest(host, f"Friend of {host.person.name}"), as_text=True)
        process.told()
        with process.statements() as read:
            assert process.polled() == {}
        costs.append(len(read))

    assert costs[0] == costs[1]


def _spoke(db, host, guest):
    messages.say_all(db, host.room, [messages.Line(guest.person.id, "1", "Hi")], 0)


def _renamed(db, host, guest):
    visitors.meet(db, Sender(guest.person.handle, "Robert"), 0)


@pytest.mark.parametrize(
    ("change", "sign"),
    [
        (_renamed, "Robert"),
        (lambda db, host, guest: forgetting.forget(db, guest.person), '"present": ["Ann"]'),
        (lambda db, host, guest: decks.add(db, host.room.group, "Holiday"), "Holiday"),
        (_spoke, "Hi"),
    ],
    ids=["name", "forgetting", "deck", "talk"],
)
def test_the_poll_finds_what_no_hint_told_of(house, process, change, sign):
    host = house.room("Ann")
    host.type("/new")
    guest, page = house.guest(host, "Bob"), process.open(host)
    assert sign not in json.dumps(process.told()[page][0]["view"])

    with house.bench.database.write() as db:
        change(db, host, guest)

    assert sign in json.dumps(process.polled()[page])
    assert process.polled() == {}


def test_a_move_whose_hint_was_lost_is_shown_even_if_it_changed_nothing(house, process):
    ghost, psychic = house.party(2)
    pages = process.open(ghost), process.open(psychic)
    process.told()
    vision = {"id": "a", "move": ghost.move("vision")["data"], "slots": [1]}

    house.bench.run(pages[0].hear(json.dumps(vision)))
    assert process.polled() == {}
    house.bench.settle()
    told = process.polled()
    assert [told[page][0]["applied"] for page in pages] == [["a"], []]

    house.bench.run(pages[1].hear(json.dumps({"id": "b", "line": "/settings reminders on"})))
    house.bench.settle()
    assert process.polled()[pages[1]][0]["applied"] == ["b"]


def test_a_page_that_was_signed_out_cannot_move_and_is_found_by_the_poll(house, process):
    ann = house.room("Ann")
    page, other = process.open(ann), process.open(ann)
    with house.bench.database.write() as db:
        sessions.sign_out(db, ann.person.id, page.session)

    for line in ("/new", "Hello"):
        with pytest.raises(ShutOutError):
            house.bench.run(page.hear(json.dumps({"id": "a", "line": line}), page.session))
    process.polled()
    assert [process.watches[each].doubted.is_set() for each in (page, other)] == [True, False]


def test_a_full_room_that_talks_is_stored_read_and_told_in_rounds(house, process, monkeypatch):
    host = house.room("Ann")
    boards = [host, *(house.guest(host, f"Guest {n}") for n in range(1, limits.PEOPLE_A_ROOM))]
    pages = [process.open(board, as_text=n % 2) for n, board in enumerate(boards)]
    process.told()
    monkeypatch.setattr(BoardPage, "_view_of", None)  # No view is drawn again.
    rounds = []

    async def speak(number, page):
        await asyncio.sleep(number / len(pages))
        frame = {"id": "a", "line": "Hi"} | ({"stream": "table"} if number % 2 else {})
        assert "problem" not in await page.hear(json.dumps(frame), page.session)

    async def listen():
        for _ in range(200):
            await asyncio.sleep(0.01)
            rounds.extend(filter(None, [await process.tell()]))

    async def talk_for_a_second():
        await asyncio.gather(listen(), *(speak(*each) for each in enumerate(pages)))

    with process.statements() as made:
        house.bench.run(talk_for_a_second())

    assert len(rounds) <= 3
    assert sum(each.startswith("UPDATE web_chats") for each in made) <= 3
    assert len(made) <= 2 * len(pages) + 3 * 8
    for page in pages:
        frames = [frame for told in rounds for frame in told[page]]
        lines = [line for frame in frames for line in frame.get("lines") or frame["messages"]]
        assert [line["name"] for line in lines] == [board.person.name for board in boards]
