"""One cache for everything that is drawn or measured, bounded in bytes."""

from collections.abc import Callable, Hashable
from functools import partial
from threading import Lock
from typing import Any, ParamSpec, TypeVar, cast

from cachetools import LRUCache, cached
from PIL import Image

from ..deck.cards import Deck

MAX_BYTES = 192 * 2**20  # With less, many tables at once keep pushing out the tiles they need.
ENTRY_BYTES = 1024  # allowed for each entry's key and bookkeeping

P = ParamSpec("P")
T = TypeVar("T")


def _bytes(value: object) -> int:
    match value:
        case Image.Image():  # Pillow spends four bytes on a colour pixel, with or without alpha.
            return value.width * value.height * (1 if value.mode == "L" else 4)
        case bytes():
            return len(value)
        case tuple():
            return sum(map(_bytes, {id(part): part for part in value}.values()))
    return 0


def _key(function: Hashable, *args: Hashable, **named: Hashable) -> Hashable:
    # A deck's id stands in for it, so that the cache keeps no deck alive.
    return (function, *(arg.id if isinstance(arg, Deck) else arg for arg in args), *named.items())


CACHE: LRUCache[Hashable, Any] = LRUCache(MAX_BYTES, lambda value: ENTRY_BYTES + _bytes(value))
_LOCK = Lock()


def kept(function: Callable[P, T]) -> Callable[P, T]:
    """Cache a function's results. Threads share them, so nobody may change one."""
    return cast(Callable[P, T], cached(CACHE, partial(_key, function), _LOCK)(function))
