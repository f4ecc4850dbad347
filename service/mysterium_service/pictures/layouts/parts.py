"""What several layouts share: headings, seats and shelves."""

import math
from collections.abc import Iterator, Sequence

from ..lettering import fit
from ..palette import CREAM, GOLD
from ..recipes import Standing, Tile, Who
from ..shapes import clock, emblem, sign
from ..sheet import INNER, MARGIN, WIDTH, Box, Sheet
from .tiles import spread

GAP = 6


def heading(sheet: Sheet, title: str | Who, hour: int | None = None) -> None:
    """The top of a picture. With an hour, a small clock stands at its right."""
    y = sheet.y + 18
    if hour is not None:
        sheet.put(WIDTH - MARGIN - 20, y, clock, 40, hour)
    if isinstance(title, Who):
        seat(sheet, title, MARGIN + 2, y, INNER - 50, 26)
    elif hour is not None:
        sheet.write(MARGIN + 2, y, title, INNER - 50, 25, GOLD)
    else:
        sheet.write(WIDTH / 2, y, title, INNER, 25, GOLD, "centre")
    sheet.y += 44


def divider(sheet: Sheet, title: str) -> None:
    y = sheet.y + 11
    reach = sheet.write(WIDTH / 2, y, title, INNER - 40, 16, GOLD, "centre").width / 2 + 11
    sheet.rule(MARGIN, WIDTH / 2 - reach - 7, y)
    sheet.rule(WIDTH / 2 + reach + 7, WIDTH - MARGIN, y)
    for side in (-1, 1):
        sheet.put(WIDTH / 2 + side * reach, y, sign, 9, "sparkle")
    sheet.y += 25


def shelf(sheet: Sheet, title: str, tiles: Sequence[Tile | None], height: float) -> None:
    if tiles:
        divider(sheet, title)
        sheet.y += spread(sheet, tiles, sheet.room(height), named=True) + 2


def seat(sheet: Sheet, who: Who, x: float, y: float, width: float, size: float) -> float:
    """An emblem and a name, from `x` rightwards. Returns where they end."""
    sheet.put(x + size / 2, y, emblem, size, who.colour)
    indent = size * 1.25
    return x + indent + sheet.write(x + indent, y, sheet.name(who), width - indent, size).width


def centred_seat(sheet: Sheet, who: Who, x: float, y: float, width: float, size: float) -> None:
    used = size * 1.25 + fit(sheet.name(who), width - size * 1.25, size).width
    seat(sheet, who, x - used / 2, y, width, size)


def progress_width(standing: Standing) -> float:
    return 30 if standing.clairvoyance is None else 66


def progress(sheet: Sheet, standing: Standing, x: float, y: float) -> None:
    """A pip for each card to find, then clairvoyance."""
    for pip in range(3):
        sheet.put(x + 4 + pip * 11, y, sign, 9, "found" if pip < standing.found else "unfound")
    if standing.clairvoyance is not None:
        sheet.put(x + 43, y, sign, 15, "eye")
        sheet.write(x + 53, y, str(standing.clairvoyance), 15, 14, CREAM)


def cells(sheet: Sheet, count: int, columns: int, height: float) -> Iterator[Box]:
    """Equal boxes in centred rows. The sheet moves on past them."""
    width = (INNER + GAP) / columns - GAP
    top = sheet.y
    sheet.y += math.ceil(count / columns) * (height + GAP)
    for index in range(count):
        row, column = divmod(index, columns)
        missing = max(0, (row + 1) * columns - count)
        x = MARGIN + (column + missing / 2) * (width + GAP)
        yield Box(x, top + row * (height + GAP), width, height)
