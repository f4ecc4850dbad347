"""What the psychics bet on: every seat's visions beside its guess."""

from ..palette import GOLD, SEATS
from ..recipes import GuessesPicture
from ..sheet import Box, Sheet
from .parts import cells, heading, seat
from .tiles import card, spread


def guesses(sheet: Sheet, picture: GuessesPicture) -> None:
    heading(sheet, picture.title, picture.hour)
    boxes = cells(sheet, len(picture.pointings), 1, 120)
    for box, pointing in zip(boxes, picture.pointings, strict=True):
        sheet.plate(box, SEATS[pointing.who.colour])
        seat(sheet, pointing.who, box.x + 5, box.y + 11, box.width - 10, 14)
        spread(sheet, pointing.visions, Box(box.x + 5, box.y + 22, box.width - 80, 93))
        card(sheet, pointing.guess, box.right - 68, box.y + 22, 62, GOLD)
