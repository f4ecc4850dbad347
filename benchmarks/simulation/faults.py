"""Every fault, how likely it is wherever it can fall, and the draw that makes it fall."""

from collections import Counter
from random import Random

from .trace import Trace

ODDS = {
    # At each transaction
    "worker crashes before a commit": 0.05,
    "worker crashes after a commit": 0.08,
    "serve crashes before a commit": 0.0004,
    "serve crashes after a commit": 0.0004,
    "database refuses": 0.008,
    "database commits, and says it failed": 0.01,
    # At each command
    "handler raises": 0.07,
    "handler keeps raising": 0.002,
    "command comes twice": 0.15,
    "serve crashes before an acknowledgement": 0.002,
    "page loses its line": 0.02,
    # At each hint
    "hint is lost": 0.035,
    "hint is doubled": 0.06,
    "hint is late": 0.02,
    "Redis refuses": 0.01,
    # At each job of a thread
    "thread stalls": 0.001,
    # At each send
    "serve crashes before a send": 0.001,
    "serve crashes after a send": 0.001,
    "platform has no room yet": 0.03,
    "platform says slow down": 0.02,
    "platform has trouble": 0.04,
    "platform sends, and says it failed": 0.03,
    "platform has lost a message": 0.04,
    "platform rejects a message": 0.02,
    "platform cuts a chat off": 0.002,
    "platform moves a chat": 0.002,
    "adapter raises": 0.01,
    # At each start
    "adapter cannot start": 0.1,
    # Each second
    "clock steps forward": 0.015,
    "clock steps back": 0.015,
    "platform is away": 0.008,
    "database is away": 0.002,
    "workers are killed": 0.004,
    "Redis is wiped": 0.01,
    "serve is restarted": 0.002,
    "everything is down": 0.002,
}


class InjectedError(Exception):
    """Raised on purpose, so the service may log it. Any other that it logs is a breach."""


class Faults:
    def __init__(self, chance: Random, trace: Trace, most: int) -> None:
        self.chance, self._trace = chance, trace
        self.fallen = Counter[str]()
        self.left = most

    def falls(self, fault: str) -> bool:
        if not self.left or self.chance.random() >= ODDS[fault]:
            return False
        self.left -= 1
        self.fallen[fault] += 1
        self._trace.step(f"FAULT: {fault}")
        return True
