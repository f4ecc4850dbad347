"""How stale panels get in a 30-person event: python -m benchmarks.slack_event [--help]

It runs `mysterium up` against the tests' stand-in for Slack, with the rate limits on. Each version
of a panel is stale from the commit that wants it until it, or a later version, is delivered.
Once its step is over, a panel only waits to lose its buttons, and that is counted apart.
"""

import argparse
import json
import threading
import time
from collections import Counter, defaultdict
from math import ceil
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import Row, select

from mysterium_service.store.database import Database
from mysterium_service.store.schema import outbox
from tests.harness.service import Service
from tests.slack.crowd import Crowd
from tests.standins.slack import Slack

PEOPLE = 30
LOOK = 0.05  # seconds; a version delivered between two looks is missed, which raises the figures

_WAITING = select(*outbox.c["id", "key", "version", "delivered", "ref", "wanted_at"]).where(
    outbox.c.version > outbox.c.delivered,
    outbox.c.body.contains('"receipt":null'),  # The others are not messages.
)


def watch(database: Database, stop: threading.Event, waits: dict[str, list[float]]) -> None:
    """Returns when told to stop and nothing is left to deliver."""
    stale: dict[tuple[int, int], tuple[str, float]] = {}
    while stale or not stop.is_set():
        with database.read() as db:
            rows, now = {row.id: row for row in db.execute(_WAITING)}, time.time()
        for item, version in list(stale):
            row, (kind, since) = rows.get(item), stale[item, version]
            if row is None or row.delivered >= version or (kind == "edits" and row.key is None):
                del stale[item, version]
                waits[kind].append(now - since)
            elif kind == "posts":  # An earlier version may have been posted meanwhile.
                stale[item, version] = _kind(row), since
        for row in rows.values():
            stale.setdefault((row.id, row.version), (_kind(row), row.wanted_at))
        time.sleep(LOOK)


def _kind(row: Row[*tuple[Any, ...]]) -> str:
    return "posts" if row.ref is None else "edits" if row.key else "spent buttons removed"


def summary(seconds: list[float], speed: float) -> dict[str, float]:
    ordered = sorted(each * speed for each in seconds)
    shares = {"p50": 0.5, "p95": 0.95, "most": 1}
    figures = {name: ordered[ceil(share * len(ordered)) - 1] for name, share in shares.items()}
    return {"count": len(ordered)} | {name: round(each, 2) for name, each in figures.items()}


def measure(speed: float, responses_replace: bool) -> dict[str, object]:
    waits: dict[str, list[float]] = defaultdict(list)
    stop = threading.Event()
    with (
        TemporaryDirectory() as folder,
        Slack(speed) as slack,
        Service(folder, **slack.env, MYSTERIUM_RATE_FACTOR=speed) as service,
    ):
        slack.responses_replace = responses_replace
        service.start()
        crowd = Crowd(slack, service, PEOPLE, speed)
        with service.database() as database:
            watcher = threading.Thread(target=watch, args=(database, stop, waits), daemon=True)
            watcher.start()
            crowd.sign_up()
            headings = crowd.start()
            began = time.monotonic()
            crowd.play(headings)
            minutes = (time.monotonic() - began) * speed / 60
            crowd.results()
            stop.set()
            watcher.join()
    rate = mean(table.pace.moves / (table.pace.seconds * speed) for table in crowd.tables)
    return {
        "minutes of play": round(minutes, 1),
        "moves a table in two minutes": round(120 * rate, 1),
        "seconds stale": {kind: summary(each, speed) for kind, each in sorted(waits.items())}
        | {"all": summary([wait for each in waits.values() for wait in each], speed)},
        "seconds to answer a tap": summary(slack.tap_times, speed),
        "real seconds to acknowledge": summary(slack.ack_times, 1),
        "calls": Counter(method for _, method, _ in slack.calls),
        "refused": Counter(f"{method}: {why}" for method, _, why in slack.refusals),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--speed", type=float, default=1, help="times faster than life")
    parser.add_argument(
        "--updates-only", action="store_true", help="Slack takes no edit through a response URL"
    )
    options = parser.parse_args()
    print(json.dumps(measure(options.speed, not options.updates_only), indent=2))
