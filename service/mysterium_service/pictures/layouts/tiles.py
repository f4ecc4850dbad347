"""Cards with their numbers, names and marks, alone and in grids."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from ..lettering import fit, lettering
from ..palette import CREAM, GOLD, MIST, RIGHT, WRONG
from ..recipes import Mark, Tile
from ..shapes import badge, sign
from ..sheet import Box, Sheet
from ..surfaces import back, blank, face

RIMS: dict[Mark | None, str] = {"new": GOLD, "right": RIGHT, "wrong": WRONG}
SMALLEST_NUMBERED = 34  # a badge would hide a narrower card
SMALLEST_NAMED = 44


def on_table(tiles: Sequence[Tile]) -> list[Tile]:
    return [tile for tile in tiles if tile.mark != "taken"]


def card(sheet: Sheet, tile: Tile | None, x: float, y: float, width: float, rim: str = "") -> None:
    """One card by its top left corner. None lies face down."""
    centre = x + width / 2, y + width * 0.75
    if tile is None:
        sheet.put(*centre, back, width)
        return
    faded = tile.mark in ("ruled-out", "taken")
    if tile.mark == "taken":
        sheet.put(*centre, blank, width)
    else:
        sheet.put(*centre, face, width, sheet.deck, tile.card, rim or RIMS.get(tile.mark), faded)
    size = round(min(32, max(15, 9 + width * 0.19)))
    inset = size / 2 - 2
    if tile.mark == "ruled-out":
        sheet.put(*centre, sign, width * 0.7, "cross")
    elif tile.mark == "new":
        size_new = min(size * 0.85, width / 2)
        sheet.put(x + width - size_new / 2 + 2, y + size_new / 2 - 2, sign, size_new, "new")
    elif tile.mark in ("right", "wrong"):
        size_mark = round(min(40, max(15, width * 0.38)))
        corner = x + width - size_mark / 2 + 2, y + width * 1.5 - size_mark / 2 + 2
        sheet.put(*corner, sign, size_mark, tile.mark)
    if tile.number is not None and width >= SMALLEST_NUMBERED:
        sheet.put(x + inset, y + inset, badge, size, tile.number, faded)


def caption(
    sheet: Sheet, tile: Tile, x: float, y: float, width: float, colour: str = CREAM
) -> None:
    """A card's name in at most two lines, hanging from the point given."""
    words = fit(tile.name, width, _name_size(width), 2)
    colour = MIST if tile.mark == "ruled-out" else colour
    sheet.put(x, y + 2 + words.height / 2, lettering, words, colour)


def _name_size(width: float) -> int:
    return 12 if width < 75 else 13 if width < 100 else 15


def _caption_height(tiles: Sequence[Tile | None], width: float) -> float:
    names = [tile.name for tile in tiles if tile and tile.name and tile.mark != "taken"]
    return max((3 + fit(name, width, _name_size(width), 2).height for name in names), default=0)


@dataclass(frozen=True)
class Grid:
    columns: int
    width: float  # of one card
    gap: float
    below: float = 0  # kept under every row, however short its names


def best_grid(count: int, box: Box, below: float) -> Grid:
    """The grid whose cards are largest, with `below` points kept under each row."""
    grids = []
    for rows in range(1, min(count, 12) + 1):
        columns = math.ceil(count / rows)
        gap = 6 if box.width / columns > 60 else 4 if box.width / columns > 36 else 2
        across = (box.width + gap) / columns - gap
        down = ((box.height + gap) / rows - gap - below) / 1.5
        grids.append(Grid(columns, max(1, math.floor(min(across, down))), gap))
    # Another row has to earn its height.
    largest = max(grid.width for grid in grids)
    return next(grid for grid in grids if grid.width >= 0.95 * largest)


def spread(
    sheet: Sheet,
    tiles: Sequence[Tile | None],
    box: Box,
    *,
    named: bool = False,
    centred: bool = True,
    grid: Grid | None = None,
) -> float:
    """Lay cards out as large as the box allows, and return the height that they took."""
    if not tiles:
        return 0
    named = named and any(tile and tile.name for tile in tiles)
    grid = grid or best_grid(len(tiles), box, 20 if named else 0)
    step = grid.width + grid.gap
    if named:  # names may use the room that the cards leave
        step = math.floor(min((box.width + grid.gap) / grid.columns, step * 1.3))
    named = named and step >= SMALLEST_NAMED
    y = box.y
    for first in range(0, len(tiles), grid.columns):
        row = tiles[first : first + grid.columns]
        left = box.middle - (step * (len(row) - 1) + grid.width) / 2 if centred else box.x
        for place, tile in enumerate(row):
            x = left + place * step
            card(sheet, tile, x, y, grid.width)
            if named and tile and tile.mark != "taken":
                caption(sheet, tile, x + grid.width / 2, y + grid.width * 1.5, step - 5)
        below = max(grid.below, _caption_height(row, step - 5) if named else 0)
        y += grid.width * 1.5 + below + grid.gap
    return y - grid.gap - box.y
