"""Checking a deck that is already made, such as the built-in one."""

from io import BytesIO

from PIL import Image

from .cards import Deck
from .limits import FEWEST
from .photos import SIZE


def faults_of(deck: Deck) -> list[str]:
    faults = []
    for kind, fewest in FEWEST.items():
        count = sum(card.kind == kind for card in deck.cards.values())
        if count < fewest:
            faults.append(f"{kind}s: too few cards, {count} of at least {fewest}.")
    for card in deck.cards:
        try:
            with Image.open(BytesIO(deck.picture(card))) as picture:
                picture.load()
                if picture.size != SIZE:
                    faults.append(f"{card}: its picture is not {SIZE[0]} × {SIZE[1]}.")
        except OSError:
            faults.append(f"{card}: its picture is missing or broken.")
    return faults
