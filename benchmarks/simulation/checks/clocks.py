"""An outage's time is given back exactly once, and no clock runs out early.

An outage is worked out here from the heartbeats, and those are held to what really went on.
"""

import math
from collections import defaultdict
from dataclasses import replace

from mysterium_service.chat.commands import Verb
from mysterium_service.pace.countdown import Countdown
from mysterium_service.pipeline.presence import BEAT, STALE
from mysterium_service.store.leases import WORKERS
from mysterium_service.tables.signals import Ring, Steering
from mysterium_service.tables.table import Table
from mysterium_service.tables.timing import Purpose
from mysterium_service.teams.event import Event, Status

from ..machine.loop import Loop
from ..trace import Trace
from .ledger import Entry

_EXACT = 1e-3  # seconds
_IN_FLIGHT = 20  # seconds for which a heartbeat can be on its way, behind stalled threads

Gap = tuple[float, float]


class Clocks:
    def __init__(self, trace: Trace, loop: Loop) -> None:
        self._trace, self._loop = trace, loop
        self._beats: dict[str, float] = {}
        self._gaps = defaultdict[str, list[Gap]](list)  # by account
        self._settled: dict[str, int] = {}  # how many of them each game or event has had
        self._unheard: dict[str, Gap] = {}
        self.workers_down_since, self.stepped_at = math.inf, 0.0

    def unheard(self, account: str, until: float) -> None:
        self._unheard[account] = self._loop.now, until

    def beat_through(self, seconds: float) -> None:
        self._beats = {account: at + seconds for account, at in self._beats.items()}

    def beat(self, account: str, at: float | None) -> None:
        last = self._beats.get(account)
        if at is None or at == last or account == WORKERS:
            return
        self._beats[account] = at
        if last is None:
            return
        made_at = self._loop.now - (self._loop.wall() - at)
        since, until = self._unheard.get(account, (0, 0))
        deaf = since + _EXACT < made_at < until - _EXACT
        idle = made_at > self.workers_down_since + STALE + BEAT
        if (deaf or idle) and self.stepped_at < min(since, self.workers_down_since) - _IN_FLIGHT:
            self._trace.fail(f"{account} had a heartbeat while its players could not be heard")
        if abs(at - last) > STALE:
            self._trace.step(f"an outage of {account}, from {last:.3f} to {at:.3f}")
            self._trace.counts["outages"] += 1
            self._gaps[account].append((last, at))

    def rang(self, account: str, ring: Ring) -> None:
        now = self._loop.wall()
        if ring.due > now:
            self._trace.fail(f"{ring.subject} rang {ring.due - now:.3f} s early")
        if now - self._beats.get(account, 0) > STALE + _EXACT:
            self._trace.fail(f"{ring.subject} rang during an outage")

    def table(self, account: str, old: Table | None, new: Table, cause: Entry | None) -> None:
        gaps = self._owed(account, new.id)
        if not (old and old.game and old.countdown and old.countdown.left is None):
            return
        owed, now = old.countdown, self._loop.wall()
        for gap in gaps:
            owed = _given_back(owed, *gap)
        self._trace.counts["clocks_credited"] += bool(gaps)
        ring = cause.body if cause else None
        lapsed = isinstance(ring, Ring) and ring.purpose == Purpose.TIME_UP
        acted_on = (new.game, new.players, new.asleep) != (old.game, old.players, old.asleep)
        if lapsed and acted_on and now < owed.due - _EXACT:
            self._trace.fail(f"time ran out at {new.id}, {owed.due - now:.3f} s early")
        if not (new.countdown and _runs_on(old, new, cause, now)):
            return
        if new.countdown.left is None:
            extra = new.countdown.due - owed.due
        else:
            extra = new.countdown.left - owed.calendar.between(now, owed.due)
        # An event hurries its tables as its end comes near.
        if extra > _EXACT or (extra < -_EXACT and not new.schedule):
            self._trace.fail(f"{new.id} has {extra:+.3f} s on its clock, after the outages {gaps}")

    def event(self, account: str, old: Event | None, new: Event, cause: Entry | None) -> None:
        gaps = self._owed(account, new.id)
        if not (old and old.step is new.step is Status.PLAYING) or (cause and cause.verb):
            return
        if old.paused_at or new.paused_at or any(end < start for start, end in gaps):
            return
        lost = (end - max(start, old.starts_at) for start, end in gaps)
        extra = new.ends_at - old.ends_at - sum(each for each in lost if each > old.tempo.outage)
        if abs(extra) > _EXACT:
            self._trace.fail(f"the event {new.id} has {extra:+.3f} s, after the outages {gaps}")

    def _owed(self, account: str, subject: str) -> list[Gap]:
        gaps = self._gaps[account]
        owed = gaps[self._settled.get(subject, len(gaps)) :]
        self._settled[subject] = len(gaps)
        return owed


def _given_back(countdown: Countdown, start: float, end: float) -> Countdown:
    """From the end of a gap it has the time that it had at the start, or when it began."""
    calendar, stopped = countdown.calendar, max(start, countdown.since)
    if end < start:
        if countdown.since <= end:  # It may be by the new clock already.
            return countdown
        due = calendar.after(end, calendar.between(stopped, countdown.due))
    elif lost := calendar.between(stopped, end):
        due = calendar.after(countdown.due, lost)
    else:
        return countdown
    return replace(countdown, since=end, due=due)


def _runs_on(old: Table, new: Table, cause: Entry | None, now: float) -> bool:
    """Whether it is the same wait, and nothing but an outage can have changed its length."""
    assert new.countdown
    if cause is None:
        return True
    steered = cause.verb in (Verb.EXTEND, Verb.BRIEFING, Verb.EVENT)
    steered |= isinstance(cause.body, Steering) or bool(old.hold or new.hold)
    return not steered and new.countdown.since != now
