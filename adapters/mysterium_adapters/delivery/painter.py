"""Draws pictures when they are needed, away from the event loop."""

import asyncio
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from hashlib import blake2b

from cachetools import LRUCache

from mysterium_service.chat.panel import Picture
from mysterium_service.pictures.render import render
from mysterium_service.store.decks import Decks

from ..adapter import Image

_CACHE_BYTES = 16 * 2**20


class Painter:
    def __init__(self, decks: Decks) -> None:
        self._decks = decks
        self._threads = ThreadPoolExecutor(2, "painter")
        self._drawn = LRUCache[str, bytes](_CACHE_BYTES, getsizeof=len)

    def image(self, picture: Picture, names: Mapping[int, str]) -> Image:
        facts = repr((picture.recipe, picture.deck, sorted(names.items())))
        key = blake2b(facts.encode(), digest_size=16).hexdigest()

        def draw() -> bytes:
            return render(picture.recipe, self._decks.get(picture.deck), names)

        async def jpeg() -> bytes:
            if (drawn := self._drawn.get(key)) is None:
                drawn = await asyncio.get_running_loop().run_in_executor(self._threads, draw)
                self._drawn[key] = drawn
            return drawn

        return Image(key, picture.alt, jpeg)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
