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
        self._ran: dict[str, Gap] = {}  # each table's clock, up to its last pause
        self._pauses: dict[str, Gap] = {}  # each event's last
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
        gaps, now = self._owed(account, new.id), self._loop.wall()
        if not (old and old.game and old.countdown):
            self._ran.pop(new.id, None)
            return
        owed = old.countdown
        for start, end in gaps:
            owed = _given_back(owed, start, end)
            if end < start:
                self._ran.pop(new.id, None)
            elif ran := self._ran.get(new.id):  # It was paused before the outage was known.
                owed = owed.extended(owed.calendar.between(max(start, ran[0]), min(end, ran[1])))
        self._trace.counts["clocks_credited"] += owed != old.countdown
        if _lapses(old, new, cause) and now < owed.due - _EXACT:
            self._trace.fail(f"time ran out at {new.id}, {owed.due - now:.3f} s early")
        if new.countdown is None or _begins_anew(old, new, now):
            self._ran.pop(new.id, None)
            return
        if owed.left is None and new.countdown.left is not None:
            self._ran[new.id] = owed.since, min(now, owed.due)
        extra = _left(new.countdown, now) - _left(owed, now)
        if new.countdown.left is None and owed.left is None:
            extra = new.countdown.due - owed.due
        if abs(extra) > _EXACT and not _steered(old, new, cause):
            self._trace.fail(f"{new.id} has {extra:+.3f} s on its clock, after the outages {gaps}")

    def event(self, account: str, old: Event | None, new: Event, cause: Entry | None) -> None:
        gaps, pause = self._owed(account, new.id), self._pauses.get(new.id, (0, 0))
        if not (old and old.step is new.step is Status.PLAYING):
            return
        if old.paused_at and not new.paused_at:
            self._pauses[new.id] = old.paused_at, self._loop.wall()
        if any(end < start for start, end in gaps):
            self._pauses.pop(new.id, None)
        elif not (cause and cause.verb):
            running = old.starts_at, old.paused_at or math.inf
            lost = (_overlap(gap, running) - _overlap(gap, pause) for gap in gaps)
            extra = new.ends_at - old.ends_at - sum(s for s in lost if s > old.tempo.outage)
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
    if countdown.left is not None:
        return countdown
    if end < start:
        if countdown.since <= end:  # It may be by the new clock already.
            return countdown
        due = calendar.after(end, calendar.between(stopped, countdown.due))
    elif lost := calendar.between(stopped, end):
        due = calendar.after(countdown.due, lost)
    else:
        return countdown
    return replace(countdown, since=end, due=due)


def _left(countdown: Countdown, now: float) -> float:
    running = countdown.left is None
    return countdown.calendar.between(now, countdown.due) if running else countdown.left or 0


def _overlap(one: Gap, other: Gap) -> float:
    return max(0, min(one[1], other[1]) - max(one[0], other[0]))


def _lapses(old: Table, new: Table, cause: Entry | None) -> bool:
    rang = cause and isinstance(cause.body, Ring) and cause.body.purpose == Purpose.TIME_UP
    return bool(rang) and (new.game, new.players, new.asleep) != (old.game, old.players, old.asleep)


def _begins_anew(old: Table, new: Table, now: float) -> bool:
    """Whether it is another wait. One that is only resumed is dated now too."""
    assert new.countdown
    return new.countdown.since == now and not (old.paused and not new.paused)


def _steered(old: Table, new: Table, cause: Entry | None) -> bool:
    """Whether something besides an outage may have changed the wait's length."""
    if cause is None:
        return False
    by_person = cause.verb in (Verb.EXTEND, Verb.BRIEFING, Verb.EVENT)
    return by_person or isinstance(cause.body, Steering) or bool(old.hold or new.hold)
