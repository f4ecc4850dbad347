"""The groups to choose from, and the ending that tells what the ghost meant."""

from ..palette import GOLD, MIST, SEATS
from ..recipes import EndingPicture, FinalePicture, Group, Meaning, Story
from ..shapes import badge, emblem, sign
from ..sheet import INNER, MARGIN, WIDTH, Box, Sheet
from .parts import cells, divider, heading, seat, shelf
from .tiles import Grid, caption, card, spread


def finale(sheet: Sheet, picture: FinalePicture) -> None:
    heading(sheet, picture.title)
    sheet.y -= 4
    shown = picture.cards.tiles if picture.cards else ()
    tiles = [*shown, *[None] * picture.hidden]
    count = len(picture.groups)
    if count <= 4:
        width = 76 if count <= 3 and len(tiles) <= 3 else 58
        boxes = cells(sheet, count, 1, width * 1.5 + (36 if width > 60 else 34))
        for box, group in zip(boxes, picture.groups, strict=True):
            _wide(sheet, group, box, width)
    else:
        for box, group in zip(cells(sheet, count, 2, 136), picture.groups, strict=True):
            _narrow(sheet, group, box)
    shelf(sheet, picture.cards.title if picture.cards else "", tiles, 252)


def _wide(sheet: Sheet, group: Group, box: Box, width: float) -> None:
    sheet.plate(box, SEATS[group.who.colour])
    x, y = box.x + 46, box.y + box.height / 2
    sheet.put(x, y - 26, badge, 40, group.number)
    sheet.put(x, y + 12, emblem, 20, group.who.colour)
    sheet.write(x, y + 34, sheet.name(group.who), 84, 15, align="centre")
    room = Box(box.x + 92, box.y + 6, box.width - 98, 0)
    spread(sheet, group.cards, room, named=True, grid=Grid(3, width, 6))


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
        height = 190 if count <= 2 else 164 if count == 3 else 134 if count == 4 else 92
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
    step = (box.width - 4) / 3
    for place, meaning in enumerate(story.meanings):
        room = Box(MARGIN + 5 + place * step, box.y + 22, step - 7, box.height - 26)
        (_above if box.height > 100 else _beside)(sheet, meaning, room)


def _above(sheet: Sheet, meaning: Meaning, box: Box) -> None:
    width = min(48, (box.height - 4) // 3)
    card(sheet, meaning.target, box.x, box.y, width, GOLD)
    across = box.width - width - 3
    caption(sheet, meaning.target, box.right - across / 2, box.y + width * 0.75 - 14, across)
    down = width * 1.5 + 4
    room = Box(box.x, box.y + down, box.width, box.height - down)
    spread(sheet, meaning.visions, room, centred=False)


def _beside(sheet: Sheet, meaning: Meaning, box: Box) -> None:
    card(sheet, meaning.target, box.x, box.y, 36, GOLD)
    spread(sheet, meaning.visions, Box(box.x + 40, box.y, box.width - 40, 54), centred=False)
    sheet.write(box.x, box.y + 62, meaning.target.name, box.width, 12)
