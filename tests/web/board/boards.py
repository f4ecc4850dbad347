"""Boards on the bench: the real pages' side of the socket, on a clock that the test moves."""

import json
from itertools import count

from mysterium_adapters.gateway import Gateway
from mysterium_adapters.web import visitors
from mysterium_adapters.web.account import WebAccount
from mysterium_adapters.web.board.page import BoardPage
from mysterium_adapters.web.changes import Changes
from mysterium_adapters.web.guard import Guard
from mysterium_adapters.web.incoming import Receiver
from mysterium_service.people.person import Sender
from mysterium_service.store import games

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
        self.receiver = Receiver(hub, self.gateway, Guard(hub, self.gateway), changes)

    def solo(self, name, locale=None):
        return Board(self, self._enter(visitors.meet, name, locale), None)

    def room(self, name, locale=None):
        return Board(self, *self._enter(visitors.open_room, name, locale, "Friends"))

    def guest(self, host, name):
        return Board(self, *self._enter(visitors.join_room, name, None, host.room.address))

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

    def _enter(self, door, name, locale, *facts):
        with self.bench.database.write() as db:
            return door(db, Sender(f"p-{name}", name, locale=locale), *facts, self.bench.now)


class Board:
    def __init__(self, house, person, room):
        self.house, self.bench, self.person, self.room = house, house.bench, person, room
        self._ids = count(1)
        self.reload()

    def reload(self):
        house, self.frames = self.house, []
        self._page = BoardPage(
            self.bench.hub, house.gateway, house.receiver, self.person, self.room
        )

    def news(self):
        frames = json.loads(json.dumps(self.bench.run(self._page.news())))
        self.frames += frames
        return frames

    @property
    def view(self):
        self.news()
        return next(frame["view"] for frame in reversed(self.frames) if frame["type"] == "view")

    @property
    def game(self):
        return self.view["table"]["game"]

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
        return self.bench.run(self._page.hear(text))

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
