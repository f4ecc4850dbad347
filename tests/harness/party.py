"""People who play a game by tapping what they are shown, on any platform.

They cheat: the ghost reads its screen aloud, so a test decides who guesses right.
"""

import re
from typing import NamedTuple

from tests.standins.viewer import until


class Task(NamedTuple):
    colour: str
    name: str
    number: int


def find(messages, text="", button=None, timeout=60, unless=()):
    """Wait for a message with this text and button; `messages` is a viewer's method."""

    pattern = text if isinstance(text, re.Pattern) else re.compile(re.escape(text))

    if getattr(messages.__self__, "settled", False):
        timeout = 0

    def newest():
        for message in reversed(messages()):
            if pattern.search(message.text) and (not button or message.button(button)):
                return None if message.id in unless else message
        return None

    return until(
        newest, timeout, lambda: f"{text!r} {button!r} in {[m.text for m in messages()[-4:]]}"
    )


def guess_labels(vision):
    """By the candidate's number."""
    numbered = (re.match(r"(?:✓ )?(\d) .+", button.label) for button in vision.buttons)
    return {int(match[1]): match[0] for match in numbered if match}


class Party:
    """The first viewer is the host and the ghost."""

    def __init__(self, viewers):
        self.viewers = list(viewers)
        self.ghost, *self.psychics = self.viewers
        self.hour, self.options = 0, ""

    def named(self, name):
        return next(viewer for viewer in self.viewers if viewer.name == name)

    def gather(self, options=""):
        self.options = options
        self.ghost.type(f"new {options}".strip())
        for viewer in self.psychics:
            viewer.tap(find(viewer.group, button="Join"), "Join")
        self.ghost.tap(find(self.ghost.group, button="Be the ghost"), "Be the ghost")
        return self

    def begin(self, options=""):
        self.gather(options)
        self.ghost.tap(find(self.ghost.group, button="Begin"), "Begin")
        return self

    def tasks(self):
        screen = find(self.ghost.private, f"Your screen, hour {self.hour} of", "Send to")
        found = re.findall(r"(\w+) · (.+?) must find (\d+)", screen.text)
        return [Task(colour, name, int(number)) for colour, name, number in found]

    def send_visions(self):
        self.hour += 1
        tasks, used = self.tasks(), set()
        for task in tasks:
            screen = find(self.ghost.private, f"hour {self.hour} of", task.colour, unless=used)
            used.add(screen.id)
            self.ghost.tap(screen, "1")
            self.ghost.tap(screen, task.colour)
        return tasks

    def vision(self, task):
        heading = re.compile(rf"Hour {self.hour}: a vision for \S+ {task.colour}")
        return find(self.named(task.name).group, heading)

    def guess(self, task, right=True):
        vision = self.vision(task)
        labels = guess_labels(vision)
        wrong = min(labels, key=lambda number: number == task.number)  # if one is left
        return self.named(task.name).tap(vision, labels[task.number if right else wrong])

    def hourglass(self, viewer=None):
        heading = re.compile(f"Hour {self.hour}: (time to guess|place your bets)")
        return find((viewer or self.ghost).group, heading, "Ready")

    def answers(self, timeout=60):
        return find(self.ghost.group, f"Hour {self.hour}: the answers", timeout=timeout)

    def finish_hour(self, tasks, right=True):
        # Over days, a table with no tokens to place moves on at the last guess.
        ready = not ("days" in self.options and len(self.viewers) < 4)
        for task in tasks:
            self.guess(task, right)
        for viewer in self.psychics if ready else ():
            viewer.tap(self.hourglass(viewer), "Ready")
        return self.answers()

    def play_hour(self, right=True):
        return self.finish_hour(self.send_visions(), right)

    def choose_culprit(self):
        """Always the first group."""
        screen = find(self.ghost.private, "Choose the culprit", "Send")
        for label in (screen.buttons[0].label, "1", "2", "3", "Send"):
            self.ghost.tap(screen, label)

    def vote(self, groups=None):
        """Each psychic's choice, counted from 1."""
        for viewer, group in zip(self.psychics, groups or [1] * len(self.psychics), strict=True):
            ballot = find(viewer.group, "Who is the culprit?", "1 ")
            viewer.tap(ballot, ballot.buttons[group - 1].label)
        return self.ending()

    def ending(self):
        return find(self.ghost.group, re.compile("You win!|The mystery stays unsolved"))

    def win(self, votes=None, hours=3):
        while self.hour < hours:
            self.play_hour()
        self.choose_culprit()
        return self.vote(votes)
