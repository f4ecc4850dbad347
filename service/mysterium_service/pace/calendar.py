"""Which seconds count towards a deadline."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time, timedelta

from .zones import zone_info

MINUTE, HOUR, DAY = 60, 3600, 86400
_SATURDAY = 5


@dataclass(frozen=True)
class Calendar:
    """All of them, or with a zone, all but that zone's Saturdays and Sundays."""

    weekends_in: str | None = None

    def after(self, start: float, seconds: float) -> float:
        if self.weekends_in is None:
            return start + seconds
        for begins, ends in self._weeks(start, step=1):
            start = max(start, begins)
            if start + seconds < ends:
                break
            seconds -= max(0, ends - start)
        return start + seconds

    def before(self, end: float, seconds: float) -> float:
        if self.weekends_in is None:
            return end - seconds
        for begins, ends in self._weeks(end, step=-1):
            end = min(end, ends)
            if end - seconds >= begins:
                break
            seconds -= end - begins
        return end - seconds

    def between(self, start: float, end: float) -> float:
        if self.weekends_in is None:
            return max(0, end - start)
        counted = 0.0
        for begins, ends in self._weeks(start, step=1):
            if begins >= end:
                break
            counted += max(0, min(end, ends) - max(start, begins))
        return counted

    def _weeks(self, moment: float, step: int) -> Iterator[tuple[float, float]]:
        """Monday to Friday of each week from this one, by the wall clock."""
        assert self.weekends_in
        zone = zone_info(self.weekends_in)
        today = datetime.fromtimestamp(moment, zone).date()
        monday = datetime.combine(today - timedelta(days=today.weekday()), time(), zone)
        while True:
            yield monday.timestamp(), (monday + timedelta(days=_SATURDAY)).timestamp()
            monday += timedelta(weeks=step)
