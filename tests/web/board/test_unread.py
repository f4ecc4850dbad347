"""A table that is played on boards is sent no panels, until someone opens the Text view."""

import gzip
import json
from contextlib import closing
from pathlib import Path
from uuid import uuid4

import pytest

from mysterium_adapters.web import limits, messages, visitors
from mysterium_adapters.web.guard import Member
from mysterium_adapters.web.sessions import Session
from mysterium_adapters.web.text_view import TextView
from mysterium_service.chat.commands import Command, Verb
from mysterium_service.chat.panel import Panel
from mysterium_service.pace.calendar import DAY
from mysterium_service.people.person import Sender
from mysterium_service.store import forgetting, outbox, people, places, readers
from mysterium_service.store.database import Database
from mysterium_service.store.migrate import migrate
from tests.web.board.boards import Board, Club, Unhinted, play_hour, send_visions


class Text:
    """The Text view of the person at this board."""

    def __init__(self, house, person, room, settle=True):
        self.bench, session = house.bench, Session(0, person, "", 0)
        with self.bench.database.write() as db:
            visitors.arrive(db, session, "", room, self.bench.now, as_text=True)
        member = Member(session, room)
        self._watch, self._log = Unhinted(house, member), {}
        self._page = TextView(self.bench.hub, house.receiver, member, self._watch)
        if settle:
            self.bench.settle()

    @classmethod
    def of(cls, board, **options):
        return cls(board.house, board.person, board.room, **options)

    def panels(self, stream=None):
        for frame in self._watch.afresh(self._page.news()):
            self._log |= {entry["id"]: entry for entry in frame["messages"]}
        log = (entry for _, entry in sorted(self._log.items()) if entry["kind"] == "panel")
        return [entry for entry in log if stream in (None, entry["stream"])]

    def read(self, stream=None):
        return ["".join(span["text"] for span in each["text"]) for each in self.panels(stream)]

    def says(self, words, stream=None):
        return sum(words in each for each in self.read(stream))

    def tap(self, label):
        """The newest button that begins so."""
        *_, (stream, data) = (
            (panel["stream"], button["data"])
            for panel in self.panels()
            for row in panel["buttons"]
            for button in row
            if button["label"].startswith(label)
        )
        frame = {"id": uuid4().hex, "stream": stream, "tap": data}
        assert "problem" not in self.bench.run(self._page.hear(json.dumps(frame)))
        self.bench.settle()


@pytest.fixture
def stored(monkeypatch):
    """The place of each row that is added to the outbox."""
    where, add = [], outbox.add

    def counted(db, place, *row):
        where.append(place)
        add(db, place, *row)

    monkeypatch.setattr(outbox, "add", counted)
    return where


@pytest.fixture
def built(monkeypatch):
    panels, build = [], Panel.__init__

    def counted(panel, *facts, **named):
        build(panel, *facts, **named)
        panels.append(panel)

    monkeypatch.setattr(Panel, "__init__", counted)
    return panels


def play_to(house, step, options=""):
    ghost, *psychics = boards = house.party(4, options)
    steps = ["visions", "hourglass", "culprit", "vote", "over"]
    reached = steps[: steps.index(step) + 1]
    for _ in range(3 if "culprit" in reached else 1):
        play_hour(ghost, *psychics)
    if step == "hourglass":
        send_visions(ghost)
    if "vote" in reached:
        ghost.play("culprit", [1, 2, 3], group="red")
    if "over" in reached:
        for psychic in psychics:
            psychic.play("vote", group="red")
    assert ghost.stored().game.phase == step
    return boards


def solo_by_the_door(house):
    """Someone whose game has opened, and who has no page yet."""
    with house.bench.database.write() as db:
        person = visitors.meet(db, Sender("p-Ann", "Ann"), house.bench.now)
    house.bench.run(house.receiver.from_door(person, None, Command(Verb.SOLO)))
    house.bench.settle()
    return person


def test_a_whole_game_on_boards_builds_no_message_and_wakes_no_lane(
    house, stored, built, monkeypatch
):
    drain, woken = house.bench.applier.drain, []

    def watched(stream):
        for applied in drain(stream):
            woken.extend(applied.wake.places)
            yield applied

    monkeypatch.setattr(house.bench.applier, "drain", watched)

    play_to(house, "over")

    assert (stored, woken) == ([], [])
    assert [panel.receipt.hour for panel in built] == [1, 2, 3]


def test_the_hourglass_turns_and_runs_out_with_nothing_delivered(house, stored):
    ghost, *_ = house.party(4)
    send_visions(ghost)
    assert ghost.stored().turned

    house.bench.wait(ghost.view["table"]["clock"]["due"] - house.bench.now)

    assert ghost.stored().game.phase != "hourglass"
    assert stored == []


def test_a_solo_game_on_its_board_is_sent_nothing_until_it_is_read(house, stored):
    ann = house.solo("Ann")
    ann.type("solo")
    ann.play("guess")
    assert stored == []

    text = Text.of(ann)
    text.tap("Ready")

    assert ann.stored().game.hour == 2
    assert text.says("Hour 1: the answers") == 1


def test_a_game_that_is_opened_before_its_text_view_connects_is_told_from_its_start(house):
    text = Text(house, solo_by_the_door(house), None, settle=False)

    assert any(panel["awaited"] for panel in text.panels())
    at_once = text.read()
    house.bench.settle()
    assert text.read() == at_once


def test_a_glance_at_the_board_on_the_way_to_the_text_view_repeats_nothing(house):
    person = solo_by_the_door(house)
    board = Board(house, person, None)

    text = Text.of(board, settle=False)
    at_once = text.read()
    house.bench.settle()

    assert text.read() == at_once != []


def test_what_stood_before_the_first_board_came_stands_no_longer(house):
    with house.bench.database.write() as db:
        person, room = visitors.open_room(db, Sender("p-Ann", "Ann"), "", house.bench.now)
    house.bench.run(house.receiver.from_door(person, room, Command(Verb.NEW)))
    house.bench.settle()
    ann = Board(house, person, room)
    ann.type("/end")

    assert [panel["standing"] for panel in Text.of(ann).panels()] == [False]


def test_a_lobby_is_joined_from_the_text_view(house):
    ann = house.room("Ann")
    ann.type("/new")
    bob = house.guest(ann, "Bob")

    Text.of(bob).tap("Join")

    assert bob.person.id in ann.stored().people


@pytest.mark.parametrize(
    ("step", "options", "at_the_table", "awaited"),
    [
        ("visions", "", 0, [["private"], []]),
        ("hourglass", "", 4, [[], ["table", "table"]]),
        ("hourglass", "days", 4, [[], ["table", "private", "table"]]),
        ("culprit", "", 0, [["private"], []]),
        ("vote", "", 1, [[], ["table", "private"]]),
    ],
)
def test_each_role_finds_what_is_asked_of_it(house, step, options, at_the_table, awaited):
    late = _, psychic = [Text.of(board) for board in play_to(house, step, options)[:2]]

    assert sum(panel["standing"] for panel in psychic.panels("table")) == at_the_table
    asked = [sorted(each["stream"] for each in text.panels() if each["awaited"]) for text in late]
    assert asked == list(map(sorted, awaited))
    last_hour = 3 if step in ("culprit", "vote") else 1
    assert psychic.says(f"Hour {last_hour}: the answers", "table") == 1
    assert [text.says("You are the ghost", "private") for text in late] == [1, 0]
    assert options or not psychic.panels("private")[0]["buttons"]  # It stays behind the table.


def test_the_ending_is_found_afterwards_even_once_the_next_lobby_is_open(house):
    _, bob, *_ = play_to(house, "over")
    assert Text.of(bob).says("You win!") == 1

    ghost, bob = house.party(2)
    for move in ("end", "again"):
        ghost.play(move)
    text = Text.of(bob)
    assert text.says("The ghost may speak") == 1
    assert text.panels()[-1]["standing"]


def test_a_pause_and_a_motion_can_be_answered(house):
    ghost, bob, cy, _ = house.party(4)
    ghost.play("pause")
    bob.play("end")
    text = Text.of(cy)

    assert text.says("Bob") == 2  # at his seat, and for his motion
    text.tap("I agree")
    assert ghost.stored().motions["end"] == (bob.person.id, cy.person.id)
    Text.of(ghost).tap("Resume")
    assert not ghost.stored().paused


def test_one_reader_brings_no_private_panels_to_the_others_or_to_their_other_tables(house, stored):
    ghost, bob, *others = house.party(4)
    text = Text.of(bob)
    play_hour(ghost, bob, *others)

    assert set(stored) == {bob.room.id, bob.person.place}
    assert text.says("Hour 1: the answers") == 1

    stored.clear()
    play_hour(*house.party(4))
    assert stored == []


def test_coming_back_to_either_view_repeats_nothing_and_stops_nothing(house):
    ghost, *psychics = house.party(4)
    before = Text.of(ghost).read()

    Board(house, ghost.person, ghost.room)
    text = Text.of(ghost)
    assert text.read() == before
    send_visions(ghost)
    assert sum("vision" in panel for panel in text.panels()) == len(psychics)


def test_a_move_that_is_still_in_the_journal_is_shown_too(house):
    ghost, bob, *_ = house.party(4)
    for _ in range(2):
        ghost.play("vision", [1])
    ghost.hear(json.dumps({"id": "last", "move": ghost.move("vision")["data"], "slots": [1]}))

    text = Text.of(bob)

    assert ghost.stored().turned
    assert sum("vision" in panel for panel in text.panels()) == 3


def test_a_page_that_connects_twice_before_it_is_caught_up_is_told_once(house):
    ghost, _ = house.party(2)
    Text.of(ghost, settle=False)

    assert Text.of(ghost).says("You are the ghost") == 1


def test_someone_who_is_forgotten_before_they_are_caught_up_stops_nothing(house):
    ghost, *_ = house.party(2)
    onlooker = house.guest(ghost, "Olga")
    Text.of(onlooker, settle=False)
    with house.bench.database.write() as db:
        forgetting.forget(db, onlooker.person)

    assert any(panel["awaited"] for panel in Text.of(ghost).panels())
    assert (house.bench.set_aside(), ghost.stored().paused) == ([], False)


def test_a_guest_at_a_chats_table_is_sent_no_private_panels(bench, stored):
    club = Club(bench)
    ann = club.person("Ann")
    ann.type("new")
    guest = club.guest(club.link(ann), "Gus")
    guest.play("ghost")
    ann.type("begin")
    send_visions(guest)

    assert guest.stored().turned
    assert any(message.picture for message in ann.group())
    assert guest.person.place not in stored


def test_over_days_only_the_private_calls_are_sent(house, stored):
    boards = play_to(house, "visions", "days")

    assert set(stored) == {board.person.place for board in boards}


def test_a_room_is_kept_as_long_after_its_game_as_after_a_visit(house):
    ghost, *_ = house.party(2, "days")
    house.bench.now += limits.ROOMS_KEPT + DAY
    ghost.play("end")

    with house.bench.database.write() as db:
        messages.prune(db, house.bench.now)
        assert visitors.find_room(db, ghost.room.address)


def test_whoever_played_in_a_released_room_is_still_sent_its_panels(tmp_path):
    backup = Path(__file__).parents[1] / "fixtures" / "cookies-1.db.gz"
    (tmp_path / "db").write_bytes(gzip.decompress(backup.read_bytes()))
    with closing(Database(f"sqlite:///{tmp_path}/db")) as database:
        migrate(database)
        with database.write() as db:
            (room,) = (place for place in places.every(db) if not place.private)
            for person in people.of_account(db, visitors.ACCOUNT).values():
                visitors.arrive(db, Session(0, person, "", 0), "", room, 0)

            assert [*readers.at(db, room.id).values()] == [True, True]
