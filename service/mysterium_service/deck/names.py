"""The names of decks, and of cards that come with nothing but a file's name."""

import re
from collections.abc import Container

from anyascii import anyascii

from .cards import BUILTIN, CardKind
from .faults import DeckError
from .limits import DECK_NAME_LENGTH

OWN = "own-"  # no built-in card's id starts so


def slug(text: str) -> str:
    """Lower-case ASCII words joined by dashes: "Büro 3" becomes "buro-3"."""
    return "-".join(re.findall("[a-z0-9]+", anyascii(text).lower().replace("'", "")))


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
