"""Cups, medals and the signs of the honours."""

import math

from PIL import Image

from .cache import kept
from .palette import CREAM, DUSK, GOLD, INK, MEDALS, MIST, SHADE, WRONG
from .recipes import Laurel
from .shapes import CLEAR, Pen, Point


def _dome(across: float, down: float, y: float) -> list[Point]:
    """Half an ellipse, from right to left. It hangs from `y`, or with a negative `down` rises."""
    turns = (math.pi * i / 24 for i in range(25))
    return [(across * math.cos(turn), y + down * math.sin(turn)) for turn in turns]


@kept
def cup(scale: float, size: float, rank: int) -> Image.Image:
    pen, metal = Pen(size * scale), MEDALS[rank]
    for side in (-1, 1):
        pen.disc(0.34, metal, side * 0.56, -0.42)
        pen.disc(0.22, CLEAR, side * 0.56, -0.42)
    pen.shape([(-0.08, 0.3), (0.08, 0.3), (0.16, 0.72), (-0.16, 0.72)], metal)
    pen.shape(_dome(0.4, -0.2, 0.82), metal)
    pen.shape([(-0.48, 0.8), (0.48, 0.8), (0.48, 0.98), (-0.48, 0.98)], SHADE)
    pen.shape(_dome(0.6, 1.26, -0.86), metal)
    pen.stroke([(-0.62, -0.87), (0.62, -0.87)], 0.12, CREAM)
    pen.stroke([(-0.44, -0.64), (-0.41, -0.4), (-0.35, -0.18)], 0.07, CREAM)
    pen.write(str(rank), 1.0, INK, 0, -0.3)
    return pen.finish()


@kept
def medal(scale: float, size: float, rank: int) -> Image.Image:
    pen = Pen(size * scale)
    for side, ribbon in (-1, MIST), (1, WRONG):
        corners = (0.62, -0.95), (0.18, -0.95), (-0.25, 0), (0.2, 0)
        pen.shape(((side * x, y) for x, y in corners), ribbon)
    pen.disc(0.7, INK, 0, 0.28)
    pen.disc(0.64, MEDALS[rank], 0, 0.28)
    pen.write(str(rank), 1.15, INK, 0, 0.28)
    return pen.finish()


@kept
def laurel(scale: float, size: float, which: Laurel) -> Image.Image:
    pen = Pen(size * scale)
    pen.disc(0.99, GOLD)
    pen.disc(0.91, INK)
    match which:
        case "ghost":
            hem = [(-0.46 + i * 0.92 / 6, 0.42 if i % 2 else 0.6) for i in range(7)]
            pen.shape([*_dome(0.46, -0.5, -0.14), *hem], CREAM)
            for side in (-1, 1):
                pen.disc(0.1, INK, side * 0.18, -0.14)
        case "psychic":
            pen.shape([(-0.26, 0.3), (0.26, 0.3), (0.42, 0.64), (-0.42, 0.64)], GOLD)
            pen.disc(0.54, INK, 0, -0.14)
            pen.disc(0.5, MIST, 0, -0.14)
            pen.disc(0.14, CREAM, -0.17, -0.3)
        case "bets":
            pen.shape([*_dome(0.68, 0.4, 0), *reversed(_dome(0.68, -0.4, 0))], CREAM)
            pen.disc(0.32, DUSK)
            pen.disc(0.09, CREAM, -0.1, -0.1)
    return pen.finish()
