"""A picture being laid out, in points: 360 across, as on a phone.

Nothing is painted until the height is known, because the height sets the pixels to a point.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Concatenate, Literal, ParamSpec

from PIL import Image, ImageColor, ImageDraw

from ..deck.cards import Deck
from .lettering import Words, drawable, fit, lettering
from .palette import CREAM, GOLD, INK, SHADE
from .recipes import Who
from .stamps import Stamp, Stamped
from .surfaces import SKY, sky

WIDTH = 360
MARGIN = 8
INNER = WIDTH - 2 * MARGIN
TALLEST = 853  # any taller, and a point gets under 1.5 pixels
# Pixels to a point. They are few, so that pictures of nearly one height share their sprites.
SCALES = (SKY[0] / WIDTH, 2.6, 2.3, 2.1, 1.9, 1.7, 1.5)

P = ParamSpec("P")


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> float:
        return self.x + self.width / 2

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height


class Sheet:
    def __init__(self, deck: Deck, names: Mapping[int, str]) -> None:
        self.deck, self.names = deck, names
        self.y: float = MARGIN  # where the next part starts
        self._plates: list[tuple[Box, str, str | None]] = []
        self._sprites: list[tuple[float, float, Callable[[float], Stamp]]] = []

    def name(self, who: Who) -> str:
        name = "" if who.person is None else drawable(self.names.get(who.person, ""))
        return name if any(map(str.isalnum, name)) else who.label

    def room(self, height: float) -> Box:
        """The space below what is laid out so far."""
        return Box(MARGIN, self.y, INNER, height)

    def left(self, height: float = TALLEST) -> float:
        """How much more fits in a picture of this height."""
        return height - MARGIN - self.y

    def put(
        self,
        x: float,
        y: float,
        sprite: Callable[Concatenate[float, P], Image.Image],
        *args: P.args,
        **named: P.kwargs,
    ) -> None:
        """Centre a sprite on a point."""

        def stamp(scale: float) -> Stamp:
            if isinstance(sprite, Stamped):
                return sprite.stamp(scale, *args, **named)
            return Stamp.of(sprite(scale, *args, **named))

        self._sprites.append((x, y, stamp))

    def write(
        self,
        x: float,
        y: float,
        text: str,
        width: float,
        size: float,
        colour: str = CREAM,
        align: Literal["left", "centre"] = "left",
    ) -> Words:
        """One line, centred on the height `y`."""
        words = fit(text, width, size)
        self.put(x + words.width / 2 if align == "left" else x, y, lettering, words, colour)
        return words

    def plate(self, box: Box, tint: str = "#9d86e0") -> None:
        """A quiet panel under things that belong together."""
        self._plates.append((box, _mix("#281d49", tint, 0.1), _mix(INK, tint, 0.5)))

    def well(self, box: Box, tint: str | None = None) -> None:
        """A place set apart within a plate: darker, or else lit by a tint."""
        self._plates.append((box, _mix(INK, tint, 0.3), tint) if tint else (box, INK, SHADE))

    def rule(self, left: float, right: float, y: float) -> None:
        if right > left:
            self._plates.append((Box(left, y, right - left, 0.5), _mix(INK, GOLD, 0.55), None))

    def paint(self) -> Image.Image:
        height = self.y + MARGIN
        most = math.floor(SKY[1] / height * 10) / 10
        scale = next((each for each in SCALES if each <= most), most)
        across, down = round(WIDTH * scale), round(height * scale)
        left = (SKY[0] - across) // 2
        image = sky().crop((left, 0, left + across, down))
        draw = ImageDraw.Draw(image)
        for box, fill, outline in self._plates:
            corners = [round(scale * edge) for edge in (box.x, box.y, box.right, box.bottom)]
            draw.rounded_rectangle(corners, round(7 * scale) if outline else 0, fill, outline, 2)
        for x, y, stamp in self._sprites:
            stamp(scale).press(image, x * scale, y * scale)
        return image


def _mix(base: str, tint: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(base), ImageColor.getrgb(tint), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)
