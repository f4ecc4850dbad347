"""A game's options, as `new`, `solo`, `event` and `settings` take them."""

from collections.abc import Mapping
from typing import Any

from ...engine.refusal import Refusal
from ...engine.rules import Difficulty, Preset
from ...pace.calendar import HOUR
from ...tables.options import LONGEST_HOURGLASS, SHORTEST_HOURGLASS, Pace
from ...words import quote
from . import durations
from .pieces import Piece, Reader, one_of
from .vocabulary import names

_SLOW_FROM = 2 * HOUR  # Nobody sits through an hourglass as long as this.


def rules() -> dict[str, Reader]:
    """Readers by the names of the fields of `Options`."""
    return {
        "difficulty": one_of(names(Difficulty)),
        "preset": one_of(names(Preset)),
    }


def timing(language: str) -> dict[str, Reader]:
    return {
        "pace": one_of(names(Pace)),
        "duration": lambda text: durations.seconds(text, language),
    }


def changes(found: Mapping[str, Piece]) -> dict[str, Any]:
    """To `Options`. A pace brings its own hourglass, and a long hourglass its own pace."""
    changed = {name: piece.value for name, piece in found.items()}
    if hourglass := found.get("duration"):
        if not SHORTEST_HOURGLASS <= hourglass.value <= LONGEST_HOURGLASS:
            raise Refusal("duration", words=quote(hourglass.words))
        changed["duration"] = round(hourglass.value)
        if hourglass.value >= _SLOW_FROM:
            changed.setdefault("pace", Pace.DAYS)
    elif "pace" in changed:
        changed["duration"] = None
    return changed
