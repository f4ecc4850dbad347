"""Reading one file sent to the deck page. A fault in a part of it stops only that part."""

from dataclasses import dataclass
from functools import partial
from io import FileIO
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from .cards import CardKind
from .encodings import Decoder
from .encodings import Reading as Reading
from .faults import DeckError, Finding, Findings, finding
from .files import File, entry_of, files_of
from .layout import SUFFIXES, lay_out_loosely
from .limits import MB, PICTURE_BYTES, ZIP_BYTES
from .matching import rows_for
from .names import given_name
from .sheet import SHEET_SUFFIXES, Row

if TYPE_CHECKING:
    from .photos import Picture

_VIDEOS = {".mp4", ".mov", ".m4v", ".avi", ".mkv", ".webm", ".3gp", ".wmv", ".mpg", ".mpeg"}
_VIDEO_BRANDS = (b"ftypqt", b"ftypmp4", b"ftypisom", b"ftyp3gp", b"ftypM4V")
_OTHER_ARCHIVES = (b"Rar!", b"7z\xbc\xaf", b"\x1f\x8b")
# Office files are zips too. These are what they hold.
_WORKBOOK_PARTS = {"xl/workbook.xml", "Index/CalculationEngine.iwa"}
_DOCUMENT_PARTS = {"[Content_Types].xml", "META-INF/manifest.xml", "Index/Document.iwa"}


@dataclass(frozen=True)
class Photo:
    file: str  # for messages; its path in the zip
    entry: int | None  # its index in the zip; None for a lone picture
    kind: CardKind | None  # None when no folder says
    name: str  # empty when neither a sheet nor the file's name gives a real one
    description: str
    things: tuple[str, ...]


@dataclass(frozen=True)
class Contents:
    photos: list[Photo]
    faults: list[Finding]
    notes: list[Finding]
    doubt: list[Reading]  # the likeliest first; empty unless the code page is really in doubt


def contents(path: Path, name: str, code_page: str | None = None) -> Contents:
    """What is in the file that its sender called `name`, or a DeckError if nothing is of use."""
    called = PurePosixPath(name.replace("\\", "/").rpartition("/")[2] or "?")
    with path.open("rb") as stream:
        head = stream.read(16)
    if head.startswith(b"PK"):
        return _zip(path, called, code_page)
    if fault := _no_picture(called, head):
        raise DeckError(fault)
    file = _lone(path, called)
    file.check_size(PICTURE_BYTES)
    return Contents([_photo(file, None, None)], [], [], [])


def picture(path: Path, photo: Photo) -> "Picture":
    from .photos import card_picture

    called = PurePosixPath(photo.file)
    if photo.entry is None:
        return card_picture(photo.file, _lone(path, called).read(PICTURE_BYTES))
    with entry_of(path, photo.entry, called) as file:
        return card_picture(photo.file, file.read(PICTURE_BYTES))


def _lone(path: Path, called: PurePosixPath) -> File:
    return File(called, path.stat().st_size, partial(FileIO, path))


def _zip(path: Path, called: PurePosixPath, code_page: str | None) -> Contents:
    if path.stat().st_size > ZIP_BYTES:
        most = ZIP_BYTES // MB
        raise DeckError(finding(called, f"is over {most} MB.", "zip-too-large", most=most))
    findings, decoder, source = Findings(), Decoder(code_page), Path(called)
    with files_of(path, findings, decoder, source) as files:
        parts = {str(file.path) for file in files}
        if parts & (_WORKBOOK_PARTS | _DOCUMENT_PARTS):
            is_sheet = parts & _WORKBOOK_PARTS or called.suffix.lower() in SHEET_SUFFIXES
            raise DeckError(_sheet_alone(called) if is_sheet else _document(called))
        pictures, sheet = lay_out_loosely(source, files, findings)
        rows = rows_for(sheet, [file for file, _ in pictures], findings, decoder)
    photos = []
    for file, kind in pictures:
        with findings.gathering():
            file.check_size(PICTURE_BYTES)
            photos.append(_photo(file, kind, rows.get(file.path)))
    if not photos:
        raise DeckError(*findings.faults or [finding(called, "has no pictures.", "no-pictures")])
    return Contents(photos, findings.faults, findings.notes, decoder.doubt())


def _photo(file: File, kind: CardKind | None, row: Row | None) -> Photo:
    path, row = file.path, row or Row(0, "", "", "", ())
    name = row.name or given_name(path.stem if path.suffix.lower() in SUFFIXES else path.name)
    return Photo(str(path), file.entry, kind, name, row.description, row.tags)


def _no_picture(called: PurePosixPath, head: bytes) -> Finding | None:
    """What else people send by mistake. Whatever passes is for the decoder to judge."""
    suffix = called.suffix.lower()
    if not head:
        return finding(called, "is empty.", "empty")
    if suffix in _VIDEOS or head[4:].startswith(_VIDEO_BRANDS):
        return finding(called, "is a video. Send a still from it.", "video")
    if head.startswith(_OTHER_ARCHIVES):
        return finding(called, "is an archive, but no zip. Send a zip.", "other-archive")
    if suffix in SHEET_SUFFIXES:
        return _sheet_alone(called)
    if head.startswith((b"%PDF", b"\xd0\xcf\x11\xe0")):
        return _document(called)
    if suffix == ".zip":
        return finding(called, "is not a zip, or is a damaged one.", "damaged-zip")
    return None


def _sheet_alone(called: PurePosixPath) -> Finding:
    return finding(called, "is a sheet. Zip it together with its pictures.", "sheet-alone")


def _document(called: PurePosixPath) -> Finding:
    return finding(called, "is a document. Save its pictures as JPEG or PNG.", "document")
