"""Turning a photo or a scan into a card's picture."""

import warnings
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO

from PIL import Image, ImageCms, ImageEnhance, ImageFilter, ImageOps, ImageStat
from pillow_heif import register_heif_opener

from .colours import dominant_colours
from .faults import DeckError
from .limits import PICTURE_PIXELS

SIZE = (600, 900)

# Left to itself, Pillow would also hand PostScript to an interpreter.
_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "HEIF", "GIF", "BMP", "TIFF")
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
    except Image.DecompressionBombError:
        raise DeckError(
            f"{name}: is over the limit of {PICTURE_PIXELS // 10**6} megapixels. "
            f"Save a smaller copy; {SIZE[0]} × {SIZE[1]} is enough."
        ) from None
    except Exception as error:  # each decoder fails in its own ways
        raise DeckError(
            f"{name}: is broken, or is not a picture. Save it again as JPEG or PNG, or remove it."
        ) from error
    card = _frame(_flatten(photo))
    card.info.clear()
    encoded = BytesIO()
    card.save(encoded, "JPEG", quality=88, optimize=True)
    return Picture(encoded.getvalue(), dominant_colours(photo))


def _decode(data: bytes) -> Image.Image:
    """The photo upright, in sRGB with transparency, and no larger than is of use."""
    with Image.open(BytesIO(data), formats=_FORMATS) as opened:
        if opened.width * opened.height > PICTURE_PIXELS:
            raise Image.DecompressionBombError
        opened.draft(None, (max(SIZE), max(SIZE)))
        profile = opened.info.get("icc_profile")
        ImageOps.exif_transpose(opened, in_place=True)
        photo: Image.Image = opened
        if photo.mode.startswith("I"):  # 16-bit grey, which a plain conversion turns white
            photo = photo.convert("I").point(lambda level: level / 257).convert("L")
        elif photo.has_transparency_data:
            photo = photo.convert("RGBA")
        elif photo.mode not in {"L", "RGB", "CMYK"}:
            photo = photo.convert("RGB")
        photo.thumbnail((2 * max(SIZE), 2 * max(SIZE)))
        if profile:
            photo = _in_srgb(photo, profile)
        return photo.convert("RGBA")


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
