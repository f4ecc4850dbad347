"""What the whole table sees during the seven hours."""

from ..palette import GOLD, MIST, SEATS
from ..recipes import AnswersPicture, CardsPicture, Outcome, Shelf, TablePicture, VisionPicture
from ..shapes import clock, sign
from ..sheet import INNER, MARGIN, WIDTH, Box, Sheet
from ..surfaces import blank
from .parts import cells, centred_seat, heading, progress, progress_width, seat, shelf
from .tiles import Grid, caption, card, on_table, spread


def table(sheet: Sheet, picture: TablePicture) -> None:
    heading(sheet, picture.title, picture.hour)
    # Taken cards leave their places empty here, so that the table looks the same all game.
    if any(len(kind.tiles) > 6 for kind in picture.shelves):
        _side_by_side(sheet, picture.shelves)
    else:
        sheet.y -= 6
        for kind in picture.shelves:
            shelf(sheet, kind.title, kind.tiles, 150)
    sheet.y += 6
    for box, standing in zip(
        cells(sheet, len(picture.standings), 2, 23), picture.standings, strict=True
    ):
        sheet.plate(box, SEATS[standing.who.colour])
        left, y = box.right - progress_width(standing) - 6, box.y + box.height / 2
        seat(sheet, standing.who, box.x + 5, y, left - box.x - 9, 14)
        progress(sheet, standing, left, y)


def _side_by_side(sheet: Sheet, shelves: tuple[Shelf, ...]) -> None:
    """A column for each kind, two cards wide: seven in a row would leave no room for names."""
    width = (INNER + 12) / len(shelves) - 4
    boxes = [Box(MARGIN - 4 + i * (width + 4), sheet.y, width, 0) for i in range(len(shelves))]
    height = 0.0
    for box, kind in zip(boxes, shelves, strict=True):
        sheet.write(box.middle, box.y + 12, kind.title, width - 8, 16, GOLD, "centre")
        room = Box(box.x + 3, box.y + 26, width - 6, 0)
        height = max(height, spread(sheet, kind.tiles, room, named=True, grid=Grid(2, 52, 4, 28)))
    for box in boxes:
        sheet.plate(Box(box.x, box.y, width, height + 30))
    sheet.y += height + 30


def vision(sheet: Sheet, picture: VisionPicture) -> None:
    heading(sheet, picture.who, picture.hour)
    if picture.visions:
        height = 300 if len(picture.visions) <= 3 else 340 if len(picture.visions) <= 6 else 381
        sheet.y += spread(sheet, picture.visions, sheet.room(height)) + 5
    candidates = on_table(picture.candidates.tiles)
    shelf(sheet, picture.candidates.title, candidates, 256 if len(picture.visions) > 6 else 300)


def answers(sheet: Sheet, picture: AnswersPicture) -> None:
    sheet.put(WIDTH / 2, sheet.y + 64, clock, 124, picture.hour)
    for side in (-1, 1):
        for x, y, size in (86, 64, 20), (112, 42, 10), (122, 80, 13), (150, 60, 7):
            sheet.put(WIDTH / 2 + side * x, sheet.y + y, sign, size, "sparkle")
    sheet.y += 128
    heading(sheet, picture.title)
    count = len(picture.outcomes)
    columns, width = (2, 140) if count <= 2 else (2, 100) if count == 4 else (3, 96)
    boxes = cells(sheet, count, columns, width * 1.5 + 80)
    for box, outcome in zip(boxes, picture.outcomes, strict=True):
        _outcome(sheet, outcome, box, width)


def _outcome(sheet: Sheet, outcome: Outcome, box: Box, width: float) -> None:
    standing, top = outcome.standing, box.y + 27
    sheet.plate(box, SEATS[standing.who.colour])
    centred_seat(sheet, standing.who, box.middle, box.y + 13, box.width - 8, 15)
    if outcome.guess:
        card(sheet, outcome.guess, box.middle - width / 2, top, width)
        caption(sheet, outcome.guess, box.middle, top + width * 1.5 + 2, min(box.width - 8, 99))
    else:
        sheet.put(box.middle, top + width * 0.75, blank, width)
        sheet.write(box.middle, top + width * 0.75, "—", width, 36, MIST, "centre")
    progress(sheet, standing, box.middle - progress_width(standing) / 2, box.bottom - 12)


def cards(sheet: Sheet, picture: CardsPicture) -> None:
    if picture.shelf.title:
        heading(sheet, picture.shelf.title)
    sheet.y += spread(sheet, on_table(picture.shelf.tiles), sheet.room(640), named=True)
