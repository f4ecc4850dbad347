"""What the pictures of many games at once cost, beside the encoding that nothing can avoid."""

import asyncio
import time
from collections.abc import Sequence
from io import BytesIO
from typing import Any

from mysterium_service.deck.cards import builtin_deck
from mysterium_service.pictures.cache import CACHE
from mysterium_service.pictures.render import QUALITIES, lay_out, render
from mysterium_service.pictures.sheet import Sheet

from .figures import Figures, Size
from .mixed_games import Wanted, pictures_of

GAMES = 50


def costs(wanted: Sequence[Wanted]) -> Figures:
    """From an empty cache. The two are timed in turns, so that a busy machine slows both alike."""
    deck, drawing, encoding = builtin_deck(), 0.0, 0.0
    CACHE.clear()
    for recipe, names in wanted:
        started = time.process_time()
        render(recipe, deck, names)
        drawing += time.process_time() - started
        sheet = Sheet(deck, names)  # Painting it again at once leaves the cache as it was.
        lay_out(sheet, recipe)
        finished = sheet.paint()
        started = time.process_time()
        finished.save(BytesIO(), "JPEG", quality=QUALITIES[0])
        encoding += time.process_time() - started
    return {"picture_ratio": drawing / encoding, "picture_ms": 1000 * drawing / len(wanted)}


async def pictures(size: Size, postgres: Any) -> Figures:
    """The same at every size and on either database: fewer games would share fewer tiles."""
    return costs(await asyncio.to_thread(pictures_of, GAMES))
