"""Boards on the bench: the real pages' side of the socket, on a clock that the test moves."""

import json
import re
from itertools import count
from uuid import uuid4

from mysterium_adapters.gateway import Gateway
from mysterium_adapters.web import chat_tables, visitors
from mysterium_adapters.web.account import WebAccount
from mysterium_adapters.web.board.page import BoardPage
from mysterium_adapters.web.changes import Changes
from mysterium_adapters.web.feed import encoded
from mysterium_adapters.web.guard import Guard, Member
from mysterium_adapters.web.incoming import Receiver
from mysterium_adapters.web.lookout import Watch
from mysterium_adapters.web.sessions import Session
from mysterium_adapters.web.shared import SharedChat, SharedTable
from mysterium_service.chat.commands import Command, Verb
from mysterium_service.people.person import Sender
from mysterium_service.store import games, people, places

SITE = "https://dreams.test"
NAMES = ["Ann", "Bob", "Cy", "Di", "Eve", "Fay", "Gus"]


class _Unheard(Changes):
    """Here a board is asked for its news, so it needs no hint."""

    async def announce(self, place, topic="said"):
        pass


class House:
    def __init__(self, bench):
        self.bench, hub = bench, bench.hub
        hub.settings = hub.settings.model_copy(update={"rate_factor": 1000})
        changes = _Unheard(hub)
        bench.account = WebAccount(hub, changes)
        self.gateway = Gateway(hub, visitors.ACCOUNT, guarded=False)
        self.receiver = Receiver(hub, self.gateway, Guard(hub), changes)

    def solo(self, name, locale=None):
        return Board(self, self._enter(visitors.meet, name, locale), None)

    def room(self, name, locale=None):
        return Board(self, *self._enter(visitors.open_room, name, locale, "Friends"))

    def guest(self, host, name, handle=None):
        entered = self._enter(visitors.join_room, name, None, host.room.address, handle=handle)
        return Board(self, *entered)

    def party(self, players, options=""):
        """Of a game that has begun, the ghost first."""
        ghost = self.room(NAMES[0])
        ghost.type(f"/new {options}")
        boards = [ghost, *(self.guest(ghost, name) for name in NAMES[1:players])]
        for board in boards[1:]:
            board.play("join")
        ghost.play("ghost")
        ghost.play("begin")
        return boards

    def _enter(self, door, name, locale, *facts, handle=None):
        sender = Sender(f"p-{handle or name}", name, locale=locale)
        with self.bench.database.write() as db:
            return door(db, sender, *facts, self.bench.now)


class Club(House):
    """A chat on a server with a public address."""

    def __init__(self, bench):
        self.chat, self.person = bench.account, bench.person
        super().__init__(bench)
        bench.account, bench.others = self.chat, [bench.account]
        bench.hub.settings = bench.hub.settings.model_copy(update={"public_url": SITE})
        self.chat.site = SITE

    def board(self, member):
        """That of the table in "club", whether or not it admits them."""
        with self.bench.database.read() as db:
            person = people.find(db, self.chat.name, member.handle)
            return Board(self, person, places.find(db, self.chat.name, "club"))

    def link(self, member):
        member.type("invite")
        return re.search(rf"{SITE}\S+", member.private()[-1].text)[0]

    def guest(self, link, name):
        """As the link's door lets them in."""
        *_, place, key = link.split("/")
        person = self._enter(visitors.meet, name, None)
        with self.bench.database.read() as db:
            room, _ = chat_tables.invited(db, self.bench.hub.settings, person, int(place), key)
        entering = Command(Verb.ENTER, (key,))
        self.bench.run(self.receiver.command(person, room, entering, uuid4().hex, None, board=True))
        self.bench.settle()
        return Board(self, person, room)


class Unhinted(Watch):
    """For a page that shares nothing. test_sharing.py has those that a lookout keeps up to date."""

    def __init__(self, house, member):
        hub, person, room = house.bench.hub, member.person, member.room
        own, talk = SharedChat(hub, person.place, None), room and SharedChat(hub, room.id, room)
        super().__init__(SharedTable(house.gateway, member.place), own, talk)
        self.table.viewers[person.id] += 1
        self._bench = house.bench

    def afresh(self, reading):
        for part in self.parts:
            part.outdate()
        return self._bench.run(reading)


def as_received(frame):
    return json.loads(encoded(frame))


class Board:
    def __init__(self, house, person, room):
        self.house, self.bench, self.person, self.room = house, house.bench, person, room
        self._ids = count(1)
        with self.bench.database.write() as db:
            visitors.arrive(db, Session(0, person, "", 0), "", room, self.bench.now)
        self.reload()

    def reload(self):
        house, self.frames = self.house, []
        member = Member(Session(0, self.person, "ticket", 0), self.room)
        self._watch = Unhinted(house, member)
        self._page = BoardPage(self.bench.hub, house.gateway, house.receiver, member, self._watch)

    def news(self):
        frames = [*map(as_received, self._watch.afresh(self._page.news()))]
        self.frames += frames
        return frames

    @property
    def view(self):
        self.news()
        return next(frame["view"] for frame in reversed(self.frames) if frame["type"] == "view")

    @property
    def game(self):
        return self.view["table"]["game"]

    def answers(self):
        return [frame["words"] for frame in self.frames if frame["type"] == "answer"]

    def stored(self):
        """The whole table, secrets and all."""
        with self.bench.database.read() as db:
            return games.latest_at(db, self.room.id if self.room else self.person.place)

    def move(self, sort, **details):
        wanted = (details | {"do": sort}).items()
        return next((move for move in self.view["moves"] if wanted <= move.items()), None)

    def play(self, sort, slots=(), **details):
        assert self.send(move=self.move(sort, **details)["data"], slots=slots) is None

    def type(self, line):
        return self.send(line=line)

    def hear(self, text):
        """Its acknowledgement. Nothing is applied yet."""
        return self._watch.afresh(self._page.hear(text))

    def send(self, **frame):
        """Why it was refused, if it was."""
        place = self.room.id if self.room else 0
        frame = {"id": f"{place}-{next(self._ids)}"} | frame
        ack = self.hear(json.dumps(frame))
        self.bench.settle()
        answers = [f for f in self.news() if f["type"] == "answer" and f["to"] == frame["id"]]
        return ack.get("problem") or next((a["words"] for a in answers if a["refused"]), None)


def send_visions(ghost):
    while ghost.move("vision"):
        ghost.play("vision", [1])


def play_hour(ghost, *psychics):
    """Everyone guesses right."""
    send_visions(ghost)
    for seat in ghost.game["seats"]:
        psychics[seat["player"] - 1].play("guess", seat=seat["colour"], card=seat["target"])
    for psychic in psychics:
        psychic.play("ready")
