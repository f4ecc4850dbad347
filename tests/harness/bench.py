"""The pipeline in one process, on a clock that the test moves, with a chat kept in memory.

For questions about the game and its words. The service's own tests use real processes.
"""

import json
from dataclasses import dataclass
from uuid import uuid4

from mysterium_adapters.adapter import name_of
from mysterium_adapters.delivery import letters
from mysterium_adapters.delivery.painter import Painter
from mysterium_service.chat import buttons, parser
from mysterium_service.chat.commands import Command, Verb
from mysterium_service.chat.panel import REPLY, Panel
from mysterium_service.engine.record import record
from mysterium_service.engine.rules import KINDS
from mysterium_service.people.person import Sender
from mysterium_service.pipeline import presence, submit, sweep
from mysterium_service.pipeline.apply import Applier
from mysterium_service.pipeline.submit import Incoming
from mysterium_service.store import (
    deadlines,
    games,
    journal,
    leases,
    outbox,
    people,
    places,
    replies,
)
from mysterium_service.store.decks import Decks
from tests.standins.viewer import Button, Message

ACCOUNT = "bench"
MONDAY_NOON = 1_799_064_000.0  # 2027-01-04, UTC


@dataclass
class Posted:
    panel: Panel
    message: Message
    at: float


class Bench:
    def __init__(self, database, now=MONDAY_NOON):
        self.now = now
        self.chats = {}  # address -> [Posted]
        self.answers = {}  # handle -> [text]
        self.use(database)

    def use(self, database):
        self.database = database
        self.applier = Applier(database, Decks(database), lambda: self.now)
        self._painter = Painter(Decks(database))

    def person(self, name, chat="club", **sender):
        return Member(self, name, chat, **sender)

    def submit(self, incoming):
        with self.database.write() as db:
            return submit.request(db, ACCOUNT, incoming, self.now)

    def settle(self):
        """Apply and deliver until nothing is left."""
        while True:
            with self.database.read() as db:
                streams = journal.neglected(db, float("inf"), 1000)
                waiting = outbox.places_waiting(db, ACCOUNT, self.now)
            for stream in streams:
                list(self.applier.drain(stream))
            with self.database.write() as db:
                for body in replies.take(db, ACCOUNT, self.now):
                    reply = REPLY.validate_json(body)
                    self.answers.setdefault(reply.handle, []).append(_shown(db, reply))
                for place in waiting:
                    while self._deliver(db, place):
                        pass
            if not streams and not waiting:
                return

    def wait(self, seconds):
        """Let time pass, stopping at every deadline and every held panel."""
        end = self.now + seconds
        while True:
            with self.database.write() as db:
                self._beat(db)
                near = deadlines.unclaimed(db, self.now, end, 0, 1)
                held = outbox.oldest_waiting(db, end)
                self.now = max(self.now, min(near[0].due if near else end, held or end))
                self._beat(db)
            if near:
                sweep.ring(self.database, near[0].subject, self.now)
            self.settle()
            if not near and held is None:
                return

    def outage(self, seconds):
        with self.database.write() as db:
            self._beat(db)
            self.now += seconds
            leases.beat(db, leases.WORKERS, self.now)
            presence.in_touch(db, ACCOUNT, self.now)
        self.settle()

    def table(self, chat="club"):
        with self.database.read() as db:
            return games.latest_at(db, places.find(db, ACCOUNT, chat).id)

    def record(self, chat="club"):
        return json.loads(json.dumps(record(self.table(chat).game)))

    def set_aside(self):
        with self.database.read() as db:
            return [entry.fault for entry in journal.aside(db)]

    def _beat(self, db):
        for account in (leases.WORKERS, ACCOUNT):
            leases.beat(db, account, self.now)

    def _deliver(self, db, place):
        work = letters.load(db, place, ACCOUNT, self.now, self._painter)
        for item in work.needless:
            outbox.delivered(db, item, None)
        if work.next is None:
            return False
        item, letter = work.next
        panel, ref = letter.panel, item.ref
        if panel.receipt:
            submit.signal(db, place, panel.receipt, self.now)
        else:
            chat = self.chats.setdefault(letter.place.address, [])
            index = next((i for i, old in enumerate(chat) if old.message.id == ref), len(chat))
            ref = ref or uuid4().hex
            keys = [Button(b.label, b.data) for row in panel.buttons for b in row if not b.opens]
            pinged = [letter.people[s.value].name for s in panel.text if s.kind == "mention"]
            picture = letter.image and letter.image.key.encode()
            private = letter.place.private
            message = Message(ref, _shown(db, panel), tuple(keys), picture, private, tuple(pinged))
            at = chat[index].at if index < len(chat) else self.now
            chat[index : index + 1] = [Posted(panel, message, at)]
        outbox.delivered(db, item, ref)
        return True


class Member:
    """A viewer whose every command has been applied and answered by the time it returns."""

    settled = True  # so there is never anything to wait for

    def __init__(self, bench, name, chat, handle=None, locale=None, zone=None, reachable=True):
        self.bench, self.name, self.chat = bench, name, chat
        self.handle = handle or f"@{name}"
        self.sender = Sender(self.handle, name, name.lower(), locale, zone, reachable)

    def group(self):
        return [posted.message for posted in self.bench.chats.get(self.chat, ())]

    def private(self):
        return [posted.message for posted in self.bench.chats.get(self.handle, ())]

    def answers(self):
        return self.bench.answers.get(self.handle, [])

    def type(self, command, private=False, admin=False):
        """Returns the answer, if there was one."""
        return self._send(
            parser.parse(command), private, overheard=not private, admin=admin, threads=True
        )

    def tap(self, message, label, wait=True):
        return self.press(message.button(label).data, message.private)

    def press(self, data, private=False):
        return self._send(buttons.decode(data) or Command(Verb.UNKNOWN), private, tapped=True)

    def incoming(self, command, private=False, **facts):
        address = self.handle if private else self.chat
        key = uuid4().hex
        return Incoming(
            key, self.sender, address, private, command, "" if private else self.chat, **facts
        )

    def _send(self, command, private, **facts):
        before = len(self.answers())
        self.bench.submit(self.incoming(command, private, **facts))
        self.bench.settle()
        return next(iter(self.answers()[before:]), None)


def answer(game, seat):
    """The number that a seat is looking for."""
    step = len(seat.sleeve)
    return game.candidates[KINDS[step]].index(game.solutions[seat.colour][step]) + 1


def _shown(db, sent):
    named = {span.value for span in sent.text if span.kind in ("person", "mention")}
    known = people.load(db, named) if named else {}

    def shown(span):
        if span.kind in ("person", "mention"):
            return name_of(known, span.value, sent.language)
        return {"time": f"<{span.value}>", "command": f"/{span.text}"}.get(span.kind, span.text)

    return "".join(map(shown, sent.text))
