"""Words in the bundled font: made drawable, fitted to a width, and drawn."""

import math
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from threading import Lock

from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont

from .cache import kept
from .stamps import Piece, Stamp, Stamped

SMALLEST = 12.0  # in points; words are condensed, broken or cut rather than set smaller
CONDENSED = 0.8  # the most that a line is squeezed
LEADING = 1.02
LONGEST = 120  # characters; more never fit
_EM = 96  # the one size at which words are measured and drawn, before scaling
_PAD = _EM // 4  # room for accents and tails
_FREETYPE = Lock()  # a font is not safe to share between threads


@cache
def _font() -> ImageFont.FreeTypeFont:
    data = (files(__package__) / "fonts" / "AlegreyaSans-Bold.ttf").read_bytes()
    return ImageFont.truetype(BytesIO(data), _EM, layout_engine=ImageFont.Layout.BASIC)


@kept
def in_font(character: str) -> bool:
    with _FREETYPE:
        return bytes(_font().getmask(character)) != bytes(_font().getmask("\uffff"))


def _spelled(character: str) -> str:
    category = unicodedata.category(character)
    if character.isspace():
        return " "
    if category[0] == "C" or "\u0300" <= character <= "\u036f":  # controls and piled-up accents
        return ""
    if in_font(character):
        return character
    latin = anyascii(character)
    return "" if category in ("So", "Sk") or latin.startswith(":") else latin


@kept
def _drawable(text: str) -> str:
    composed = unicodedata.normalize("NFC", text)
    return " ".join("".join(map(_spelled, composed)).split())[:LONGEST]


def drawable(text: str) -> str:
    """The text with emoji dropped, and what else the font lacks spelled in Latin letters."""
    return _drawable(text[:LONGEST])


def legible(name: str) -> str:
    """The same, but emoji are spelled too where they are all that there is of a name."""
    if any(map(str.isalnum, drawable(name.partition(" (")[0]))):
        return drawable(name)
    return drawable(anyascii(name).replace(":", " ").replace("_", " "))


@lru_cache(2**13)
def _advance(pair: str) -> float:
    """In ems, from the first character to where the second starts, if there is one."""
    with _FREETYPE:
        return (_font().getlength(pair) - _font().getlength(pair[1:])) / _EM


@lru_cache(2**12)
def _length(text: str) -> float:
    return sum(_advance(text[place : place + 2]) for place in range(len(text)))


@dataclass(frozen=True)
class Words:
    """Lines of text, measured in points."""

    lines: tuple[str, ...]
    size: float
    width: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING


def _wrap(text: str, ems: float) -> list[str]:
    lines: list[str] = []
    while _length(text) > ems and len(text) > 2:
        end = 1
        while _length(text[: end + 1]) <= ems:
            end += 1
        gap = max(text.rfind(" ", 0, end + 1), text.rfind("-", 0, end))
        if gap > 0:
            line, text = text[: gap + 1].rstrip(), text[gap + 1 :]
        else:
            # Carry three letters over at least: one or two alone are hard to read.
            end = max(1, min(end - 1, len(text.split()[0]) - 3))
            line, text = text[:end] + "-", text[end:]
        lines.append(line)
    return [*lines, text]


@kept
def _fit(text: str, width: float, size: float, most_lines: int) -> Words:
    floor = min(size, max(SMALLEST, size * 0.7))
    longest_word = max(map(_length, text.split()), default=0)
    needed = _length(text) if most_lines == 1 else max(_length(text) / 1.6, longest_word)
    while size > floor and needed * size > width:
        size = max(floor, size - 1)
    for squeeze in (0.92, CONDENSED):
        ems = width / size / squeeze
        lines = _wrap(text, ems)
        if len(lines) <= most_lines and " ".join(lines) == text:
            break
    if len(lines) > most_lines:
        last = text if most_lines == 1 else lines[most_lines - 1].rstrip("-")
        while last and _length(last + "…") > ems:
            last = last[:-1].rstrip()
        lines = [*lines[: most_lines - 1], last + "…"]
    return Words(tuple(lines), size, min(width, max(map(_length, lines)) * size))


def fit(text: str, width: float, size: float, most_lines: int = 1) -> Words:
    """Shrink, wrap, condense and at last cut the text until it is no wider than `width`."""
    return _fit(drawable(text) or legible(text), width, size, most_lines)


@lru_cache(2**10)
def _glyph(character: str) -> Piece:
    """From the start of its baseline."""
    with _FREETYPE:
        left, top, right, bottom = map(round, _font().getbbox(character, anchor="ls"))
        mask = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(mask).text((-left, -top), character, 255, _font(), anchor="ls")
    return Piece(left, top, "white", mask)


@kept
def _inked(lines: tuple[str, ...], size: tuple[int, int]) -> tuple[int, int, Image.Image]:
    """Lines that fill this size with their margins: where their ink starts, and its mask."""
    width, height = _drawn_size(lines)
    mask = Image.new("L", (width, height))
    for row, line in enumerate(lines):
        x, y = (width - _length(line) * _EM) / 2, round(_PAD + (row * LEADING + 0.8) * _EM)
        for place, character in enumerate(line):
            glyph = _glyph(character)
            mask.paste(255, (round(x) + glyph.x, y + glyph.y), glyph.mask)
            x += _advance(line[place : place + 2]) * _EM
    mask = mask.resize(size, Image.Resampling.LANCZOS, reducing_gap=1.5)
    box = mask.getbbox() or (0, 0, 1, 1)
    return *box[:2], mask.crop(box)


def _drawn_size(lines: tuple[str, ...]) -> tuple[int, int]:
    width, height = max(map(_length, lines)), len(lines) * LEADING
    return math.ceil(width * _EM) + 2 * _PAD, math.ceil(height * _EM) + 2 * _PAD


@Stamped
def lettering(scale: float, words: Words, colour: str) -> Stamp:
    size = (
        round((words.width + words.size / 2) * scale),
        round(_drawn_size(words.lines)[1] / _EM * words.size * scale),
    )
    x, y, mask = _inked(words.lines, size)
    return Stamp(*size, (Piece(x, y, colour, mask),))
