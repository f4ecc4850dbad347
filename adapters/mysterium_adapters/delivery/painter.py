"""Draws pictures when they are needed, away from the event loop."""

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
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
        self._drawing: dict[str, asyncio.Future[bytes]] = {}

    def image(self, picture: Picture, names: Mapping[int, str]) -> Image:
        facts = repr((picture.recipe, picture.deck, sorted(names.items())))
        key = blake2b(facts.encode(), digest_size=16).hexdigest()

        def draw() -> bytes:
            return render(picture.recipe, self._decks.get(picture.deck), names)

        return Image(key, picture.alt, partial(self._jpeg, key, draw))

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _jpeg(self, key: str, draw: Callable[[], bytes]) -> bytes:
        if (drawn := self._drawn.get(key)) is not None:
            return drawn
        if key not in self._drawing:
            self._drawing[key] = asyncio.get_running_loop().run_in_executor(self._threads, draw)
            self._drawing[key].add_done_callback(partial(self._finish, key))
        # One who stops waiting must not stop it for the others.
        return await asyncio.shield(self._drawing[key])

    def _finish(self, key: str, drawing: asyncio.Future[bytes]) -> None:
        del self._drawing[key]
        if not drawing.cancelled() and drawing.exception() is None:
            self._drawn[key] = drawing.result()
