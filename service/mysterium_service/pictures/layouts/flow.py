"""Runs of cards packed into lines, each run kept together."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..lettering import SMALLEST, Words, fit, lettering
from ..recipes import Tile
from ..sheet import INNER, MARGIN, WIDTH, Box, Sheet
from .tiles import SMALLEST_NAMED, card

GAP = 6
ACROSS = INNER - 2  # the cells of one line, inside a plate
LABEL = 17  # the height of a line above a run
_CAPTION_LINES = 4


@dataclass(frozen=True)
class Run:
    tiles: tuple[Tile, ...]
    labelled: bool = False


@dataclass(frozen=True)
class Flow:
    """A size of card, and whether cards have their names below."""

    width: float
    named: bool = True

    @cached_property
    def columns(self) -> int:
        return int(ACROSS // (self.width + GAP))

    @property
    def step(self) -> float:
        return ACROSS / self.columns

    def height(self, runs: Sequence[Run]) -> float:
        return sum(self._line_height([runs[i] for i in line]) for line in self._lines(runs))

    def boxes(self, runs: Sequence[Run], top: float) -> list[Box]:
        """Where each run goes. A label's place is just above its box."""
        boxes = {}
        for line in self._lines(runs):
            its = [runs[index] for index in line]
            height, label = self._line_height(its), LABEL * any(run.labelled for run in its)
            x = (WIDTH - self.step * sum(map(self._span, its))) / 2
            for index, run in zip(line, its, strict=True):
                boxes[index] = Box(x, top + label, self.step * self._span(run), height - label)
                x = boxes[index].right
            top += height
        return [boxes[index] for index in range(len(runs))]

    def corners(self, run: Run, box: Box) -> Iterator[tuple[float, float]]:
        """The top left corner of each card."""
        y = box.y + GAP / 2
        for row in self._rows(run):
            for place in range(len(row)):
                yield box.x + place * self.step + (self.step - self.width) / 2, y
            y += self._row_height(row)

    def draw(self, sheet: Sheet, tile: Tile, x: float, y: float, rim: str, colour: str) -> None:
        card(sheet, tile, x, y, self.width, rim)
        if words := self._caption(tile):
            below = y + self.width * 1.5 + 3 + words.height / 2
            sheet.put(x + self.width / 2, below, lettering, words, colour)

    def _lines(self, runs: Sequence[Run]) -> list[list[int]]:
        """Each run goes in the first line that has room. A long one has a line to itself."""
        lines: list[list[int]] = []
        free: list[int] = []
        for index, span in enumerate(map(self._span, runs)):
            line = next((line for line, room in enumerate(free) if room >= span), len(free))
            if line == len(free):
                lines.append([])
                free.append(self.columns)
            lines[line].append(index)
            free[line] -= span
        return lines

    def _span(self, run: Run) -> int:
        return min(len(run.tiles), self.columns)

    def _rows(self, run: Run) -> list[tuple[Tile, ...]]:
        columns = self.columns
        return [run.tiles[first : first + columns] for first in range(0, len(run.tiles), columns)]

    def _line_height(self, runs: Sequence[Run]) -> float:
        tallest = max(sum(map(self._row_height, self._rows(run))) for run in runs)
        return tallest + LABEL * any(run.labelled for run in runs)

    def _row_height(self, row: Sequence[Tile]) -> float:
        named = [tile for tile in row if tile.name] if self.named else []
        captions = [words.height + 2 for words in map(self._caption, named) if words]
        return self.width * 1.5 + GAP + max(captions, default=0)

    def _caption(self, tile: Tile) -> Words | None:
        if not (self.named and tile.name and self.step >= SMALLEST_NAMED):
            return None
        size = SMALLEST if self.width < 75 else 13
        return fit(tile.name, math.floor(self.step - GAP), size, _CAPTION_LINES)


def plate(sheet: Sheet, height: float) -> Box:
    """The next box across the sheet, which moves on past it."""
    box = Box(MARGIN - 1, sheet.y, INNER + 2, height)
    sheet.y = box.bottom + 4
    return box
