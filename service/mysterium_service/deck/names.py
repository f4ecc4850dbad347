"""The names of decks, and of cards that come with nothing but a file's name."""

import re
from collections.abc import Container

from anyascii import anyascii

from ..words import fold, tidy_name
from .cards import BUILTIN, CardKind
from .faults import DeckError
from .limits import CARD_NAME_LENGTH, DECK_NAME_LENGTH

OWN = "own-"  # no built-in card's id starts so

# What cameras, scanners and messengers call a picture, and the words that come with a number.
_DEVICES = """
    img image images imagen imagenes pic pict picture photo foto scan scanned escaneo descarga
    dsc dscf dscn dcim pxl mvimg gopr dji pano cimg imgp fullsizerender blob unnamed download
    whatsapp viber snapchat screenshot captura untitled titulo pasted
    фото фотография фотографія изображение зображення картинка рисунок малюнок скан світлина
    снимок знімок скриншот скріншот безымянный названия назви имени імені
"""
_ADDITIONS = """
    at am pm a p m s la las de del en sin from screen shot pantalla copy copia edited editado
    original telegram signal received file archivo burst wa e mp fb hdr night portrait cover raw
    jpg jpeg png heic в о об от від г р з без экрана екрана екрану копия копія файл
"""
_DEVICE_WORDS = set(fold(_DEVICES).split())
_STOCK_WORDS = _DEVICE_WORDS | set(fold(_ADDITIONS).split())
_SERIAL = re.compile(
    r"[0-9a-f]{8}( [0-9a-f]{4}){3} [0-9a-f]{12}"  # a UUID
    r"|\b(?=[a-f]*\d)[0-9a-f]{8,}\b"  # a hash
    r"|^screenshot \d{4} ?\d\d ?\d\d .*"  # Android adds the app's name
    r"|^tempimage\w{6}$"
)


def slug(text: str) -> str:
    """Lower-case ASCII words joined by dashes: "Büro 3" becomes "buro-3"."""
    return "-".join(re.findall("[a-z0-9]+", anyascii(text).lower().replace("'", "")))


def deck_key(name: str) -> str:
    """What tells a deck from the others of its owner, and fits on a button."""
    return slug(name)[:DECK_NAME_LENGTH].rstrip("-")


def deck_name(typed: str) -> str:
    """The name under which a new deck is installed."""
    name = slug(typed)
    if not name:
        raise DeckError("A deck's name needs a letter or a digit, as in “office-2”.")
    if len(name) > DECK_NAME_LENGTH:
        raise DeckError(
            f"That name has {len(name)} characters. Choose one of at most {DECK_NAME_LENGTH}."
        )
    if name.replace("-", "") == BUILTIN:
        raise DeckError(f"“{name}” is the name of the built-in deck. Choose another.")
    return name


def card_id(kind: CardKind, stem: str, taken: Container[str]) -> str:
    wanted = free = f"{OWN}{kind}-{slug(stem)[:32]}".rstrip("-")
    number = 1
    while free in taken:
        number += 1
        free = f"{wanted}-{number}"
    return free


def card_name(stem: str) -> str:
    """Both "old_mill" and "old-mill" become "Old mill", while "Jean-Luc" stays."""
    name = stem.replace("_", " ")
    if stem.islower():
        name = name.replace("-", " ").strip().capitalize()
    return name


def given_name(stem: str) -> str:
    """The card's name, or nothing if no person chose it: "IMG_4107" is none, "Room 101" is one."""
    rest, serials = _SERIAL.subn("", fold(stem))
    words = set(re.findall(r"[^\W\d]+", rest))
    numbered = serials or re.search(r"\d{4}" if words else r"\d", rest)
    if words <= _STOCK_WORDS and (numbered or words & _DEVICE_WORDS):
        return ""
    name = tidy_name(card_name(stem), CARD_NAME_LENGTH)
    return "" if name == "?" else name
