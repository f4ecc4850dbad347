"""uv run python -m benchmarks.simulation [--seed 1] [--faults 1000]"""

import argparse
import json
import sys

from .plants import PLANTS
from .run import simulate
from .trace import Trace


def main() -> int:
    parser = argparse.ArgumentParser(description="Play and break the service, from a seed.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--faults", type=int, default=1000)
    parser.add_argument("--plant", choices=PLANTS, help="a fault to put in, which must be caught")
    parser.add_argument("--show", type=int, metavar="STEP", help="print all steps from this one")
    asked = parser.parse_args()
    if asked.faults < 1:
        parser.error("--faults must be at least 1")
    trace = Trace(asked.show)
    report = simulate(asked.seed, asked.faults, trace, asked.plant and PLANTS[asked.plant]())
    if trace.breach:
        print(*trace.last_steps(), sep="\n")
        print(f"Seed {asked.seed}, step {trace.steps}: {trace.breach}")
    print(json.dumps({"seed": asked.seed} | report))
    return 1 if trace.breach else 0


if __name__ == "__main__":
    sys.exit(main())
