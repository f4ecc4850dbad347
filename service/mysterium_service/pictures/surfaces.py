"""The large things: the night sky, and cards with their shadows."""

import math
import random

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from ..deck.cards import Deck
from .cache import kept
from .palette import CREAM, DUSK, GOLD, INK, NIGHT
from .prints import print_of, size_within
from .shapes import FINE, sign
from .stamps import Piece, Stamp, Stamped

SKY = (1080, 1280)
SHADOW = 4  # points around a card


@kept
def sky() -> Image.Image:
    glow = Image.radial_gradient("L").resize(SKY, Image.Resampling.BICUBIC, (40, 120, 216, 256))
    image = ImageOps.colorize(glow, DUSK, NIGHT, whitepoint=200)
    draw, chance = ImageDraw.Draw(image, "RGBA"), random.Random(7)
    for _ in range(220):
        at = chance.random() * SKY[0], chance.random() ** 1.5 * SKY[1]
        draw.circle(at, chance.uniform(0.8, 2), f"{CREAM}{chance.randrange(20, 80):02x}")
    return image


def _rounded(width: int, height: int, radius: float) -> Image.Image:
    mask = Image.new("L", (width * FINE, height * FINE))
    box = (0, 0, mask.width - 1, mask.height - 1)
    ImageDraw.Draw(mask).rounded_rectangle(box, round(radius * FINE), 255)
    return mask.reduce(FINE)


def _size(scale: float, width: float) -> tuple[int, int]:
    """A print may take a little of the gap beside its place, rather than be a size smaller."""
    return size_within((width + min(1.5, width * 0.03)) * scale)


@kept
def _mount(width: int, height: int, radius: int, edge: int, pad: int, rim: str) -> Stamp:
    """A rim above its shadow, as the four strips that a card does not hide."""
    outline = _rounded(width + 2 * edge, height + 2 * edge, radius + edge)
    shadow = Image.new("L", (width + 2 * pad, height + 2 * pad))
    shadow.paste(170, (pad - edge, pad - edge + pad // 4), outline)
    image = Image.new("RGBA", shadow.size, "#05020c")
    image.putalpha(shadow.filter(ImageFilter.GaussianBlur(pad / 3.5)))
    image.paste(rim, (pad - edge, pad - edge), outline)
    (across, down), top, bottom = image.size, pad + radius, pad + height - radius
    sides = (0, top, pad, bottom), (across - pad, top, across, bottom)
    boxes = (0, 0, across, top), *sides, (0, bottom, across, down)
    strips = ((box, image.crop(box)) for box in boxes)
    return Stamp(across, down, tuple(Piece(*box[:2], strip, strip) for box, strip in strips))


@kept
def _ends(width: int, radius: int) -> tuple[Image.Image, Image.Image]:
    """Masks for the rows of a card that have its corners: at the top, and at the bottom."""
    mask = _rounded(width, 2 * radius + 2, radius)
    return mask.crop((0, 0, width, radius)), mask.crop((0, radius + 2, width, mask.height))


def _mounted(scale: float, picture: Image.Image, rim: str | None) -> Stamp:
    width, height = picture.size
    radius = math.ceil(min(width * 0.08, 9 * scale))
    edge = round(min(2 * scale, width / 24)) if rim else 1
    pad = edge + round(min(SHADOW * scale, width / 12))
    mount = _mount(width, height, radius, edge, pad, rim or "#6f6194")
    upper, lower = _ends(width, radius)
    bands = (0, radius, upper), (radius, height - radius, None), (height - radius, height, lower)
    pieces = (
        Piece(pad, pad + top, picture.crop((0, top, width, bottom)), mask)
        for top, bottom, mask in bands
    )
    return Stamp(mount.width, mount.height, (*mount.pieces, *pieces))


@Stamped
def face(scale: float, width: float, deck: Deck, card: str, rim: str | None, faded: bool) -> Stamp:
    return _mounted(scale, print_of(deck, card, _size(scale, width)[0], faded), rim)


@kept
def back(scale: float, width: float) -> Image.Image:
    """A card that lies face down."""
    picture = Image.new("RGB", _size(scale, width), DUSK)
    across, down = picture.size
    inset = across // 14
    frame = (inset, inset, across - inset, down - inset)
    ImageDraw.Draw(picture).rounded_rectangle(frame, inset, INK, GOLD, max(1, across // 90))
    for x, y, size in (0.5, 0.5, 0.5), (0.3, 0.22, 0.14), (0.7, 0.78, 0.14), (0.72, 0.3, 0.08):
        star = sign(scale, width * size, "sparkle")
        corner = round(x * across - star.width / 2), round(y * down - star.height / 2)
        picture.paste(star, corner, star)
    return _mounted(scale, picture, None).whole()


@kept
def blank(scale: float, width: float) -> Image.Image:
    """The place where a card would lie."""
    across, down = _size(scale, width)
    image = Image.new("RGBA", (across, down), NIGHT)
    image.putalpha(_rounded(across, down, across * 0.08).point(lambda level: level * 0.7))
    return image
