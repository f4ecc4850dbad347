"""The simulation replays, and catches what is planted."""

import json
import os
import re
import subprocess
import sys

import pytest

from benchmarks.simulation.plants import PLANTS
from benchmarks.simulation.run import simulate
from benchmarks.simulation.trace import Trace

CAUGHT_AS = {
    "applied-twice": "no command is spent",
    "acknowledged-early": "is not in the journal",
    "move-unrecorded": "replay|made 0 such moves",
    "deadline-dropped": "has no deadline",
    "outage-twice": r"has \+",
    "outage-forgotten": "has -",
    "screen-to-a-psychic": "a secret has reached",
    "hand-to-a-psychic": "the vision",
    "solutions-to-a-psychic": "singled out",
    "message-unsent": "is lost",
}


@pytest.mark.parametrize("plant", PLANTS)
def test_a_planted_fault_is_caught(plant):
    trace = Trace()
    simulate(1, 1000, trace, PLANTS[plant]())
    assert re.search(CAUGHT_AS[plant], trace.breach or "")


def test_a_seed_gives_the_same_run_in_another_process():
    command = [sys.executable, "-m", "benchmarks.simulation", "--seed", "2", "--faults", "60"]
    environment = os.environ | {"PYTHONHASHSEED": "random"}
    # Both are fresh, since what other tests have left in this one can change a run.
    runs = [subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) for _ in range(2)]
    here, there = (json.loads(run.communicate()[0].splitlines()[-1]) for run in runs)
    assert [run.returncode for run in runs] == [0, 0]
    assert here == there
    assert here["faults"] == 60
    assert here["deliveries"] > 0 < here["frames"]
