"""Rate limits, kept on our side so that a platform seldom has to refuse."""

import time
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from cachetools import TTLCache


class Limit(NamedTuple):
    """At most `calls` in any `seconds`, among all calls that share `key`."""

    key: str
    calls: int
    seconds: float
    spare: int = 0  # calls that this one must leave for more urgent ones


class Budget:
    def __init__(
        self, factor: float = 1, clock: Callable[[], float] = time.monotonic, longest: float = 120
    ) -> None:
        """No limit may span more than `longest` seconds."""
        self._factor, self._clock = factor, clock
        self._calls = TTLCache[str, deque[float]](100_000, longest / factor, clock)

    def claim(self, *limits: Limit) -> float:
        """Count one call against every limit and return 0, or say how long until there is room."""
        now = self._clock()
        wait = max(self._wait(limit, now) for limit in limits)
        if wait <= 0:
            for limit in limits:
                calls = self._calls.get(limit.key) or deque(maxlen=limit.calls)
                calls.append(now)
                self._calls[limit.key] = calls
        return max(wait, 0)

    def settle(self, *limits: Limit) -> None:
        """Date the last call from now, its end: a slow upload may have only just been counted."""
        for limit in limits:
            if calls := self._calls.get(limit.key):
                calls[-1] = self._clock()

    def _wait(self, limit: Limit, now: float) -> float:
        calls = self._calls.get(limit.key, ())
        most = limit.calls - limit.spare
        if len(calls) < most:
            return 0
        return calls[-most] + limit.seconds / self._factor - now
