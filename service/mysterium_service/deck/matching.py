"""Finding the picture that a row of cards.csv speaks of."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import PurePosixPath

from ..words import fold, quote
from .encodings import Decoder
from .faults import Findings
from .files import File
from .kinds import kind_of
from .layout import SUFFIXES
from .limits import SHEET_BYTES
from .sheet import Row, read_sheet


def rows_for(
    sheet: File | None, pictures: list[File], findings: Findings, decoder: Decoder
) -> dict[PurePosixPath, Row]:
    """Each picture's row. A sheet that cannot be read gives a fault and no rows."""
    if sheet:
        with findings.gathering():
            rows = read_sheet(sheet.path, sheet.read(SHEET_BYTES), findings, decoder)
            return match_rows(sheet.path, rows, (file.path for file in pictures), findings)
    return {}


def match_rows(
    sheet: object, rows: list[Row], pictures: Iterable[PurePosixPath], findings: Findings
) -> dict[PurePosixPath, Row]:
    index = defaultdict(list)
    for picture in pictures:
        for spelling in _spellings(picture):
            index[spelling].append(picture)
    matched: dict[PurePosixPath, Row] = {}
    for row in rows:
        cell = PurePosixPath(row.file.replace("\\", "/"))
        nearest = (_in_folder(cell, index.get(spelling, [])) for spelling in _spellings(cell))
        match next(filter(None, nearest), []):
            case []:
                # Not a fault: people start from an export and delete the pictures they dislike.
                what = f"no picture is named “{row.file}”, so it was left out."
                findings.note(sheet, what, "row-unmatched", line=row.line, name=quote([row.file]))
            case [picture] if matched.setdefault(picture, row) != row:
                earlier = matched[picture].line
                what = f"{picture} already has words in line {earlier}. Keep one."
                findings.fault(sheet, what, "row-repeated", line=row.line, earlier=earlier)
            case [one, other, *_]:
                what = f"“{row.file}” could be {one} or {other}. Write the whole path."
                findings.fault(sheet, what, "row-ambiguous", line=row.line, name=quote([row.file]))
    return matched


def _spellings(path: PurePosixPath) -> list[tuple[str, str]]:
    """From the most exact to the loosest."""
    stem = path.stem if path.suffix.lower() in SUFFIXES else path.name
    # Excel turns a cell "007" into 7.
    loose = re.sub(r"\b0+(?=\d)", "", fold(stem)) or stem
    return [
        ("name", path.name),
        ("any case", path.name.casefold()),
        ("stem", stem.casefold()),
        ("loose", loose),
    ]


def _in_folder(cell: PurePosixPath, pictures: list[PurePosixPath]) -> list[PurePosixPath]:
    """Those in the very folder that the cell names; else those of the kind that it names."""
    if len(cell.parts) == 1:
        return pictures
    folder = _folders(cell)
    exact = [picture for picture in pictures if _folders(picture)[-len(folder) :] == folder]
    kind = next(filter(None, map(kind_of, reversed(folder))), None)
    return exact or [picture for picture in pictures if not kind or kind in _folders(picture)]


def _folders(path: PurePosixPath) -> list[str]:
    return [kind_of(part) or fold(part) for part in path.parent.parts]
