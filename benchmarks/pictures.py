"""How long a picture takes beside encoding a JPEG of its size: python -m benchmarks.pictures"""

import json
import time
from collections.abc import Callable
from io import BytesIO
from statistics import median

from PIL import Image

from mysterium_service.deck.cards import builtin_deck
from mysterium_service.pictures.cache import CACHE
from mysterium_service.pictures.recipes import Recipe
from mysterium_service.pictures.render import QUALITIES, render

from .sample_pictures import FULLEST, NAMES, samples

ROUNDS = 31


def _cpu_ms(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000


def _measure(recipe: Recipe) -> dict[str, float]:
    deck = builtin_deck()
    CACHE.clear()
    cold = _cpu_ms(lambda: render(recipe, deck, NAMES))
    jpeg = render(recipe, deck, NAMES)
    pixels = Image.open(BytesIO(jpeg)).convert("RGB")
    warm, encode = [], []
    for _ in range(ROUNDS):  # in turns, so that a busy machine slows both alike
        warm.append(_cpu_ms(lambda: render(recipe, deck, NAMES)))
        encode.append(_cpu_ms(lambda: pixels.save(BytesIO(), "JPEG", quality=QUALITIES[0])))
    return {
        "ratio": round(median(warm) / median(encode), 2),
        "warm_ms": round(median(warm), 1),
        "encode_ms": round(median(encode), 1),
        "cold_ms": round(cold),
        "kb": round(len(jpeg) / 1000),
    }


def measure() -> dict[str, object]:
    """Every layout in its fullest case."""
    layouts = {name: _measure(recipe) for name, recipe in samples(**FULLEST).items()}
    return {
        "worst_ratio": max(layout["ratio"] for layout in layouts.values()),
        "largest_kb": max(layout["kb"] for layout in layouts.values()),
        "layouts": layouts,
    }


if __name__ == "__main__":
    print(json.dumps(measure(), indent=2))
