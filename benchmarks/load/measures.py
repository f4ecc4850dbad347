"""Every measure, by its name on the command line. docs/performance.md says what each means."""

from collections.abc import Callable, Coroutine
from typing import Any

from .browser import browser, talk
from .drawing import pictures
from .figures import Figures, Size
from .live import live
from .memory import growth, idle
from .piles import dormant, finished, storage
from .restart import restart
from .speed import speed
from .timers import timers

# The second argument is the PostgreSQL server to use, or None for SQLite.
Measure = Callable[[Size, Any], Coroutine[None, None, Figures]]

MEASURES: dict[str, Measure] = {
    "speed": speed,
    "timers": timers,
    "dormant": dormant,
    "games": finished,
    "restart": restart,
    "live": live,
    "browser": browser,
    "talk": talk,
    "storage": storage,
    "pictures": pictures,
    "growth": growth,
    "idle": idle,
}
