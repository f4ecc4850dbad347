"""The service and the stand-in for Slack in one loop, on a clock that the test moves.

They talk by signed HTTP and Slack's SDK, and both keep the real rate limits. Time stands still
while either has work, so a busy machine changes no figure. Calls and drawing take a set time.
"""

import asyncio
import selectors
import sys
from collections import defaultdict
from contextlib import AsyncExitStack, ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from unittest.mock import patch

from mysterium_adapters.delivery.painter import Painter
from mysterium_adapters.server import serving
from mysterium_adapters.slack.adapter import SlackAdapter
from mysterium_adapters.slack.manifest import EVENTS_PATH
from mysterium_adapters.slack.pacing import Pacing
from mysterium_service import settings
from mysterium_service.pipeline import sweep
from mysterium_service.pipeline.protocol import WAKE, WAKE_CHANNEL
from mysterium_service.store import events, places
from mysterium_workers.jobs import Jobs
from tests.harness.bench import MONDAY_NOON, without_syncing
from tests.harness.memory import LocalHub
from tests.harness.party import find
from tests.harness.service import free_port
from tests.standins.slack import Slack

LATENCY, DRAWING = 0.2, 0.5  # seconds
SITE = "https://mysterium.example"

_NO_REDIS = "unix:///unused"
_IN_TRANSIT = 0 if sys.platform == "linux" else 0.002  # Linux delivers to itself at once.


@contextmanager
def simulated(database):
    clock = _Clock()
    with ExitStack() as stack:
        stack.enter_context(patch("time.monotonic", clock.read))
        pacing = partial(Pacing, clock=clock.read)
        stack.enter_context(patch("mysterium_adapters.slack.account.Pacing", pacing))
        slack = Slack(speed=1)
        slack.new_loop, slack.latency = partial(asyncio.SelectorEventLoop, clock), LATENCY
        stack.enter_context(slack)
        made = Office(slack, clock, database)
        stack.callback(made.run, made.running.aclose)
        made.run(made.start)
        made.wait(5)
        yield made


def newest(messages, text="", button=None):
    """As `find`, but there is nothing to wait for while the clock stands."""
    return find(messages, text, button, timeout=0)


class Office:
    def __init__(self, slack, clock, database):
        self.slack, self._clock, self.database = slack, clock, database
        self.channel, self.running = slack.channel("offsite"), AsyncExitStack()
        without_syncing(database)

    def now(self):
        return MONDAY_NOON + self._clock.now

    def posted_at(self, message):
        return MONDAY_NOON + self.slack.posts[message.id].at

    def event(self):
        with self.database.read() as db:
            place = places.find(db, f"slack:{self.slack.team.id}", self.channel.id)
            return events.open_at(db, place.id)

    def person(self, name, **traits):
        return self.channel.person(name, **traits)

    def sign_up(self, people, words="in 20m 45m"):
        """Returns the organiser."""
        olga = self.person("Olga")
        self.type(olga, f"event {words}")
        for person in people:
            person.tap(newest(person.group, button="Sign up"), "Sign up", wait=False)
            self.wait(1.5)
        self.wait(3)
        return olga

    def headings(self):
        """The first message of each table's thread."""
        return [each for each in self.channel.messages() if "Open this thread" in each.text]

    def wait(self, seconds):
        self.run(asyncio.sleep, seconds)

    def type(self, person, command):
        """Returns the answer, if there was one."""
        return self._answer(person, person.type, command)

    def tap(self, person, message, label):
        return self._answer(person, person.tap, message, label, False)

    def run(self, work, *arguments):
        """Time passes only in here."""

        async def while_time_passes():
            self._clock.running = True
            try:
                return await work(*arguments)
            finally:
                self._clock.running = False

        return self.slack.run(while_time_passes)

    async def start(self):
        port = free_port()
        env = self.slack.http_env(f"http://127.0.0.1:{port}{EVENTS_PATH}")
        given = {name.removeprefix("SLACK_").lower(): value for name, value in env.items()}
        chosen = settings.Settings(port=port, public_url=SITE, slack=settings.Slack(**given))
        hub = _Hub(chosen, self.database, self.now)
        await self.running.enter_async_context(serving(hub, [SlackAdapter(hub)]))
        self.running.callback(self.slack.spawn(hub.sweep()).cancel)

    def _answer(self, person, act, *arguments):
        before = len(person.answers())
        act(*arguments)
        self.wait(4)
        return next(iter(person.answers()[before:]), None)


class _Hub(LocalHub):
    """With a worker of its own, in place of Redis and Celery."""

    def __init__(self, chosen, database, clock):
        super().__init__(chosen, database, _NO_REDIS, clock)
        self.pubsub, self.painter = _Hints(), _Painter(self.decks)
        self._jobs = Jobs(database, _NO_REDIS, clock, self._send_soon)
        self._jobs._wake = self._wake
        self.express = self

    async def sweep(self):
        while True:
            for deadline in self._jobs.sweep():
                delay = deadline.due + 0.002 - self.clock()
                asyncio.get_running_loop().call_later(delay, self._jobs.ring, deadline.subject)
            await asyncio.sleep(sweep.EVERY)

    def _wake(self, wakes):
        for wake in wakes:
            self.pubsub.publish_soon(WAKE_CHANNEL, WAKE.dump_json(wake))

    def _send_soon(self, *streams):
        asyncio.get_running_loop().call_soon(self._jobs.apply, *streams)


class _Hints:
    def __init__(self):
        self._listeners = defaultdict(list)

    def subscribe(self, channel, listener):
        self._listeners[channel].append(listener)

    def publish_soon(self, channel, message):
        for listener in self._listeners[channel]:
            listener(message)

    async def publish(self, channel, message):
        self.publish_soon(channel, message)

    async def listen(self):
        """There is only this process."""

    close = listen


class _Painter(Painter):
    """Takes the time of a picture, and leaves the drawing to the tests of real processes."""

    def image(self, picture, names):
        image = super().image(picture, names)
        jpeg = b"\xff\xd8\xff" + image.key.encode()
        return replace(image, jpeg=lambda: asyncio.sleep(DRAWING, jpeg))


class _Clock(selectors.DefaultSelector):
    now, running = 0.0, False

    def read(self):
        return self.now

    def select(self, timeout=None):
        if timeout == 0 or not self.running:
            return super().select(0 if timeout == 0 else None)
        if not (ready := super().select(_IN_TRANSIT)):
            self.now += max(timeout, 1e-6)  # A wait too short for a float would never end.
        return ready
