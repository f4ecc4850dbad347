"""Emblems, marks and the clock, drawn from circles and polygons."""

import math
from collections.abc import Iterable
from typing import Literal

from PIL import Image, ImageDraw

from ..engine.rules import HOURS, Colour
from .cache import kept
from .lettering import fit, lettering
from .palette import CREAM, DUSK, GOLD, INK, MIST, RIGHT, SEATS, SHADE, WRONG

Point = tuple[float, float]
Sign = Literal[
    "new", "right", "wrong", "cross", "eye", "moon", "held", "found", "unfound", "sparkle", "arrow"
]
FINE = 3  # Pillow draws jagged edges, so shapes are drawn larger and then shrunk
CLEAR = "#00000000"


class Pen:
    """Draws on a clear square that runs from -1 to 1 both ways."""

    def __init__(self, pixels: float) -> None:
        self._image = Image.new("RGBA", (max(1, round(pixels)) * FINE,) * 2)
        self._draw = ImageDraw.Draw(self._image)
        self._unit = self._image.width / 2

    def _at(self, x: float, y: float) -> Point:
        return (x + 1) * self._unit, (y + 1) * self._unit

    def disc(self, radius: float, colour: str, x: float = 0, y: float = 0) -> None:
        self._draw.circle(self._at(x, y), radius * self._unit, colour)

    def shape(self, points: Iterable[Point], colour: str) -> None:
        self._draw.polygon([self._at(*point) for point in points], colour)

    def stroke(self, points: list[Point], width: float, colour: str) -> None:
        self._draw.line([self._at(*point) for point in points], colour, round(width * self._unit))
        for point in points:
            self.disc(width / 2, colour, *point)

    def cross(self, reach: float, width: float, colour: str) -> None:
        self.stroke([(-reach, -reach), (reach, reach)], width, colour)
        self.stroke([(-reach, reach), (reach, -reach)], width, colour)

    def write(self, text: str, size: float, colour: str, x: float = 0, y: float = 0) -> None:
        letters = lettering(self._unit / 100, fit(text, 150, size * 100), colour)
        left, top, right, bottom = letters.getbbox() or (0, 0, 0, 0)
        x, y = self._at(x, y)
        corner = round(x - (left + right) / 2), round(y - (top + bottom) / 2)
        self._image.alpha_composite(letters, corner)

    def finish(self) -> Image.Image:
        return self._image.reduce(FINE)


def _around(turn: float, radius: float) -> Point:
    """Clockwise from the top."""
    return radius * math.sin(turn * math.tau), -radius * math.cos(turn * math.tau)


def _star(points: int, outer: float, inner: float) -> list[Point]:
    return [_around(i / points / 2, inner if i % 2 else outer) for i in range(2 * points)]


def _heart(turn: float) -> Point:
    t = turn * math.tau
    y = 13 * math.cos(t) - 5 * math.cos(2 * t) - 2 * math.cos(3 * t) - math.cos(4 * t)
    return 0.96 * math.sin(t) ** 3, -(y + 2.5) / 16


@kept
def emblem(scale: float, size: float, colour: Colour | None) -> Image.Image:
    pen, paint = Pen(size * scale), SEATS[colour]
    match colour:
        case Colour.RED:
            pen.shape((_heart(i / 60) for i in range(60)), paint)
        case Colour.BLUE:
            pen.shape(_star(2, 1, 0.9), paint)
        case Colour.GREEN:
            pen.stroke([(0, 0), (0.02, 0.6), (0.16, 0.88)], 0.2, paint)
            for leaf in range(3):
                pen.disc(0.43, paint, *_around(leaf / 3, 0.52))
            pen.disc(0.25, paint)
        case Colour.YELLOW:
            pen.shape(((x, y + 0.08) for x, y in _star(5, 1.05, 0.48)), paint)
        case Colour.PURPLE:
            pen.disc(0.86, paint)
        case Colour.WHITE:
            pen.shape([(-0.75, -0.75), (0.75, -0.75), (0.75, 0.75), (-0.75, 0.75)], paint)
        case None:
            pen.shape(_star(3, 0.95, 0.95), paint)
            pen.shape(_star(3, 0.62, 0.62), CLEAR)
    return pen.finish()


@kept
def sign(scale: float, size: float, which: Sign) -> Image.Image:
    pen = Pen(size * scale)
    match which:
        case "new":
            pen.disc(0.98, GOLD)
            pen.disc(0.86, INK)
            pen.shape(_star(4, 0.76, 0.24), GOLD)
        case "right":
            pen.disc(0.98, CREAM)
            pen.disc(0.86, RIGHT)
            pen.stroke([(-0.42, 0.04), (-0.12, 0.34), (0.42, -0.3)], 0.24, "white")
        case "wrong":
            pen.disc(0.98, CREAM)
            pen.disc(0.86, WRONG)
            pen.cross(0.33, 0.24, "white")
        case "cross":
            pen.cross(0.8, 0.3, INK)
            pen.cross(0.8, 0.18, WRONG)
        case "eye":
            lid = [(i / 10, 0.6 * (1 - (i / 10) ** 2)) for i in range(-10, 11)]
            pen.shape(lid + [(-x, -y) for x, y in lid], CREAM)
            pen.disc(0.46, SHADE)
            pen.disc(0.24, INK)
        case "moon":
            pen.disc(0.9, MIST)
            pen.disc(0.75, CLEAR, 0.45, -0.25)
        case "held":
            pen.disc(0.98, MIST)
            pen.disc(0.88, INK)
            pen.disc(0.62, CREAM)
            pen.disc(0.5, INK, 0.3, -0.17)
        case "arrow":
            pen.shape([(-0.5, -0.95), (0.7, 0), (-0.5, 0.95), (-0.2, 0)], GOLD)
        case "found":
            pen.disc(0.95, GOLD)
        case "unfound":
            pen.disc(0.95, MIST)
            pen.disc(0.72, CLEAR)
        case "sparkle":
            pen.shape(_star(4, 1, 0.28), GOLD)
    return pen.finish()


@kept
def badge(scale: float, size: float, number: int, faded: bool = False) -> Image.Image:
    pen = Pen(size * scale)
    pen.disc(0.99, INK)
    pen.disc(0.88, MIST if faded else GOLD)
    pen.write(str(number), 1.75 if number < 10 else 1.3, INK)
    return pen.finish()


@kept
def more(scale: float, size: float, count: int) -> Image.Image:
    """How many cards are not shown."""
    pen = Pen(size * scale)
    pen.disc(0.98, MIST)
    pen.disc(0.88, INK)
    pen.write(f"+{count}", 1.25, CREAM)
    return pen.finish()


@kept
def clock(scale: float, size: float, hour: int) -> Image.Image:
    """Seven hours round the dial, those gone in gold. A small clock says its hour as a figure."""
    pen = Pen(size * scale)
    hour = max(1, min(hour, HOURS))
    pen.disc(0.99, GOLD)
    pen.disc(0.94, INK)
    if size < 80:
        for each in range(1, HOURS + 1):
            arc = [_around((each - 0.93 + i * 0.086) / HOURS, 0.86) for i in range(11)]
            pen.shape([(0, 0), *arc], GOLD if each <= hour else SHADE)
        pen.disc(0.64, INK)
        pen.write(str(hour), 1.2, CREAM)
        return pen.finish()
    pen.disc(0.9, GOLD)
    pen.disc(0.885, CREAM)
    pen.shape([(0, 0), *(_around(hour / HOURS * i / 90, 0.885) for i in range(91))], "#f3d68f")
    for each in range(1, HOURS + 1):
        tick, figure = (each - 0.5) / HOURS, _around(each / HOURS, 0.66)
        pen.disc(0.025, SHADE, *_around(tick, 0.78))
        if each == hour:
            pen.disc(0.21, DUSK, *figure)
        pen.write(str(each), 0.38, CREAM if each == hour else INK, *figure)
    turn = hour / HOURS
    hand = [(0, 0.47), (0.25, 0.08), (0.5, 0.18), (0.75, 0.08)]
    pen.shape((_around(turn + by, reach) for by, reach in hand), INK)
    pen.disc(0.1, INK)
    pen.disc(0.045, GOLD)
    return pen.finish()
