"""The ghost's screen: each waiting seat's target, then the hand."""

from ..palette import GOLD, SEATS
from ..recipes import GhostPicture, Target
from ..shapes import sign
from ..sheet import Box, Sheet
from .parts import cells, heading, seat, shelf
from .tiles import caption, card, on_table, spread

WIDE_HEIGHTS = {1: 260, 2: 162, 3: 122}  # by the number of waiting seats


def ghost(sheet: Sheet, picture: GhostPicture) -> None:
    heading(sheet, picture.title, picture.hour)
    count = len(picture.targets)
    if count in WIDE_HEIGHTS:
        boxes = cells(sheet, count, 1, WIDE_HEIGHTS[count])
        for box, target in zip(boxes, picture.targets, strict=True):
            _wide(sheet, target, box)
    else:
        width, strip = (76, 54) if count <= 4 else (64, 48)
        strip *= any(target.visions for target in picture.targets)
        boxes = cells(sheet, count, 2, 29 + width * 1.5 + strip)
        for box, target in zip(boxes, picture.targets, strict=True):
            _narrow(sheet, target, box, width)
    sheet.y -= 4
    shelf(sheet, picture.hand.title, picture.hand.tiles, 252 if count <= 4 else 228)


def _wide(sheet: Sheet, target: Target, box: Box) -> None:
    sheet.plate(box, SEATS[target.who.colour])
    width = min(150, (box.height - 12) // 1.5)
    card(sheet, target.target, box.x + 6, box.y + (box.height - width * 1.5) / 2, width, GOLD)
    left = box.x + width + 14
    across = box.right - left - 6
    rivals = on_table(target.rivals)
    if box.height > 150:
        seat(sheet, target.who, left, box.y + 15, across, 17)
        sheet.write(left, box.y + 33, target.target.name, across, 15, GOLD)
        top = box.y + 45
        down = (box.bottom - top - 5) * (0.55 if target.visions else 1)
        top += spread(sheet, rivals, Box(left, top, across, down), centred=False) + 4
        _held(sheet, target, Box(left, top, across, box.bottom - top - 5))
    else:
        x = seat(sheet, target.who, left, box.y + 13, across / 2, 15) + 8
        sheet.write(x, box.y + 13, target.target.name, box.right - x - 6, 15, GOLD)
        room = Box(left, box.y + 25, across * (0.52 if target.visions else 1), box.height - 30)
        spread(sheet, rivals, room, centred=False)
        _held(sheet, target, Box(room.right + 3, room.y, across - room.width - 3, room.height))


def _narrow(sheet: Sheet, target: Target, box: Box, width: float) -> None:
    sheet.plate(box, SEATS[target.who.colour])
    left, top, across = box.x + 5, box.y + 23, box.width - 10
    seat(sheet, target.who, left, box.y + 12, across, 14)
    card(sheet, target.target, left + 1, top, width, GOLD)
    rivals = Box(left + width + 6, top + 27, across - width - 6, width * 1.5 - 27)
    caption(sheet, target.target, rivals.middle, top - 3, rivals.width, GOLD)
    spread(sheet, on_table(target.rivals), rivals)
    _held(sheet, target, Box(left, rivals.bottom + 5, across, box.bottom - rivals.bottom - 9))


def _held(sheet: Sheet, target: Target, box: Box) -> None:
    """The visions that a seat holds, behind a moon that tells them from the rivals."""
    if target.visions:
        room = Box(box.x + 15, box.y, box.width - 15, box.height)
        height = spread(sheet, target.visions, room, centred=False)
        sheet.put(box.x + 6, box.y + height / 2, sign, 12, "moon")
