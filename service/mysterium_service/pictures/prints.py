"""Cards' pictures in a fixed series of sizes, which every game and layout shares."""

from bisect import bisect_right
from io import BytesIO

from PIL import Image, ImageOps

from ..deck.cards import Deck
from .cache import kept
from .jpeg import jpeg
from .palette import NIGHT

_FULL = 600
_STEPS = 12  # from one width to its double, so each is 6% more than the last
WIDTHS = sorted({round(_FULL * 2 ** (step / _STEPS)) for step in range(-8 * _STEPS, _STEPS)})
_HALVINGS = (_FULL, _FULL // 2, _FULL // 4)  # The other widths are made from these.
# The rest are kept as JPEG: slower, but in a seventh of the room, so that a whole deck fits.
_PLAIN = {width for width in WIDTHS if width < 120} | {_HALVINGS[-1]}
_QUALITY = 93


def size_within(pixels: float) -> tuple[int, int]:
    """The largest print that is no wider than this."""
    width = WIDTHS[max(0, bisect_right(WIDTHS, pixels) - 1)]
    return _size(width)


def print_of(deck: Deck, card: str, width: int, faded: bool = False) -> Image.Image:
    packed = _packed(deck.home_of(card), card, width, faded)
    if width in _PLAIN:
        return Image.frombytes("RGB", _size(width), packed)
    with Image.open(BytesIO(packed), formats=["JPEG"]) as image:
        image.load()
        return image


def _size(width: int) -> tuple[int, int]:
    return width, round(width * 1.5)


def _packed(deck: Deck, card: str, width: int, faded: bool) -> bytes:
    if width in _HALVINGS and not faded:
        return _halvings(deck, card)[_HALVINGS.index(width)]
    return _resized(deck, card, width, faded)


@kept
def _halvings(deck: Deck, card: str) -> tuple[bytes, ...]:
    """All at once, since a card's own file is the slowest thing to decode."""
    with Image.open(BytesIO(deck.picture(card))) as file:
        whole = file.convert("RGB").resize(_size(_FULL), Image.Resampling.LANCZOS)
    return tuple(_pack(whole.reduce(_FULL // width)) for width in _HALVINGS)


@kept
def _resized(deck: Deck, card: str, width: int, faded: bool) -> bytes:
    source = min((each for each in _HALVINGS if each >= width), default=_FULL)
    # The sharper filter is slow, and only a small card is the better for it.
    method = Image.Resampling.BICUBIC if source == _FULL else Image.Resampling.LANCZOS
    picture = print_of(deck, card, source).resize(_size(width), method)
    if faded:
        picture = Image.blend(picture, ImageOps.colorize(picture.convert("L"), NIGHT, "#666"), 0.8)
    return _pack(picture)


def _pack(picture: Image.Image) -> bytes:
    if picture.width in _PLAIN:
        return picture.tobytes()  # three bytes a pixel, where an image takes four
    # A card's file has colour for every other pixel, and the half-size source must keep it all.
    colour = "4:4:4" if picture.width == _FULL // 2 else "4:2:0"
    return jpeg(picture, _QUALITY, colour)
