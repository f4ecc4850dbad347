"""A deadline that can be paused, extended and nudged."""

from dataclasses import dataclass, replace

from .calendar import Calendar


@dataclass(frozen=True)
class Countdown:
    calendar: Calendar
    since: float  # when it last began to run
    due: float
    nudges: tuple[float, ...] = ()  # the time left at each nudge still to come, most first
    nudged: int = 0
    left: float | None = None  # while paused
    # From when to when it ran before its last pause, which may prove to lie in an outage.
    ran: tuple[float, float] | None = None

    @classmethod
    def start(
        cls, calendar: Calendar, now: float, seconds: float, nudges: tuple[float, ...] = ()
    ) -> "Countdown":
        return cls(calendar, now, calendar.after(now, seconds), nudges)

    @property
    def next_nudge(self) -> float | None:
        return self.calendar.before(self.due, self.nudges[0]) if self.nudges else None

    def after_nudge(self, now: float) -> "Countdown":
        """Nudges that are overdue as well go with this one."""
        left = self.calendar.between(now, self.due)
        later = tuple(nudge for nudge in self.nudges[1:] if nudge < left)
        return replace(self, nudges=later, nudged=self.nudged + 1)

    def paused(self, now: float) -> "Countdown":
        if self.left is not None:
            return self
        left, ran = self.calendar.between(now, self.due), (self.since, min(now, self.due))
        return replace(self, left=left, ran=ran)

    def resumed(self, now: float) -> "Countdown":
        if self.left is None:
            return self
        return replace(self, since=now, due=self.calendar.after(now, self.left), left=None)

    def extended(self, seconds: float) -> "Countdown":
        if self.left is not None:
            return replace(self, left=self.left + seconds)
        return replace(self, due=self.calendar.after(self.due, seconds))

    def lost_to(self, start: float, end: float) -> float:
        """How much of this countdown ran during an outage."""
        runs = (self.ran, (self.since, end) if self.left is None else None)
        overlaps = ((max(start, run[0]), min(end, run[1])) for run in runs if run)
        return sum(self.calendar.between(*overlap) for overlap in overlaps)

    def set_back(self, was: float, now: float) -> "Countdown":
        """The same time left, on a clock that has been set back.

        One that began before `now` may be by the new clock already, so it keeps its deadline.
        """
        if self.left is not None or self.since <= now:
            return replace(self, ran=None)
        return replace(self.paused(max(was, self.since)).resumed(now), ran=None)
