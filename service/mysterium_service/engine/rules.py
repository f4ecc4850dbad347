"""The game's words and every number in it."""

from dataclasses import dataclass
from enum import StrEnum

HOURS = 7
HAND_SIZE = 7
FINAL_CARDS = 3
TOKENS_RETURN_AT = 4
GHOST = 0  # the ghost's player number; psychics count from 1
DECOYS = ("decoy-1", "decoy-2")


class Kind(StrEnum):
    CHARACTER = "character"
    LOCATION = "location"
    OBJECT = "object"


class Colour(StrEnum):
    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    YELLOW = "yellow"
    PURPLE = "purple"
    WHITE = "white"


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Preset(StrEnum):
    STANDARD = "standard"
    RULEBOOK = "rulebook"


KINDS = tuple(Kind)


@dataclass(frozen=True)
class Size:
    seats: int
    candidates: tuple[int, int, int]  # easy, medium, hard
    tokens: int  # of each sort
    thresholds: tuple[int, int] | None  # clairvoyance to see two and three final cards


SIZES = {
    2: Size(seats=2, candidates=(4, 5, 6), tokens=0, thresholds=None),
    3: Size(seats=4, candidates=(5, 6, 7), tokens=0, thresholds=None),
    4: Size(seats=3, candidates=(5, 6, 7), tokens=2, thresholds=(5, 7)),
    5: Size(seats=4, candidates=(6, 7, 8), tokens=2, thresholds=(5, 7)),
    6: Size(seats=5, candidates=(6, 8, 9), tokens=3, thresholds=(7, 10)),
    7: Size(seats=6, candidates=(7, 8, 9), tokens=3, thresholds=(7, 10)),
}
MIN_PLAYERS, MAX_PLAYERS = min(SIZES), max(SIZES)

CROWS = {Preset.STANDARD: (3, 3, 1), Preset.RULEBOOK: (1, 3, 1)}  # easy, medium, hard
HOURGLASS_SECONDS = {Preset.STANDARD: 60, Preset.RULEBOOK: 120}

_LEVEL = {difficulty: level for level, difficulty in enumerate(Difficulty)}


@dataclass(frozen=True)
class Setup:
    players: int
    difficulty: Difficulty = Difficulty.MEDIUM
    preset: Preset = Preset.STANDARD
    # Over days, a psychic with no token to place need not come back just to say ready.
    unhurried: bool = False

    @property
    def size(self) -> Size:
        return SIZES[self.players]

    @property
    def candidates(self) -> int:
        return self.size.candidates[_LEVEL[self.difficulty]]

    @property
    def crows(self) -> int:
        return CROWS[self.preset][_LEVEL[self.difficulty]]

    @property
    def crows_renew(self) -> bool:
        return self.preset is Preset.RULEBOOK and self.difficulty is Difficulty.EASY

    def early_bonus(self, hour: int) -> int:
        """Clairvoyance for finding one's third card in this hour."""
        return 0 if self.small else HOURS - hour

    @property
    def small(self) -> bool:
        """Two or three players: two seats each, no tokens and an open finale."""
        return self.size.thresholds is None

    def cards_earned(self, clairvoyance: int) -> int:
        if self.size.thresholds is None:
            return FINAL_CARDS
        return 1 + sum(clairvoyance >= threshold for threshold in self.size.thresholds)
