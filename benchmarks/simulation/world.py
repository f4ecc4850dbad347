"""What every part of a run shares."""

from pathlib import Path
from random import Random

from .checks.audit import Audit
from .faults import Faults
from .machine.broker import Broker
from .machine.database import FaultyDatabase
from .machine.loop import Loop
from .machine.network import Port
from .machine.threads import Scheduler
from .trace import Trace

SITE = "http://mysterium.invalid"


class World:
    def __init__(self, seed: int, faults: int, file: Path, trace: Trace) -> None:
        self._seed, self.trace = seed, trace
        self.loop = Loop()
        self.faults = Faults(self.chance("faults"), trace, faults)
        self.scheduler = Scheduler(self.loop, self.chance("order"), self.faults)
        self.broker, self.port = Broker(self.loop, self.faults), Port()
        self.database = FaultyDatabase(file, self.loop, self.scheduler, self.faults)
        self.audit = Audit(file, trace, self.loop)
        self.database.on_commit = self.audit.committed

    def chance(self, purpose: str) -> Random:
        return Random(f"{self._seed}/{purpose}")
