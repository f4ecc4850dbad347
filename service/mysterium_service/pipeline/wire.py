"""What adapters and workers agree on, since neither imports the other."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pydantic import TypeAdapter

Clock = Callable[[], float]

QUEUE = "mysterium"
APPLY_TASK = "mysterium.apply"  # its one argument is a stream: the id of a place
WAKE_CHANNEL = "mysterium.wake"  # carries a Wake


@dataclass
class Wake:
    """Where something waits to be delivered. Only a hint: the database is also polled."""

    account: str
    places: set[int] = field(default_factory=set)
    replies: bool = False


WAKE = TypeAdapter(Wake)
