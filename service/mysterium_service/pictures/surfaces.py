"""The large things: the night sky, and cards with their shadows."""

import random
from io import BytesIO

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from ..deck.cards import Deck
from .cache import kept
from .palette import CREAM, DUSK, GOLD, INK, NIGHT
from .shapes import FINE, sign

SKY = (1080, 1280)
_HALF = (300, 450)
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


@kept
def _rounded(width: int, height: int, radius: float) -> Image.Image:
    mask = Image.new("L", (width * FINE, height * FINE))
    box = (0, 0, mask.width - 1, mask.height - 1)
    ImageDraw.Draw(mask).rounded_rectangle(box, round(radius * FINE), 255)
    return mask.reduce(FINE)


def _size(scale: float, width: float) -> tuple[int, int]:
    return max(2, round(width * scale)), max(3, round(width * scale * 1.5))


def _radius(scale: float, width: int) -> float:
    return min(width * 0.08, 9 * scale)


@kept
def _mount(scale: float, width: int, height: int, rim: str | None) -> Image.Image:
    """A rim above its shadow, which every card of that size shares."""
    radius = _radius(scale, width)
    edge = round(min(2 * scale, width / 24)) if rim else 1
    pad = edge + round(min(SHADOW * scale, width / 12))
    outline = _rounded(width + 2 * edge, height + 2 * edge, radius + edge)
    shadow = Image.new("L", (width + 2 * pad, height + 2 * pad))
    shadow.paste(170, (pad - edge, pad - edge + pad // 4), outline)
    image = Image.new("RGBA", shadow.size, "#05020c")
    image.putalpha(shadow.filter(ImageFilter.GaussianBlur(pad / 3.5)))
    image.paste(rim or "#6f6194", (pad - edge, pad - edge), outline)
    return image


def _mounted(scale: float, picture: Image.Image, rim: str | None) -> Image.Image:
    image = _mount(scale, *picture.size, rim).copy()
    pad = (image.width - picture.width) // 2
    image.paste(picture, (pad, pad), _rounded(*picture.size, _radius(scale, picture.width)))
    return image


def _whole(deck: Deck, card: str) -> Image.Image:
    with Image.open(BytesIO(deck.picture(card))) as file:
        return file.convert("RGB")


@kept
def _halved(deck: Deck, card: str) -> Image.Image:
    """Decoding is most of a tile's cost, and one card is drawn at many sizes."""
    return _whole(deck, card).resize(_HALF, Image.Resampling.LANCZOS)


@kept
def face(
    scale: float, width: float, deck: Deck, card: str, rim: str | None, faded: bool
) -> Image.Image:
    size = _size(scale, width)
    picture = (_halved if size[0] <= _HALF[0] else _whole)(deck, card)
    picture = picture.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
    if faded:
        picture = Image.blend(picture, ImageOps.colorize(picture.convert("L"), NIGHT, "#666"), 0.8)
    return _mounted(scale, picture, rim)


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
    return _mounted(scale, picture, None)


@kept
def blank(scale: float, width: float) -> Image.Image:
    """The place where a card would lie."""
    across, down = _size(scale, width)
    image = Image.new("RGBA", (across, down), NIGHT)
    image.putalpha(_rounded(across, down, across * 0.08).point(lambda level: level * 0.7))
    return image
