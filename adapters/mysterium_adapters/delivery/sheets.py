"""A sheet as a file that Excel opens with a double click, and in which names stay text."""

import csv
import io
import re
import unicodedata

from mysterium_service.chat.panel import Cell, Sheet
from mysterium_service.chat.text import Span

from ..adapter import People, name_of

_FORMULA = re.compile(r"[\s=+\-−@#]")  # by its first character; #N/A is an error value
_NAMESAKES_MARK = re.compile(r"(?<=\S) \(.+\)$")
# Excel reads these in its own language. Slack's languages are here, and ours.
_TRUTH = re.compile(
    "true|false|wahr|falsch|vrai|faux|vero|falso|verdadero|verdadeiro|истина|ложь|істина|хибність",
    re.IGNORECASE,
)


def as_csv(sheet: Sheet, people: People, language: str) -> bytes:
    def written(cell: Cell) -> int | str | None:
        return _as_text(name_of(people, cell.value, language)) if isinstance(cell, Span) else cell

    file = io.StringIO()
    # Every name is quoted, so that a spreadsheet which expects the other separator splits none.
    writer = csv.writer(file, delimiter=sheet.separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(written, row) for row in sheet.rows)
    return file.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """Quotes alone do not stop a spreadsheet from reading a formula, a number or a date."""
    plain = unicodedata.normalize("NFKC", name)
    has_digit = any(map(str.isdigit, _NAMESAKES_MARK.sub("", plain)))
    misread = has_digit or _FORMULA.match(plain) or _TRUTH.fullmatch(plain.strip())
    return f"'{name}" if misread else name
