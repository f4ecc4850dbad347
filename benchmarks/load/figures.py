"""What every measure is given, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import quantiles

Figures = dict[str, float]


@dataclass(frozen=True)
class Size:
    taps: int
    busy_runs: int
    timers: int  # falling due at 1,000 a minute
    sleeping: int
    live_seconds: float  # of each trial in a search
    halvings: int  # of the gap between the most that a search held and the least that it did not
    games: int
    whole_games: int  # whose rows are weighed
    restarts: int


FULL = Size(
    taps=1000,
    busy_runs=5,
    timers=1000,
    sleeping=100_000,
    live_seconds=30,
    halvings=1,
    games=1000,
    whole_games=30,
    restarts=5,
)
QUICK = Size(
    taps=100,
    busy_runs=3,
    timers=40,
    sleeping=2000,
    live_seconds=10,
    halvings=0,
    games=0,
    whole_games=10,
    restarts=3,
)


def percentile(values: Sequence[float], share: int) -> float:
    return quantiles(values, n=100, method="inclusive")[share - 1]
