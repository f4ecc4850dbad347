"""People at an event who tap what Slack shows them, after some thought. They know no secrets."""

import re
from random import Random

from tests.harness.party import guess_labels

GLANCE = 3  # seconds between looks at the screen

_THOUGHT = (5, 40)  # seconds before a move


class Colleague:
    def __init__(self, office, person):
        self._office, self._person = office, person
        self._chance = Random(person.name)
        self._due, self._done = {}, set()  # by message

    def glance(self):
        """Make a move whose time has come."""
        now = self._office.now()
        for message in (*self._person.private(), *self._thread()):
            if message.buttons and message.id not in self._done and (taps := self._taps(message)):
                due = self._due.setdefault(message.id, now + self._chance.uniform(*_THOUGHT))
                if due <= now:
                    self._done.add(message.id)
                    for label in taps:
                        self._person.tap(message, label, wait=False)
                        self._office.wait(0.5)
                return

    def _thread(self):
        """Where their latest briefing leads."""
        briefing = next(filter(is_briefing, reversed(self._person.private())), None)
        return self._person.in_thread(thread_of(briefing)).group() if briefing else ()

    def _taps(self, message):
        name, choice = self._person.name, self._chance.choice
        if message.private and message.button("Send to"):
            return ["1", "Send to"]
        if message.private and "Choose the culprit" in message.text:
            return [message.buttons[0].label, "1", "2", "3", "Send"]
        if "Who is the culprit?" in message.text and name in message.text:
            return [message.buttons[0].label]
        if "a vision for" in message.text and name in message.pinged:
            return [choice(list(guess_labels(message).values()))]
        if message.button("Ready") and re.search(f"Waiting for.*{name}", message.text):
            bets = [each.label for each in message.buttons if each.label[0] in "👍👎"]
            return [choice(bets), "Ready"] if bets else ["Ready"]
        return ["Play again"] if message.button("Play again") else []


def is_briefing(message):
    return "You are at table" in message.text


def thread_of(briefing):
    return re.search(r"thread_ts=([\d.]+)", briefing.button("Go to table").url)[1]


def play(office, people, until):
    colleagues = [Colleague(office, person) for person in people]
    while office.now() < until:
        for each in colleagues:
            each.glance()
        office.wait(GLANCE)
