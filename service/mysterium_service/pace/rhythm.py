"""Dates that come round, at one time of day by the wall clock."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from enum import StrEnum, auto
from itertools import count

from .zones import zone_info

LAST = 5  # A fifth Friday stands for each month's last.


class Every(StrEnum):
    WEEKLY = auto()
    FORTNIGHTLY = auto()
    MONTHLY = auto()  # on the same weekday, such as the second Friday

    @property
    def days(self) -> int:
        """The fewest between two dates."""
        return {Every.WEEKLY: 7, Every.FORTNIGHTLY: 14, Every.MONTHLY: 28}[self]


@dataclass(frozen=True)
class Rhythm:
    every: Every
    first: date
    at: time
    zone: str

    @classmethod
    def from_moment(cls, every: Every, moment: float, zone: str) -> "Rhythm":
        local = datetime.fromtimestamp(moment, zone_info(zone))
        return cls(every, local.date(), time(local.hour, local.minute), zone)

    @property
    def week(self) -> int:
        """Of the month."""
        return (self.first.day - 1) // 7 + 1

    def moment(self, day: date) -> float:
        return datetime.combine(day, self.at, zone_info(self.zone)).timestamp()

    def after(self, day: date) -> Iterator[date]:
        weekly = (self.first + timedelta(weeks=weeks) for weeks in count())
        return (each for each in weekly if each > day and self._falls_on(each))

    def _falls_on(self, day: date) -> bool:
        if self.every is not Every.MONTHLY:
            return (day - self.first).days % self.every.days == 0
        if self.week == LAST:
            return (day + timedelta(weeks=1)).month != day.month
        return (day.day - 1) // 7 + 1 == self.week
