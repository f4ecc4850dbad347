"""What a group's own deck may hold."""

from ..engine.rules import HAND_SIZE, SIZES
from .cards import CardKind

MB = 1_000_000

_CANDIDATES = max(max(size.candidates) for size in SIZES.values())
# The ghost's hand stays full while every seat of the largest table holds three visions.
# All of them are discarded before the finale, so its three cards are always there.
_VISIONS = HAND_SIZE + 3 * max(size.seats for size in SIZES.values())

FEWEST: dict[CardKind, int] = {
    "vision": _VISIONS,
    "character": _CANDIDATES,
    "location": _CANDIDATES,
    "object": _CANDIDATES,
}
MOST_PICTURES = 500
MOST_FILES = 5_000  # with folders and strays
PICTURE_BYTES = 30 * MB
PICTURE_PIXELS = 65_000_000  # a "64 megapixel" phone takes a little more than 64
DECK_BYTES = 2_000 * MB  # unpacked
SHEET_BYTES = 1 * MB
MOST_ROWS = 2_000
WORKBOOK_BYTES = 5 * MB  # unpacked
WORKBOOK_TAGS = 200_000  # of XML, which is what takes the time
WORKBOOK_CELLS = 500_000  # with the empty ones before and between

# On the deck page
ZIP_BYTES = 200 * MB
GROUP_DECKS = 10
GROUP_BYTES = 50 * MB  # of pictures as stored, with those that kept games still need
CARD_BYTES = MB // 2  # an upload begins only if there is room for a card this large

DECK_NAME_LENGTH = 24
CARD_NAME_LENGTH = 40
DESCRIPTION_LENGTH = 400
TAG_LENGTH = 40
MOST_TAGS = 20
