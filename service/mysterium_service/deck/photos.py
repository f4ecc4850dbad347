"""Turning a photo or a scan into a card's picture."""

import re
import warnings
from contextlib import closing, suppress
from dataclasses import dataclass
from io import BytesIO
from itertools import product
from math import ceil

from PIL import ExifTags, Image, ImageCms, ImageEnhance, ImageFilter, ImageOps, ImageStat
from pillow_heif import register_heif_opener

from .apart import broken, too_heavy
from .colours import dominant_colours
from .faults import DeckError, finding
from .limits import PICTURE_PIXELS

SIZE = (600, 900)

# Left to itself, Pillow would also hand PostScript to an interpreter.
_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "HEIF", "GIF", "BMP", "TIFF")
_NO_MEMORY = re.compile("out of memory|memory allocation", re.IGNORECASE)  # in decoders' words
_USEFUL = 2 * max(SIZE)  # the longest side that still makes a card sharper
_PIECE = 512  # the side of what is converted at once
_TRIM = 0.12  # the most that is cut off to fill the card: enough for an upright 3:4 photo
_PAPER, _NIGHT = (243, 236, 220), (32, 30, 48)

register_heif_opener(thumbnails=False)


@dataclass(frozen=True)
class Picture:
    data: bytes
    colours: tuple[str, ...]


def card_picture(name: object, data: bytes) -> Picture:
    """An upright 600 × 900 JPEG that carries nothing of the original but its pixels."""
    try:
        with warnings.catch_warnings():
            # Cameras write odd EXIF, and the size is checked against our own limit.
            warnings.simplefilter("ignore")
            photo = _decode(data)
        return Picture(_encode(_frame(_flatten(photo))), dominant_colours(photo))
    except Image.DecompressionBombError:
        most = PICTURE_PIXELS // 10**6
        what = (
            f"is over the limit of {most} megapixels. "
            f"Save a smaller copy; {SIZE[0]} × {SIZE[1]} is enough."
        )
        raise DeckError(finding(name, what, "too-many-pixels", most=most)) from None
    except Exception as error:  # each decoder fails in its own ways
        starved = isinstance(error, MemoryError) or _NO_MEMORY.search(str(error))
        raise (too_heavy(name) if starved else broken(name)) from error


def _decode(data: bytes) -> Image.Image:
    """The photo upright, in sRGB with transparency, and no larger than is of use."""
    with closing(Image.open(BytesIO(data), formats=_FORMATS)) as opened:  # closing frees its pixels
        if opened.width * opened.height > PICTURE_PIXELS:
            raise Image.DecompressionBombError
        opened.draft(None, (max(SIZE), max(SIZE)))
        profile = opened.info.get("icc_profile")
        opened.load()  # a TIFF turns itself now, and a PNG's EXIF may follow its pixels
        orientation = opened.getexif().get(ExifTags.Base.Orientation, 1)
        photo = _reduced(opened)
    photo.thumbnail((_USEFUL, _USEFUL))
    photo.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(photo, in_place=True)
    if profile:
        photo = _in_srgb(photo, profile)
    return photo.convert("RGBA")


def _reduced(photo: Image.Image) -> Image.Image:
    """Shrunk by a whole factor, a piece at a time, so that the full size is never copied."""
    factor = max(1, max(photo.size) // _USEFUL)
    side = factor * ceil(_PIECE / factor)
    mode = _plain(photo.crop((0, 0, 1, 1))).mode
    small = Image.new(mode, (ceil(photo.width / factor), ceil(photo.height / factor)))
    for top, left in product(range(0, photo.height, side), range(0, photo.width, side)):
        piece = photo.crop(
            (left, top, min(left + side, photo.width), min(top + side, photo.height))
        )
        small.paste(_plain(piece).reduce(factor), (left // factor, top // factor))
    return small


def _plain(photo: Image.Image) -> Image.Image:
    """In a mode whose pixels can be averaged, and that its colour profile still fits."""
    if photo.mode.startswith("I"):  # 16-bit grey, which a plain conversion turns white
        return photo.convert("I").point(lambda level: level / 257).convert("L")
    if photo.has_transparency_data:
        return photo.convert("RGBA")
    return photo if photo.mode in {"L", "RGB", "CMYK"} else photo.convert("RGB")


def _in_srgb(photo: Image.Image, profile: bytes) -> Image.Image:
    mode = "RGBA" if photo.mode == "RGBA" else "RGB"
    with suppress(ImageCms.PyCMSError):  # a bad profile costs only some accuracy of colour
        srgb = ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(photo, BytesIO(profile), srgb, outputMode=mode) or photo
    return photo


def _flatten(photo: Image.Image) -> Image.Image:
    """Lay a cut-out on a ground that it shows against."""
    alpha = photo.getchannel("A")
    pale = ImageStat.Stat(photo.convert("L"), alpha).median[0] > 200
    flat = Image.new("RGB", photo.size, _NIGHT if pale else _PAPER)
    flat.paste(photo, mask=alpha)
    return flat


def _frame(photo: Image.Image) -> Image.Image:
    """Fill the card if little is lost; else show the whole photo over a dim blur of itself."""
    width, height = SIZE
    across, down = width / photo.width, height / photo.height
    if min(across, down) / max(across, down) >= 1 - _TRIM:
        return ImageOps.fit(photo, SIZE, Image.Resampling.LANCZOS)
    blur = photo.resize((width // 10, height // 10)).filter(ImageFilter.GaussianBlur(6))
    card = ImageEnhance.Brightness(blur).enhance(0.5).resize(SIZE, Image.Resampling.BILINEAR)
    scale = min(across, down)
    size = max(1, round(photo.width * scale)), max(1, round(photo.height * scale))
    whole = photo.resize(size, Image.Resampling.LANCZOS)
    card.paste(whole, ((width - whole.width) // 2, (height - whole.height) // 2))
    return card


def _encode(card: Image.Image) -> bytes:
    card.info.clear()
    encoded = BytesIO()
    card.save(encoded, "JPEG", quality=88, optimize=True)
    return encoded.getvalue()
