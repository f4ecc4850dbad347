"""uv run python -m benchmarks.faults [--up] [--seed 1] [--games 50] [--faults 200]"""

import argparse
import json
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from itertools import count, islice
from pathlib import Path
from random import Random

from tests.standins.web import Browsers

from . import audit, ledger
from .cluster import Cluster
from .page import Network
from .run import Run
from .stage import SITE, Stage
from .up import Up


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--up", action="store_true", help="on the default set-up, with SQLite")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--games", type=int, default=50, help="in play at once")
    parser.add_argument("--faults", type=int, default=200)
    parser.add_argument("--only", default="", metavar="WORDS", help="the faults named with these")
    parser.add_argument(
        "--long-hangs", type=float, default=0.2, metavar="SHARE", help="that last 45 s or more"
    )
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it cleans up
    chance, started = Random(options.seed), time.monotonic()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        stage = Up(stack, folder) if options.up else Cluster(stack, folder)
        if not (kinds := [kind for kind in stage.faults if options.only in kind]):
            parser.error(f"--only fits none of these: {', '.join(stage.faults)}")
        database = stack.enter_context(stage.service.database())
        with database.write() as db:
            ledger.start(db)
        stack.push(lambda failure, *_: failure and _show_log(stage))
        stage.revive()
        network = Network(stack.enter_context(Browsers("", SITE)), stage.addresses)
        run = Run(stage, network, database, options.games)
        run.begin()
        # Every kind in each round, so that a short run has them all.
        rounds = (kind for _ in count() for kind in chance.sample(kinds, len(kinds)))
        order = list(islice(rounds, options.faults))
        with run.playing():
            faults = [stage.hurt(kind, chance, options.long_hangs) for kind in order]
        ended = sum(players.done for players in run.tables)
        run.finish()
        with database.read() as db:
            breaches = audit.breaches(db, run.tables, faults)
        if breaches:
            _show_log(stage)
    pages = [page for players in run.tables for page in players.pages.values()]
    report = {
        "games": len(run.tables),
        "ended_during_faults": ended,
        "commands": sum(len(players.made) for players in run.tables),
        "boards": {
            "pages": len(pages),
            "connections": sum(page.connections for page in pages),
            "moves": sum(len(page.sent) for page in pages),
            "sent_on_connecting": sum(page.repeats for page in pages),
        },
        "faults": Counter(order),
        "longest_fault": round(max((fault.end - fault.start for fault in faults), default=0)),
        "seconds": round(time.monotonic() - started),
        "breaches": breaches,
    }
    print(json.dumps(report, indent=2))
    sys.exit(bool(breaches))


def _show_log(stage: Stage) -> None:
    print(stage.service.log[-20_000:], file=sys.stderr)


if __name__ == "__main__":
    main()
