"""cards.csv, as spreadsheets save it and as they open it."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from io import StringIO

from ..words import fold, tidy_name
from .cards import Card
from .encodings import WINDOWS, code_page, unicode_text
from .faults import DeckError, Findings
from .limits import CARD_NAME_LENGTH, DESCRIPTION_LENGTH, MOST_ROWS, MOST_TAGS, TAG_LENGTH

COLUMNS = ("file", "name", "description", "tags")

_HEADINGS = {
    **{column: column for column in COLUMNS},
    **dict.fromkeys(("files", "filename", "file name", "path", "picture", "image"), "file"),
    **dict.fromkeys(("names", "card name", "title"), "name"),
    **dict.fromkeys(("descriptions", "desc"), "description"),
    **dict.fromkeys(("tag", "keywords"), "tags"),
}
_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 50  # rows that are not empty
_FORMULA = ("=", "+", "-", "@")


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


def read_sheet(name: object, data: bytes, findings: Findings) -> list[Row]:
    text = _text(name, data, findings)
    if not text.strip():
        findings.note(name, "is empty, so the cards are named after their files.")
        return []
    start, separator, header = _header(name, text)
    columns = [_HEADINGS.get(fold(cell)) for cell in header]
    for cell, column in zip(header, columns, strict=True):
        if column and columns.count(column) > 1:
            raise DeckError(f"{name}, line {start}: two columns give the {column}. Remove one.")
        if cell and not column:
            findings.note(name, f"the column “{cell}” is not one of {', '.join(COLUMNS)}.")
    records = [record for record in _records(name, text, separator, start) if any(record[1])]
    if len(records) > MOST_ROWS:
        raise DeckError(f"{name}: has more than {MOST_ROWS:,} rows. Keep one for each picture.")
    rows = []
    for line, cells in records:
        where = f"{name}, line {line}"
        given = {column: cell for column, cell in zip(columns, cells, strict=False) if column}
        if any(cells[len(columns) :]):
            findings.fault(
                where,
                f"has more cells than the header. Put quotes around text that holds “{separator}”.",
            )
        elif cells == header or not any(given.values()):
            continue
        elif not given.get("file"):
            findings.note(where, "names no file, so it was left out.")
        else:
            rows.append(_row(line, given, where, findings))
    return rows


def _text(name: object, data: bytes, findings: Findings) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise DeckError(f"{name}: is a workbook under another name. Save it as “CSV UTF-8”.")
    text = unicode_text(data)
    if text is None:
        page = code_page(data, WINDOWS)
        findings.note(name, f"was read as {page}. If names look wrong, save it as “CSV UTF-8”.")
        text = data.decode(page, "replace")
    return re.sub("\r{0,2}\n|\r", "\n", unicodedata.normalize("NFC", text)).rstrip("\x00\x1a")


def _header(name: object, text: str) -> tuple[int, str, list[str]]:
    """The first line with a file column and another: its number, its separator and its cells."""
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if fold(line)]
    for number, line in lines[:_HEADER_WITHIN]:
        for separator in _SEPARATORS:
            cells = next(csv.reader([line[:2000]], delimiter=separator, skipinitialspace=True))
            columns = {_HEADINGS.get(fold(cell)) for cell in cells} - {None}
            if "file" in columns and len(columns) > 1:
                return number, separator, [cell.strip() for cell in cells]
    raise DeckError(f"{name}: has no header. Start it with the line {','.join(COLUMNS)}")


def _records(
    name: object, text: str, separator: str, header: int
) -> Iterator[tuple[int, list[str]]]:
    body = "\n".join(text.split("\n")[header:])
    # A strict reader finds a quote left open, but also minds spaces after a closing one.
    body = re.sub(f'(?<!")" +(?=[{separator}\n]|$)', '"', body)
    reader = csv.reader(StringIO(body), delimiter=separator, skipinitialspace=True, strict=True)
    line = header + 1
    try:
        for cells in reader:
            yield line, [_unguarded(cell.strip()) for cell in cells]
            line = header + reader.line_num + 1
    except csv.Error:
        raise DeckError(
            f"{name}, line {line}: a quote is left open, or a cell is far too long. "
            'Close the quote, and write "" for one inside a cell.'
        ) from None


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA) else cell


def _row(line: int, given: dict[str, str], where: str, findings: Findings) -> Row:
    def tidy(text: str, what: str, most: int) -> str:
        text = " ".join(text.split())
        if len(text) > most:
            findings.note(where, f"the {what} was cut to {most} characters.")
        return tidy_name(text, most) if text else ""

    words = (word.strip(" #").lower() for word in re.split("[,;|\n，、]", given.get("tags", "")))
    tags = list(dict.fromkeys(filter(None, words)))
    if len(tags) > MOST_TAGS:
        findings.note(where, f"only the first {MOST_TAGS} tags were kept.")
    return Row(
        line,
        given["file"],
        tidy(given.get("name", ""), "name", CARD_NAME_LENGTH),
        tidy(given.get("description", ""), "description", DESCRIPTION_LENGTH),
        tuple(filter(None, (tidy(tag, "tag", TAG_LENGTH) for tag in tags[:MOST_TAGS]))),
    )
