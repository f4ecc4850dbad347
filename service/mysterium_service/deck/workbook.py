"""The cells of an .xlsx workbook, as text."""

import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time
from io import BytesIO
from typing import TYPE_CHECKING
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from .faults import DeckError, finding
from .limits import SHEET_BYTES, WORKBOOK_BYTES, WORKBOOK_CELLS, WORKBOOK_TAGS

if TYPE_CHECKING:
    from openpyxl.cell.cell import Cell, MergedCell


@dataclass(frozen=True)
class Tab:
    title: str
    rows: list[tuple[int, list[str]]]  # those that are not empty, each with its number
    failed: list[int]  # the rows in which a formula has no result


class _TooMuchError(Exception):
    pass


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_tabs(name: object, data: bytes) -> list[Tab]:
    """Hidden tabs come last. A formula gives the result that was saved with it."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of styles and extensions, which hold no words
            return list(_tabs(_unpacked(data)))
    except _TooMuchError:
        what = "holds too much to read. Copy the cards' rows to a new workbook."
        raise DeckError(finding(name, what, "sheet-too-large")) from None
    except Exception as error:  # openpyxl fails in many ways
        what = (
            "is a workbook that is damaged, has a password, or is not .xlsx. "
            "Save it as cards.xlsx, or as “CSV UTF-8”."
        )
        raise DeckError(finding(name, what, "sheet-unreadable")) from error


def _unpacked(data: bytes) -> BytesIO:
    """The same zip uncompressed, so that openpyxl meets nothing that was not weighed."""
    stored, tags = BytesIO(), 0
    with ZipFile(BytesIO(data)) as packed, ZipFile(stored, "w") as plain:
        if sum(entry.file_size for entry in packed.infolist()) > WORKBOOK_BYTES:
            raise _TooMuchError
        for entry in packed.infolist():
            if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadZipFile("zipfile would unpack this without a bound")
            with packed.open(entry) as stream:
                part = stream.read(entry.file_size)
            if (tags := tags + part.count(b"<")) > WORKBOOK_TAGS:
                raise _TooMuchError
            plain.writestr(entry.filename, part)
    return stored


def _tabs(file: BytesIO) -> Iterator[Tab]:
    from openpyxl import load_workbook  # slow to load

    results, formulas = (
        load_workbook(file, read_only=True, data_only=data_only, keep_links=False).worksheets
        for data_only in (True, False)
    )
    cells = letters = 0
    for sheet, written in sorted(
        zip(results, formulas, strict=True), key=lambda pair: pair[0].sheet_state != "visible"
    ):
        sheet.reset_dimensions()  # some programs state a wrong size
        written.reset_dimensions()
        tab = Tab(sheet.title, [], [])
        for line, (row, typed) in enumerate(zip(sheet.rows, written.rows, strict=True), 1):
            texts = ["" if cell.data_type == "e" else _text(cell.value) for cell in row]
            cells, letters = cells + len(row) + 1, letters + sum(map(len, texts))
            if cells > WORKBOOK_CELLS or letters > SHEET_BYTES:
                raise _TooMuchError
            if any(map(_has_failed, row, typed)):
                tab.failed.append(line)
            if any(texts):
                tab.rows.append((line, texts))
        yield tab


def _has_failed(result: "Cell | MergedCell", typed: "Cell | MergedCell") -> bool:
    unworked = typed.data_type == "f" and result.value is None and result.data_type != "str"
    return unworked or result.data_type == "e"


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case str():
            return value.replace("_x000D_", "")  # how Excel writes a carriage return
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"
        case datetime() if value.time() == time():
            return str(value.date())
    return str(value)
