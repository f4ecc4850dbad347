"""A department at a team event: every table plays at once, at a human pace."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

from mysterium_service.store import deadlines, events, places
from mysterium_service.teams.planning import STAGGER
from tests.harness.party import Party, find
from tests.standins.viewer import until

GAP = 120 / 25  # seconds between a table's moves, on average


class Paced:
    """A table's rhythm. One that was held up catches up."""

    def __init__(self, speed, seed):
        self._gap, self._chance = GAP / speed, Random(seed)
        self._began = self._due = time.monotonic()
        self.moves, self.seconds = 0, 0

    def wait(self):
        self.moves += 1
        self._due += self._gap * self._chance.uniform(0.2, 1.8)
        time.sleep(max(0, self._due - time.monotonic()))
        self.seconds = time.monotonic() - self._began


class Table(Party):
    """An hour takes 25 taps: 12 by the ghost, 5 guesses, 4 tokens and 4 times Ready."""

    def __init__(self, viewers, pace):
        super().__init__(viewers)
        self.pace = pace

    def play(self):
        for _ in range(3):
            self._guess(self._send_visions())
        self.choose_culprit()
        return self.vote()

    def _tap(self, viewer, label, shown):
        self.pace.wait()
        return viewer.tap(shown(), label)

    def _send_visions(self):
        self.hour += 1
        tasks, used = self.tasks(), set()
        for task in tasks:
            screen = find(self.ghost.private, f"hour {self.hour} of", task.colour, unless=used)
            used.add(screen.id)
            for label in ("1", "2", task.colour):
                self._tap(self.ghost, label, lambda screen=screen: screen)
        return tasks

    def _guess(self, tasks):
        for task, right in [(tasks[0], False), *((task, True) for task in tasks)]:
            self.pace.wait()
            self.guess(task, right)
        for index, task in enumerate(tasks):
            self._on_hourglass(self.named(task.name), 2 * ((index + 1) % len(tasks)))
        for viewer in self.psychics:
            self._on_hourglass(viewer)
        self.answers()

    def _on_hourglass(self, viewer, token=None):
        """Tap one of the tokens' buttons, or else Ready."""

        def label():
            buttons = find(viewer.group, re.compile(f"Hour {self.hour}:"), "Ready").buttons
            tokens = [button.label for button in buttons if button.label[0] in "👍👎"]
            return "Ready" if token is None else len(tokens) == 8 and tokens[token]

        chosen = until(label)
        self._tap(viewer, chosen, lambda: find(viewer.group, button=chosen))


class Crowd:
    def __init__(self, slack, service, size, speed):
        self._slack, self._service, self._speed = slack, service, speed
        self.channel = slack.channel("offsite")
        self.organiser = self.channel.person("Olga")
        self.people = {f"P{n:02}": self.channel.person(f"P{n:02}") for n in range(size)}
        self.tables = []

    def sign_up(self):
        self.organiser.type("event")
        until(self.organiser.modal)
        assert self.organiser.submit() is None
        for person in self.people.values():
            person.tap(find(person.group, button="Sign up"), "Sign up")

    def start(self):
        """Returns each table's first message, once all are open."""
        self.organiser.tap(find(self.organiser.group, button="Start now"), "Start now")
        headings = []
        for number in range(1, round(len(self.people) / 5) + 1):
            headings.append(find(self.organiser.group, f"Table {number}: "))
            self._hurry("next_table_at", STAGGER)
        return headings

    def seated(self, heading):
        return [self.people[name].in_thread(heading.id) for name in heading.pinged]

    def play(self, headings):
        """Returns each table's ending."""
        self.tables = [
            Table(self.seated(heading), Paced(self._speed, seed))
            for seed, heading in enumerate(headings)
        ]
        with ThreadPoolExecutor(len(self.tables)) as threads:
            return list(threads.map(Table.play, self.tables))

    def results(self):
        self._hurry("next_look_at", 0)
        return find(self.organiser.group, "The results")

    def _hurry(self, timer, seconds):
        """The rate factor leaves an event's own waits as they are, so shorten one to match."""
        if self._speed == 1:
            return
        with self._service.database() as database, database.write() as db:
            place = places.find(db, f"slack:{self._slack.team.id}", self.channel.id)
            if event := events.open_at(db, places.lock(db, place.id).id):
                event = replace(event, **{timer: time.time() + seconds / self._speed})
                events.save(db, event, time.time())
                deadlines.put(db, event.id, event.place, event.alarm)
