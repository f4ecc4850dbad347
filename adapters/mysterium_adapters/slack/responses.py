"""A tap's response URL may replace the tapped message, which spares the workspace's few edits."""

import time

from cachetools import TTLCache

from .addresses import Ref, ReplyTo

_USES = 3  # of Slack's five; the answer took one, and may have been tried twice
_LASTS = 25 * 60  # seconds, of Slack's thirty minutes
_REST = 60  # seconds without them, after one has failed
_KEPT = 12  # uses for one message


class ResponseUrls:
    def __init__(self, factor: float) -> None:
        # For each message, every use that is left and when it expires.
        self._uses: TTLCache[tuple[str, str], list[tuple[str, float]]] = TTLCache(2000, _LASTS)
        self._rest, self._resting_until = _REST / factor, 0.0

    def keep(self, tap: ReplyTo) -> None:
        key = tap.channel, tap.ts
        fresh = [(tap.url, time.monotonic() + _LASTS)] * _USES
        self._uses[key] = [*self._uses.get(key, []), *fresh][-_KEPT:]

    def has(self, ref: Ref) -> bool:
        uses, now = self._uses.get((ref.channel, ref.ts)), time.monotonic()
        return bool(uses and self._resting_until <= now < uses[-1][1])

    def take(self, ref: Ref) -> str | None:
        return self._uses[ref.channel, ref.ts].pop()[0] if self.has(ref) else None

    def failed(self, ref: Ref) -> None:
        """Use no response URL for a while."""
        self._uses.pop((ref.channel, ref.ts), None)
        self._resting_until = time.monotonic() + self._rest
