"""The pipeline and the lanes in one process, on a clock that the test moves.

For questions about the game and its words. The service's own tests use real processes.
"""

import asyncio
import json
from uuid import uuid4

from sqlalchemy import event

from mysterium_adapters.delivery.dispatcher import send_reply
from mysterium_adapters.delivery.lane import Lane
from mysterium_service.chat import buttons, parser
from mysterium_service.chat.commands import Command, Verb
from mysterium_service.engine.record import record
from mysterium_service.engine.rules import KINDS
from mysterium_service.people.person import Sender
from mysterium_service.pipeline import presence, submit, sweep
from mysterium_service.pipeline.apply import Applier
from mysterium_service.pipeline.outages import as_credited
from mysterium_service.pipeline.submit import Incoming
from mysterium_service.settings import Settings
from mysterium_service.store import (
    deadlines,
    games,
    journal,
    leases,
    outbox,
    places,
    replies,
)
from mysterium_service.store.decks import Decks
from tests.harness.memory import LocalHub, MemoryAccount, SkippingLoop

MONDAY_NOON = 1_799_064_000.0  # 2027-01-04, UTC


class Bench:
    def __init__(self, database, now=MONDAY_NOON):
        self.now = now
        self.account = MemoryAccount(lambda: self.now)
        self.chats, self.answers = self.account.chats, self.account.answers
        self.threads = False  # whether its chats have them for games, as well as for events
        self.others = []  # accounts that are delivered for as well
        self.use(database)

    def use(self, database):
        self.database = database
        without_syncing(database)
        self.applier = Applier(database, Decks(database), lambda: self.now)
        self.hub = LocalHub(Settings(), database, "unix:///unused", lambda: self.now)

    def person(self, name, chat="club", **sender):
        return Member(self, name, chat, **sender)

    def submit(self, incoming):
        with self.database.write() as db:
            return submit.request(db, self.account.name, incoming, self.now)

    def settle(self):
        """Apply and deliver until nothing is left."""
        accounts = self.account, *self.others
        while True:
            with self.database.read() as db:
                streams = journal.neglected(db, float("inf"), 1000)
                waiting = {a: outbox.places_waiting(db, a.name, self.now) for a in accounts}
            for stream in streams:
                list(self.applier.drain(stream))
            for account in accounts:
                with self.database.write() as db:
                    bodies = take_replies(db, account.name, self.now)
                if waiting[account] or bodies:
                    self.run(self._deliver(account, waiting[account], bodies))
            if not streams and not any(waiting.values()):
                return

    def run(self, coroutine):
        with asyncio.Runner(loop_factory=SkippingLoop) as runner:
            return runner.run(coroutine)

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
            presence.in_touch(db, self.account.name, self.now)
        self.wait(0)

    def restart(self, away):
        """Nothing is kept but the database."""
        self.use(self.database)
        self.outage(away)

    def table(self, chat="club"):
        with self.database.read() as db:
            table = games.latest_at(db, places.find(db, self.account.name, chat).id)
            return table and as_credited(db, table)

    def record(self, chat="club"):
        return json.loads(json.dumps(record(self.table(chat).game)))

    def set_aside(self):
        with self.database.read() as db:
            return [entry.fault for entry in journal.aside(db)]

    def _beat(self, db):
        for account in (leases.WORKERS, self.account.name):
            leases.beat(db, account, self.now)

    async def _deliver(self, account, waiting, bodies):
        for body in bodies:
            await send_reply(self.hub, account, body)
        for place in waiting:
            await Lane(self.hub, account, place).run()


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
        parsed = parser.parse(command)
        threads = not private and (self.bench.threads or parsed.verb in (Verb.EVENT, Verb.STATS))
        return self._send(parsed, private, overheard=not private, admin=admin, threads=threads)

    def write(self, line, private=True, first_sent=None):
        """With no slash, to the bot. `first_sent` makes it an edit."""
        return self._send(
            parser.parse_line(line), private, overheard=not private, first_sent=first_sent
        )

    def tap(self, message, label, wait=True):
        return self.press(message.button(label).data, message.private)

    def confirm(self):
        """Tap the button under the last answer."""
        return self.press(self.bench.account.offered[self.handle].data)

    def press(self, data, private=False):
        return self._send(buttons.decode(data) or Command(Verb.UNKNOWN), private, tapped=True)

    def incoming(self, command, private=False, **facts):
        address = self.handle if private else self.chat
        key = uuid4().hex
        facts["site"] = self.bench.account.site
        return Incoming(
            key, self.sender, address, private, command, "" if private else self.chat, **facts
        )

    def _send(self, command, private, **facts):
        before = len(self.answers())
        self.bench.submit(self.incoming(command, private, **facts))
        self.bench.settle()
        return next(iter(self.answers()[before:]), None)


def take_replies(db, account, now):
    bodies = []
    while waiting := replies.waiting(db, account, now):
        replies.delete(db, waiting)
        bodies += filter(None, waiting.values())
    return bodies


def answer(game, seat):
    """The number that a seat is looking for."""
    step = len(seat.sleeve)
    return game.candidates[KINDS[step]].index(game.solutions[seat.colour][step]) + 1


def without_syncing(database):
    """Waiting for the disk would be a quarter of a test's time."""
    if database.is_sqlite:
        event.listen(database.engine, "checkout", _without_syncing)


def _without_syncing(connection, *_):
    connection.execute("PRAGMA synchronous=OFF")
