"""What a worker process does, given the means to queue more work."""

import logging
from collections.abc import Callable, Collection, Iterable, Sequence

from redis import Redis, RedisError

from mysterium_service.pipeline import sweep
from mysterium_service.pipeline.apply import Applier
from mysterium_service.pipeline.presence import BEAT
from mysterium_service.pipeline.protocol import (
    REDIS_TIMEOUTS,
    WAKE,
    WAKE_CHANNEL,
    Clock,
    Wake,
    batches,
)
from mysterium_service.pipeline.saving import Applied
from mysterium_service.store.database import Database
from mysterium_service.store.deadlines import Deadline
from mysterium_service.store.decks import Decks

log = logging.getLogger(__name__)

_TURN = 20  # commands of one stream, before other tasks get their turn


class Jobs:
    def __init__(
        self, database: Database, redis_url: str, clock: Clock, enqueue: Callable[..., object]
    ) -> None:
        """`enqueue` takes the streams of one task."""
        self._database, self._clock, self._enqueue = database, clock, enqueue
        self._redis = Redis.from_url(redis_url, **REDIS_TIMEOUTS)
        self._applier = Applier(database, Decks(database), clock)
        self._beat_at = clock()

    def apply(self, *streams: int) -> None:
        self._keep_beating()
        count = self._apply_alone(*streams) if len(streams) == 1 else self._apply_together(streams)
        if not count:  # An adapter holds its next task back until it hears of this one.
            self._wake([Wake("", stream=streams[0])])

    def strike(self, *streams: int) -> None:
        for stream in streams:
            self._applier.strike(stream, shared=len(streams) > 1)

    def ring(self, subject: str) -> None:
        for stream in sweep.ring(self._database, subject, self._clock()):
            self.apply(stream)

    def sweep(self) -> list[Deadline]:
        self._beat_at = self._clock()
        swept = sweep.sweep(self._database, self._beat_at)
        # Redis deals tasks in turn, so the next one goes to the other worker, whose pool may be
        # frozen. So the first of what is late is sent twice.
        tasks = batches(swept.streams)
        for batch in tasks[:1] + tasks:
            self._enqueue(*batch)
        late = [deadline for deadline in swept.deadlines if deadline.due <= self._beat_at]
        return late[:1] * 2 + [each for each in swept.deadlines if each not in late[:1]]

    def prune(self, keep_days: float) -> bool:
        return sweep.prune(self._database, self._clock(), keep_days)

    def _keep_beating(self) -> None:
        """The sweep may be far back in the queue, and a busy worker is no outage."""
        if abs((now := self._clock()) - self._beat_at) >= BEAT:
            sweep.beat(self._database, now)
            self._beat_at = now

    def _apply_alone(self, stream: int) -> int:
        count = 0
        for count, applied in enumerate(self._applier.drain(stream), 1):
            self._pass_on([applied])
            if applied.more and count == _TURN:
                self._enqueue(stream)
                break
        return count

    def _apply_together(self, streams: Sequence[int]) -> int:
        committed, alone = self._applier.together(streams)
        self._pass_on(committed)
        for stream in alone:  # A task of its own, so that a failure is held against the right one.
            self._enqueue(stream)
        return len(committed)

    def _pass_on(self, committed: Collection[Applied]) -> None:
        self._wake([wake for each in committed for wake in (each.wake, *each.abroad)])
        for batch in batches(stream for each in committed for stream in each.streams):
            self._enqueue(*batch)

    def _wake(self, wakes: Iterable[Wake]) -> None:
        hints = self._redis.pipeline(transaction=False)
        for wake in wakes:
            if wake.places or wake.replies or wake.stream is not None:
                hints.publish(WAKE_CHANNEL, WAKE.dump_json(wake))
        try:
            hints.execute()
        except RedisError as error:
            log.warning("cannot wake the adapters: %s", error)
