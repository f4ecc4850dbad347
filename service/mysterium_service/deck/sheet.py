"""cards.csv and cards.xlsx, as spreadsheets save them and as they open them."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from io import StringIO
from pathlib import PurePosixPath

from ..words import fold, quote, tidy_name
from .cards import Card
from .encodings import Decoder, unicode_text
from .faults import DeckError, Findings, finding
from .headings import COLUMNS as COLUMNS
from .headings import columns_of, is_header
from .limits import CARD_NAME_LENGTH, DESCRIPTION_LENGTH, MOST_ROWS, MOST_TAGS, TAG_LENGTH
from .workbook import is_workbook, read_tabs

# In order of preference. The last three are known only so as to say how to save them.
SHEET_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")

_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 50  # rows that are not empty
_FORMULA = ("=", "+", "-", "@")

_Record = tuple[int, list[str]]  # a line's number, and its cells


@dataclass(frozen=True)
class Row:
    line: int = field(compare=False)
    file: str = field(compare=False)
    name: str
    description: str
    tags: tuple[str, ...]


def write_sheet(cards: Mapping[str, Card]) -> bytes:
    """The words of each file's card. Excel needs the BOM to read UTF-8."""
    text = StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    for file, card in cards.items():
        cells = (file, card.name, card.description, ", ".join(card.things))
        writer.writerow(
            f"'{cell}" if cell.lstrip().startswith(_FORMULA) else cell for cell in cells
        )
    return text.getvalue().encode("utf-8-sig")


def is_sheet(path: PurePosixPath) -> bool:
    return path.name.lower().startswith("cards.") and path.suffix.lower() in SHEET_SUFFIXES


def words_in(data: bytes) -> str | bytes:
    """All that a sheet says, still as bytes if it is in a code page."""
    if is_workbook(data):
        return "\n".join(" ".join(cells) for tab in read_tabs("", data) for _, cells in tab.rows)
    return unicode_text(data) or data


def read_sheet(
    name: object, data: bytes, findings: Findings, decoder: Decoder | None = None
) -> list[Row]:
    if is_workbook(data):
        records, separator = _in_workbook(name, data, findings), ""
    else:
        records, separator = _in_text(name, _text(name, data, findings, decoder or Decoder()))
    if len(records) < 2:
        findings.note(name, "is empty, so the cards are named after their files.", "sheet-empty")
    if not records:
        return []
    (start, header), *body = records
    if len(body) > MOST_ROWS:
        what = f"has more than {MOST_ROWS:,} rows. Keep one for each picture."
        raise DeckError(finding(name, what, "too-many-rows", most=MOST_ROWS))
    columns = columns_of(header)
    _check_columns(name, start, header, body, findings)
    rows, headings = [], list(filter(None, header))
    for line, cells in body:
        given = {column: cell for column, cell in zip(columns, cells, strict=False) if column}
        if any(cells[len(columns) :]):
            what = (
                f"has more cells than the header. Put quotes around text that holds “{separator}”."
            )
            findings.fault(name, what, "row-too-long", line=line)
        elif list(filter(None, cells)) == headings or not any(given.values()):
            continue
        elif not given.get("file"):
            findings.note(name, "names no file, so it was left out.", "row-no-file", line=line)
        else:
            rows.append(_row(name, line, given, findings))
    return rows


def _check_columns(
    name: object, start: int, header: list[str], body: list[_Record], findings: Findings
) -> None:
    columns = columns_of(header)
    used = {index for _, cells in body for index, cell in enumerate(cells) if cell}
    for index, (cell, column) in enumerate(zip(header, columns, strict=True)):
        if column and columns.count(column) > 1:
            what = f"two columns give the {column}. Remove one."
            raise DeckError(finding(name, what, "column-repeated", line=start, name=cell))
        if not column and (cell or index in used):
            label = quote([cell or f"#{index + 1}"])
            what = f"the column “{label}” is not one of {', '.join(COLUMNS)}."
            findings.note(name, what, "column-unknown", name=label)


def _no_header(name: object) -> DeckError:
    what = f"has no header. Start it with the line {','.join(COLUMNS)}"
    return DeckError(finding(name, what, "no-header"))


def _in_workbook(name: object, data: bytes, findings: Findings) -> list[_Record]:
    """The header and what follows it, in the first tab that has one."""
    tabs = [tab for tab in read_tabs(name, data) if tab.rows]
    starts = (
        (tab, index)
        for tab in tabs
        for index, (_, cells) in enumerate(tab.rows[:_HEADER_WITHIN])
        if is_header(cells)
    )
    tab, index = next(starts, (None, 0))
    if not tab:
        if tabs:
            raise _no_header(name)
        return []
    for other in tabs:
        if other is not tab:
            what = f"the tab “{other.title}” was left out. Only “{tab.title}” was read."
            findings.note(name, what, "other-tab", name=other.title)
    for line in tab.failed:
        what = "a formula has no result, so its cell is empty. Mend it, and save the file again."
        findings.note(name, what, "row-no-value", line=line)
    # Unlike in a CSV, a remark beside the table has shifted nothing.
    records = [(line, list(map(_plain, cells))) for line, cells in tab.rows[index:]]
    header = records[0][1]
    header += [""] * (max(len(cells) for _, cells in records) - len(header))
    return records


def _text(name: object, data: bytes, findings: Findings, decoder: Decoder) -> str:
    text = unicode_text(data)
    if text is None:
        decoder.consider_sheet(data)
        text = data.decode(decoder.sheet_page(name, findings), "replace")
    return re.sub("\r{0,2}\n|\r", "\n", text).rstrip("\x00\x1a")


def _in_text(name: object, text: str) -> tuple[list[_Record], str]:
    """The header and the rows that follow it, and their separator."""
    if not text.strip():
        return [], ""
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if fold(line)]
    for number, line in lines[:_HEADER_WITHIN]:
        for separator in _SEPARATORS:
            cells = next(csv.reader([line[:2000]], delimiter=separator, skipinitialspace=True))
            if is_header(cells):
                body = (row for row in _records(name, text, separator, number) if any(row[1]))
                return [(number, list(map(_plain, cells))), *body], separator
    raise _no_header(name)


def _records(name: object, text: str, separator: str, header: int) -> Iterator[_Record]:
    body = "\n".join(text.split("\n")[header:])
    # A strict reader finds a quote left open, but also minds spaces after a closing one.
    body = re.sub(f'(?<!")" +(?=[{separator}\n]|$)', '"', body)
    reader = csv.reader(StringIO(body), delimiter=separator, skipinitialspace=True, strict=True)
    line = header + 1
    try:
        for cells in reader:
            yield line, list(map(_plain, cells))
            line = header + reader.line_num + 1
    except csv.Error:
        what = (
            "a quote is left open, or a cell is far too long. "
            'Close the quote, and write "" for one inside a cell.'
        )
        raise DeckError(finding(name, what, "open-quote", line=line)) from None


def _plain(cell: str) -> str:
    """Without padding, or the apostrophe that kept it from being a formula."""
    cell = unicodedata.normalize("NFC", cell).strip()
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA) else cell


def _row(name: object, line: int, given: dict[str, str], findings: Findings) -> Row:
    def tidy(text: str, part: str, most: int) -> str:
        text = " ".join(text.split())
        if len(text) > most:
            what = f"the {part} was cut to {most} characters."
            findings.note(name, what, "text-cut", line=line, most=most)
        return tidy_name(text, most) if text else ""

    words = (word.strip(" #").lower() for word in re.split("[,;|\n，、]", given.get("tags", "")))
    tags = list(dict.fromkeys(filter(None, words)))
    if len(tags) > MOST_TAGS:
        what = f"only the first {MOST_TAGS} tags were kept."
        findings.note(name, what, "tags-cut", line=line, most=MOST_TAGS)
    return Row(
        line,
        given["file"],
        tidy(given.get("name", ""), "name", CARD_NAME_LENGTH),
        tidy(given.get("description", ""), "description", DESCRIPTION_LENGTH),
        tuple(filter(None, (tidy(tag, "tag", TAG_LENGTH) for tag in tags[:MOST_TAGS]))),
    )
