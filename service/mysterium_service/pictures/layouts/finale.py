"""The groups to choose from, and the ending that tells what the ghost meant."""

from ..palette import GOLD, MIST, SEATS
from ..recipes import EndingPicture, FinalePicture, Group, Meaning, Story
from ..shapes import badge, emblem, sign
from ..sheet import INNER, MARGIN, WIDTH, Box, Sheet
from .parts import cells, divider, heading, seat, shelf
from .tiles import Grid, caption, card, spread

STORY_HEIGHTS = {2: 190, 3: 164, 4: 106, 5: 104}  # by the number of seats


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


def ending(sheet: Sheet, picture: EndingPicture) -> None:
    y, colour = sheet.y + 15, GOLD if picture.won else MIST
    reach = sheet.write(WIDTH / 2, y, picture.title, INNER - 56, 25, colour, "centre").width / 2
    for side in (-1, 1):
        sheet.put(
            WIDTH / 2 + side * (reach + 17), y, sign, 18, "sparkle" if picture.won else "moon"
        )
    sheet.y += 36
    if picture.culprit:
        _culprit(sheet, picture.culprit, picture)
    if picture.stories:
        divider(sheet, picture.subtitle)
        count = len(picture.stories)
        height = STORY_HEIGHTS.get(count, 92)
        for box, story in zip(cells(sheet, count, 1, height), picture.stories, strict=True):
            _story(sheet, story, box)
        sheet.y -= 6


def _culprit(sheet: Sheet, culprit: Group, picture: EndingPicture) -> None:
    group, *rest = cells(sheet, 2 if picture.final_cards else 1, 2, 136)
    _narrow(sheet, culprit, group)
    for box in rest:
        sheet.plate(box)
        sheet.put(box.middle, box.y + 15, sign, 16, "moon")
        spread(sheet, picture.final_cards, Box(box.x + 4, box.y + 30, box.width - 8, 100))
    sheet.y -= 4


def _story(sheet: Sheet, story: Story, box: Box) -> None:
    sheet.plate(box, SEATS[story.who.colour])
    seat(sheet, story.who, box.x + 5, box.y + 11, box.width - 10, 14)
    # A card that took many visions gets more of the row.
    shares = [6 + min(max(len(meaning.visions), 2), 10) for meaning in story.meanings]
    x = box.x + 3
    for share, meaning in zip(shares, story.meanings, strict=True):
        width = (box.width - 4) * share / max(sum(shares), 24)
        sheet.well(Box(x, box.y + 20, width - 3, box.height - 23))
        room = Box(x + 3, box.y + 23, width - 9, box.height - 29)
        (_above if box.height > 150 else _beside)(sheet, meaning, room)
        x += width


def _above(sheet: Sheet, meaning: Meaning, box: Box) -> None:
    width = min(44, (box.height - 4) // 3, box.width * 0.36 // 1)
    card(sheet, meaning.target, box.x, box.y, width, GOLD)
    across = box.width - width - 3
    caption(sheet, meaning.target, box.right - across / 2, box.y + width * 0.75 - 14, across)
    down = width * 1.5 + 4
    room = Box(box.x, box.y + down, box.width, box.height - down)
    spread(sheet, meaning.visions, room, centred=False)


def _beside(sheet: Sheet, meaning: Meaning, box: Box) -> None:
    down = box.height - 12
    width = min(42, down / 1.5, box.width / 2 - 2) // 1
    card(sheet, meaning.target, box.x, box.y, width, GOLD)
    room = Box(box.x + width + 4, box.y, box.width - width - 4, down)
    spread(sheet, meaning.visions, room, centred=False)
    sheet.write(box.x, box.bottom - 4, meaning.target.name, box.width, 12)
