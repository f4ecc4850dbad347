"""What the psychics bet on: every seat's visions, with an arrow to its guess at their right."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from ..lettering import fit
from ..palette import GOLD, SEATS
from ..recipes import GuessesPicture, Pointing
from ..shapes import sign
from ..sheet import INNER, Box, Sheet
from ..surfaces import blank
from .parts import GAP, cells, heading, seat
from .tiles import Grid, caption, card, spread

LARGEST = 156
SMALLEST_GUESS = 64
PAIRED = 74  # a card's width where two seats share a row
_HEADER, _ARROW, _PAD, _BETWEEN = 22, 14, 4, 3
_NAME = 27  # below a guess, where half a row has no room for it above
_CARDS = INNER - 2 * _PAD - _ARROW


@dataclass(frozen=True)
class Row:
    pointings: tuple[Pointing, ...]  # one seat, or two that have no more than a vision each
    visions: Grid
    lines: int

    @property
    def paired(self) -> bool:
        return len(self.pointings) > 1

    @property
    def guess(self) -> float:
        return max(self.visions.width, SMALLEST_GUESS)

    @property
    def visions_height(self) -> float:
        return self.lines * (self.visions.width * 1.5 + _BETWEEN) - _BETWEEN

    @property
    def cards_height(self) -> float:
        return max(self.visions_height, self.guess * 1.5)

    @property
    def height(self) -> float:
        return _HEADER + self.cards_height + _PAD + _NAME * self.paired


def guesses(sheet: Sheet, picture: GuessesPicture) -> None:
    heading(sheet, picture.title, picture.hour)
    for wanted in range(LARGEST, 0, -4):
        rows = _rows(picture.pointings, wanted)
        if sum(row.height + GAP for row in rows) <= sheet.left() + GAP:
            break
    for row in rows:
        count = len(row.pointings)
        for box, pointing in zip(
            cells(sheet, count, count, row.height), row.pointings, strict=True
        ):
            _pointing(sheet, row, pointing, box)
    sheet.y -= GAP


def _rows(pointings: Sequence[Pointing], wanted: int) -> list[Row]:
    """With cards about as wide as `wanted`. Seats pair up once that costs them little."""
    rows: list[Row] = []
    single = None  # the row of a seat that waits for a partner
    for pointing in pointings:
        pairs = len(pointing.visions) <= 1 and wanted <= PAIRED * 1.2
        if pairs and single is not None:
            rows[single] = Row((*rows[single].pointings, pointing), Grid(1, PAIRED, 0), 1)
            single = None
        else:
            single = len(rows) if pairs else single
            rows.append(_alone(pointing, wanted))
    return rows


def _alone(pointing: Pointing, wanted: int) -> Row:
    """Visions shrink by about a quarter before they take another line."""
    count = max(1, len(pointing.visions))
    for lines in range(1, count + 1):
        columns = math.ceil(count / lines)
        room = _CARDS - (columns - 1) * _BETWEEN
        width = min(room // (columns + 1), (room - SMALLEST_GUESS) // columns)
        if width >= wanted * 0.72 or columns == 2:
            break
    width = min(width, max(wanted, SMALLEST_GUESS))
    return Row((pointing,), Grid(columns, width, _BETWEEN), lines)


def _pointing(sheet: Sheet, row: Row, pointing: Pointing, box: Box) -> None:
    sheet.plate(box, SEATS[pointing.who.colour])
    middle = box.y + _HEADER + row.cards_height / 2
    x, y = box.right - _PAD - row.guess, middle - row.guess * 0.75
    across = row.visions.columns * (row.visions.width + row.visions.gap) - row.visions.gap
    room = Box(x - _ARROW - across, middle - row.visions_height / 2, across, 0)
    if pointing.visions:
        spread(sheet, pointing.visions, room, grid=row.visions)
    else:
        sheet.put(room.middle, middle, blank, across)
    card(sheet, pointing.guess, x, y, row.guess, GOLD)
    sheet.put(x - _ARROW / 2 - 1, middle, sign, 17, "arrow")
    right = box.right - 6
    if row.paired:
        caption(sheet, pointing.guess, x + row.guess / 2, y + row.guess * 1.5 + 1, row.guess, GOLD)
    else:
        right -= fit(pointing.guess.name, box.width / 2, 15).width
        sheet.write(right, box.y + 11, pointing.guess.name, box.width / 2, 15, GOLD)
    seat(sheet, pointing.who, box.x + 6, box.y + 11, right - box.x - 12, 15)
