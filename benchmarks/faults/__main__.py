"""uv run python -m benchmarks.faults [--seed 1] [--games 50] [--faults 200]"""

import argparse
import json
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random

from sqlalchemy import select

from mysterium_service.store import games, journal, outbox, places, schema
from mysterium_service.store.database import TRANSIENT, Database

from . import audit
from .cluster import Cluster
from .players import Players

_TO_FINISH = 600  # seconds, once the faults have stopped


class Run:
    def __init__(self, cluster: Cluster, database: Database, at_once: int) -> None:
        self.cluster, self.database, self.at_once = cluster, database, at_once
        self.tables: list[Players] = []

    def fill(self) -> None:
        for _ in range(self.at_once - sum(not players.done for players in self.tables)):
            number, cluster = len(self.tables), self.cluster
            chat = cluster.slack.channel if number % 2 else cluster.telegram.group
            self.tables.append(Players(chat(f"table-{number}"), number))

    def play(self) -> None:
        time.sleep(0.3)
        with suppress(*TRANSIENT), self.database.read() as db:
            ids = {row.address: row.id for row in db.execute(select(schema.places))}
            for players in (players for players in self.tables if not players.done):
                if chat := places.by_id(db, ids.get(players.address, 0)):
                    players.table = games.latest_in(db, chat)  # A slow one may be in a thread.
                players.play()

    def finish(self) -> None:
        give_up = time.monotonic() + _TO_FINISH
        while time.monotonic() < give_up and not self._settled():
            self.cluster.revive()
            self.play()

    def _settled(self) -> bool:
        with suppress(*TRANSIENT), self.database.read() as db:
            waiting = journal.oldest_pending(db) or outbox.oldest_waiting(db, float("inf"))
            return not waiting and all(players.done for players in self.tables)
        return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--games", type=int, default=50, help="in play at once")
    parser.add_argument("--faults", type=int, default=200)
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it cleans up
    chance, started = Random(options.seed), time.monotonic()
    with ExitStack() as stack:
        cluster = Cluster(stack, Path(stack.enter_context(tempfile.TemporaryDirectory())))
        database = stack.enter_context(cluster.service.database())
        with database.write() as db:
            db.exec_driver_sql(audit.LEDGER)
        run = Run(cluster, database, options.games)
        cluster.revive()
        run.fill()
        while not any(players.table for players in run.tables):
            run.play()
        # Every kind in each round, so that a short run has them all.
        kinds = list(cluster.faults)
        rounds = (chance.sample(kinds, len(kinds)) for _ in range(options.faults))
        faults = [kind for shuffled in rounds for kind in shuffled][: options.faults]
        for kind in faults:
            run.fill()
            cluster.hurt(kind, chance, run.play)
        ended = sum(players.done for players in run.tables)
        run.finish()
        with database.read() as db:
            breaches = audit.breaches(db, run.tables)
        if breaches:
            print(cluster.service.log[-20_000:], file=sys.stderr)
    report = {
        "games": len(run.tables),
        "ended_during_faults": ended,
        "commands": sum(len(players.typed) for players in run.tables),
        "faults": Counter(faults),
        "seconds": round(time.monotonic() - started),
        "breaches": breaches,
    }
    print(json.dumps(report, indent=2))
    sys.exit(bool(breaches))


if __name__ == "__main__":
    main()
