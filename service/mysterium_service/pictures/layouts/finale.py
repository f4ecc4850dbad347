"""The groups to choose from."""

from ..palette import SEATS
from ..recipes import FinalePicture, Group
from ..shapes import badge, emblem
from ..sheet import INNER, MARGIN, Box, Sheet
from .parts import cells, heading, seat, shelf
from .tiles import Grid, spread


def finale(sheet: Sheet, picture: FinalePicture) -> None:
    heading(sheet, picture.title)
    sheet.y -= 4
    shown = picture.cards.tiles if picture.cards else ()
    tiles = [*shown, *[None] * picture.hidden]
    title, count = picture.cards.title if picture.cards else "", len(picture.groups)
    # A clue goes above what it points to, as in a vision; a hand goes by its buttons.
    is_hand = any(tile.number for tile in shown)
    if not is_hand:
        shelf(sheet, title, tiles, 252)
        sheet.y += 8
    if count <= 3 or (count == 4 and len(tiles) <= 3):
        for group in picture.groups:
            _wide(sheet, group, 76 if count <= 3 and len(tiles) <= 3 else 66)
    else:
        for box, group in zip(cells(sheet, count, 2, 136), picture.groups, strict=True):
            _narrow(sheet, group, box)
    if is_hand:
        shelf(sheet, title, tiles, 252)


def _wide(sheet: Sheet, group: Group, width: float) -> None:
    room = Box(MARGIN + 92, sheet.y + 6, INNER - 98, 0)
    box = sheet.room(spread(sheet, group.cards, room, named=True, grid=Grid(3, width, 6)) + 9)
    sheet.plate(box, SEATS[group.who.colour])
    x, y = box.x + 46, box.y + box.height / 2
    sheet.put(x, y - 24, badge, 40, group.number)
    sheet.put(x, y + 12, emblem, 20, group.who.colour)
    sheet.write(x, y + 34, sheet.name(group.who), 84, 15, align="centre")
    sheet.y = box.bottom + 5


def _narrow(sheet: Sheet, group: Group, box: Box) -> None:
    sheet.plate(box, SEATS[group.who.colour])
    sheet.put(box.x + 15, box.y + 15, badge, 26, group.number)
    seat(sheet, group.who, box.x + 33, box.y + 15, box.width - 38, 15)
    room = Box(box.x + 3, box.y + 30, box.width - 6, 0)
    spread(sheet, group.cards, room, named=True, grid=Grid(3, 51, 4))
