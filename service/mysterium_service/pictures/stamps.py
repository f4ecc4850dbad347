"""Sprites in pieces. Blending costs ten times what copying does, so only edges are blended."""

from collections.abc import Callable
from functools import update_wrapper
from typing import Generic, NamedTuple, ParamSpec

from PIL import Image

P = ParamSpec("P")


class Piece(NamedTuple):
    x: int
    y: int
    paint: Image.Image | str  # or a colour, which needs a mask
    mask: Image.Image | None = None  # None where it is opaque


class Stamp(NamedTuple):
    width: int
    height: int
    pieces: tuple[Piece, ...]

    @classmethod
    def of(cls, sprite: Image.Image) -> "Stamp":
        return cls(*sprite.size, (Piece(0, 0, sprite, sprite),))

    def press(self, image: Image.Image, x: float, y: float) -> None:
        """Centred on a pixel of an opaque image."""
        left, top = round(x - self.width / 2), round(y - self.height / 2)
        for piece in self.pieces:
            image.paste(piece.paint, (left + piece.x, top + piece.y), piece.mask)

    def whole(self) -> Image.Image:
        """On a clear ground."""
        image = Image.new("RGBA", (self.width, self.height))
        for x, y, paint, mask in self.pieces:
            if isinstance(paint, str):
                assert mask
                layer = Image.new("RGBA", mask.size, paint)
            else:
                layer = paint.convert("RGBA")
            if mask and mask is not paint:
                layer.putalpha(mask)
            image.alpha_composite(layer, (x, y))
        return image


class Stamped(Generic[P]):
    """A sprite that gives an image like any other, and that a sheet presses piece by piece."""

    def __init__(self, stamp: Callable[P, Stamp]) -> None:
        self.stamp = stamp
        update_wrapper(self, stamp)

    def __call__(self, *args: P.args, **named: P.kwargs) -> Image.Image:
        return self.stamp(*args, **named).whole()
