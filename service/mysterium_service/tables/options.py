"""What a chat chooses before a game."""

from dataclasses import dataclass
from enum import StrEnum

from ..deck.cards import BUILTIN
from ..engine.rules import HOURGLASS_SECONDS, Difficulty, Preset
from ..pace.calendar import DAY, MINUTE, Calendar

SHORTEST_HOURGLASS, LONGEST_HOURGLASS = 10, 7 * DAY


class Pace(StrEnum):
    LIVE = "live"
    RELAXED = "relaxed"
    DAYS = "days"


@dataclass(frozen=True)
class Options:
    difficulty: Difficulty = Difficulty.MEDIUM
    preset: Preset = Preset.STANDARD
    pace: Pace = Pace.LIVE
    duration: int | None = None  # overrides the pace's hourglass
    deck: str = BUILTIN  # by name
    language: str | None = None  # else the host's
    zone: str = "UTC"
    weekends: bool = True  # whether the clock runs on them, at the days pace

    @property
    def hourglass(self) -> int:
        usual = {Pace.LIVE: HOURGLASS_SECONDS[self.preset], Pace.RELAXED: 3 * MINUTE}
        return self.duration or usual.get(self.pace, DAY)

    @property
    def slow(self) -> bool:
        return self.pace is Pace.DAYS

    @property
    def calendar(self) -> Calendar:
        return Calendar(self.zone if self.slow and not self.weekends else None)
