"""Finding the picture that a row of cards.csv speaks of."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import PurePosixPath

from ..words import fold
from .faults import Findings
from .layout import SUFFIXES, kind_of
from .sheet import Row


def match_rows(
    sheet: object, rows: list[Row], pictures: Iterable[PurePosixPath], findings: Findings
) -> dict[PurePosixPath, Row]:
    index = defaultdict(list)
    for picture in pictures:
        for spelling in _spellings(picture):
            index[spelling].append(picture)
    matched: dict[PurePosixPath, Row] = {}
    for row in rows:
        where = f"{sheet}, line {row.line}"
        cell = PurePosixPath(row.file.replace("\\", "/"))
        nearest = (_in_folder(cell, index.get(spelling, [])) for spelling in _spellings(cell))
        match next(filter(None, nearest), []):
            case []:
                # Not a fault: people start from an export and delete the pictures they dislike.
                findings.note(where, f"no picture is named “{row.file}”, so it was left out.")
            case [picture] if matched.setdefault(picture, row) != row:
                earlier = matched[picture].line
                findings.fault(where, f"{picture} already has words in line {earlier}. Keep one.")
            case [one, other, *_]:
                findings.fault(
                    where, f"“{row.file}” could be {one} or {other}. Write the whole path."
                )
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
