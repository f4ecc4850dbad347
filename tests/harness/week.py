"""Friends in three time zones, who play over days by tapping in their private chats alone."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from mysterium_service.pace.calendar import HOUR
from tests.harness.bench import answer
from tests.harness.party import Party, find, guess_labels

# Each one's zone, and the hours of their day at which they look at their phone.
FRIENDS = {
    "Ann": ("Europe/Kyiv", (9, 20)),
    "Bob": ("America/New_York", (8, 19)),
    "Cy": ("Asia/Tokyo", (12, 21)),
    "Di": ("Europe/Kyiv", (13, 21)),
    "Eve": ("America/New_York", (21,)),
}


class Week:
    """Ann is the ghost. Guesses are right from hour 3."""

    def __init__(self, bench, count=5):
        self.bench, self.hours = bench, {}  # the game's hour when each private message came
        self._texts = {}
        self.friends = [bench.person(name, zone=FRIENDS[name][0]) for name in list(FRIENDS)[:count]]
        party = Party(self.friends).gather("days easy")
        for friend in self.friends:
            friend.tap(find(friend.private, "Shall I keep quiet"), "Yes, I am in")
        self.begun = {friend.name: len(friend.private()) for friend in self.friends}
        party.ghost.type("begin")
        self.note()

    def play(self):
        for _ in range(30 * 24):
            if not self.bench.table().open:
                break
            self.bench.wait(HOUR)
            self.note()
            for friend in self.friends:
                if local(friend, self.bench.now).hour in FRIENDS[friend.name][1]:
                    while self.bench.table().open and self._tap(friend):
                        self.note()
        self.bench.wait(12 * HOUR)  # It is night for some.
        self.note()
        return self

    def note(self):
        game = self.bench.table().game
        hour = len(game.hours) + (game.phase == "over")
        for friend in self.friends:
            for message in friend.private():
                self.hours.setdefault(message.id, hour)
                self._texts.setdefault(message.id, message.text)

    def first_texts(self, friend):
        """Their private messages as each was before any edit."""
        return [self._texts[message.id] for message in friend.private()]

    def posts(self, friend):
        return self.bench.chats[friend.handle][self.begun[friend.name] :]

    def _tap(self, friend):
        """One move, from the last two messages. Says whether there was any to make."""
        for message in reversed(friend.private()[-2:]):
            if labels := self._labels(friend, message):
                for label in labels:
                    friend.tap(message, label)
                return True
        return False

    def _labels(self, friend, message):
        game, words = self.bench.table().game, message.text
        if message.button("Send to"):
            return ["1", "Send to"]
        if "Choose the culprit" in words and message.buttons:
            return [message.buttons[0].label, "1", "2", "3", "Send"]
        if "Who is the culprit?" in words and message.buttons and not message.button("✓"):
            return [message.buttons[0].label]
        if "a vision for" in words and message.buttons and not message.button("✓"):
            right = answer(game, next(s for s in game.seats if s.colour in _colour(words)))
            labels = guess_labels(message)
            return [labels[right if game.hour > 2 else min(labels, key=lambda n: n == right)]]
        if message.button("Show new guesses"):
            return ["Show new guesses"]
        if message.button("Ready"):
            return ["👍", "Ready"]
        return []


def local(friend, moment):
    return datetime.fromtimestamp(moment, ZoneInfo(FRIENDS[friend.name][0]))


def _colour(words):
    return re.search(r"a vision for \S+ (\w+)", words)[1].lower()
