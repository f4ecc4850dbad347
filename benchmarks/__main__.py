"""uv run python -m benchmarks [--json] [--quick] [--postgres] [MEASURE ...]"""

import argparse
import asyncio
import json
from contextlib import nullcontext

from tests.harness.servers import PostgresServer

from .load.figures import FULL, QUICK
from .load.measures import MEASURES

AT_MOST = {
    "latency_ratio": 2,
    "timer_p99_ms": 50,
    "dormant_ratio": 1.2,
    "restart_ratio": 1.5,
    "games_ratio": 1.2,
    "picture_ratio": 8,
    "talk_ratio": 2,
    "idle_mb": 450,
}
AT_LEAST = {"throughput_ratio": 0.5, "live_tables": 300, "browser_tables": 500}


def verdict(key: str, value: float) -> str:
    if key in AT_MOST:
        return f"{'meets' if value <= AT_MOST[key] else 'MISSES'} at most {AT_MOST[key]}"
    if key in AT_LEAST:
        return f"{'meets' if value >= AT_LEAST[key] else 'MISSES'} at least {AT_LEAST[key]}"
    return ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--quick", action="store_true", help="smaller samples, for a first look")
    parser.add_argument("--postgres", action="store_true", help="in place of SQLite")
    parser.add_argument("measures", nargs="*", help=f"any of: {', '.join(MEASURES)}")
    options = parser.parse_args()
    if unknown := set(options.measures) - set(MEASURES):
        parser.error(f"no such measure: {', '.join(unknown)}")
    figures: dict[str, float] = {}
    with PostgresServer() if options.postgres else nullcontext() as postgres:
        for name in options.measures or MEASURES:
            measured = asyncio.run(MEASURES[name](QUICK if options.quick else FULL, postgres))
            for key, value in measured.items():
                figures[key] = round(value, 2)
                if not options.json:
                    print(f"{key:<28}{figures[key]:>9}  {verdict(key, value)}", flush=True)
    if options.json:
        print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
