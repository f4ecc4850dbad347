"""The files of a folder or a zip, seen alike. Nothing is ever unpacked to disk."""

import lzma
import os
import re
import stat
import struct
import unicodedata
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from io import FileIO
from pathlib import Path, PurePosixPath
from typing import IO
from zipfile import BadZipFile, ZipFile, ZipInfo

from .encodings import Decoder, unicode_text
from .faults import DeckError, Findings, finding
from .limits import MB, MOST_FILES, SHEET_BYTES
from .sheet import SHEET_SUFFIXES, is_sheet, words_in

_STRAYS = {"__macosx", "thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r", "@eadir"}
_ENCRYPTED, _UTF8 = 0x1, 0x800  # flags of a zip entry
_UNICODE_PATH = 0x7075  # an extra field of a zip entry
_DAMAGE = (BadZipFile, EOFError, ValueError, zlib.error, lzma.LZMAError)


@dataclass(frozen=True)
class File:
    path: PurePosixPath  # inside the folder or zip
    size: int
    open: Callable[[], IO[bytes]]
    entry: int | None = None  # its index in a zip

    def check_size(self, most: int) -> None:
        if self.size > most:
            what = f"is over the limit of {most // MB} MB. Save a smaller copy."
            raise DeckError(finding(self.path, what, "too-large", most=most // MB))

    def read(self, most: int) -> bytes:
        self.check_size(most)
        try:
            with self.open() as stream:
                return stream.read(self.size)  # no more, whatever a zip really holds
        except NotImplementedError:
            what = "is packed in a way that cannot be read. Unzip the deck and give its folder."
            raise DeckError(finding(self.path, what, "packing")) from None
        except _DAMAGE:
            what = "is damaged inside the zip. Make the zip again."
        except OSError as error:
            what = _unreadable(error)
        raise DeckError(finding(self.path, what, "damaged-entry"))


@dataclass(frozen=True)
class _Listed:
    """A file whose name may have yet to be decoded."""

    name: str | bytes
    file: Callable[[PurePosixPath], File]
    flaw: str = ""


@contextmanager
def files_of(
    source: Path, findings: Findings, decoder: Decoder | None = None, called: Path | None = None
) -> Iterator[list[File]]:
    """Every file but the strays that operating systems leave, in the order of their paths."""
    called = called or source
    with ExitStack() as stack:
        try:
            if source.is_dir():
                listing = list(_in_folder(source))
            elif source.is_file():
                listing = list(_in_zip(called, stack.enter_context(ZipFile(source))))
            else:
                raise DeckError(f"{source}: there is no such folder or zip. Check the path.")
        except (*_DAMAGE, NotImplementedError):
            what = "is not a zip, or is a damaged one. Give the deck's folder, or zip it again."
            raise DeckError(finding(called, what, "damaged-zip")) from None
        except OSError as error:
            raise DeckError(finding(called, _unreadable(error), "damaged-zip")) from None
        page = _page(called, listing, decoder or Decoder(), findings)
        yield sorted(_files(listing, page, findings), key=lambda file: file.path)


@contextmanager
def entry_of(source: Path, index: int, path: PurePosixPath) -> Iterator[File]:
    """One file of a zip that `files_of` has listed."""
    with ZipFile(source) as archive:
        yield _zipped(archive, index, path)


def _in_folder(source: Path) -> Iterator[_Listed]:
    waiting, visited, count = [source], set(), 0
    while waiting:
        folder = waiting.pop()
        if folder.resolve() in visited:  # links can lead in a circle
            continue
        visited.add(folder.resolve())
        for path in folder.iterdir():
            count += 1
            _check_count(source, count)
            if _is_stray(path.name):
                continue
            raw = os.fsencode(path.relative_to(source).as_posix())
            name, file = unicode_text(raw) or raw, partial(File, open=partial(FileIO, path))
            if not os.access(path, os.R_OK):
                flaw = "cannot be opened. Check its permissions, or its link."
                yield _Listed(name, partial(file, size=0), flaw)
            elif path.is_dir():
                waiting.append(path)
            elif path.is_file():
                yield _Listed(name, partial(file, size=path.stat().st_size))


def _in_zip(source: Path, archive: ZipFile) -> Iterator[_Listed]:
    entries = archive.infolist()
    _check_count(source, len(entries))
    if any(entry.flag_bits & _ENCRYPTED for entry in entries):
        what = "has a password. Unzip it and give the folder."
        raise DeckError(finding(source, what, "password"))
    for index, entry in enumerate(entries):
        is_link = stat.S_ISLNK(entry.external_attr >> 16)
        flaw = "is a link to another file. Put the file itself in the zip." if is_link else ""
        yield _Listed(_entry_name(entry), partial(_zipped, archive, index), flaw)


def _zipped(archive: ZipFile, index: int, path: PurePosixPath) -> File:
    entry = archive.infolist()[index]
    return File(path, entry.file_size, partial(archive.open, entry), index)


def _page(source: Path, listing: list[_Listed], decoder: Decoder, findings: Findings) -> str:
    """macOS writes UTF-8 without saying so, and Windows the code page of its language."""
    decoder.consider_names([listed.name for listed in listing])
    unknown = any(isinstance(listed.name, bytes) for listed in listing)
    # The sheet is evidence. Its own name is ASCII, so any page will do to find it.
    if unknown and (sheet := sheet_among(_files(listing, "latin-1", Findings()))):
        with suppress(DeckError):  # reported when the sheet is read in earnest
            decoder.consider_sheet(words_in(sheet.read(SHEET_BYTES)))
    return decoder.names_page(source.name, findings)


def _files(listing: list[_Listed], page: str, findings: Findings) -> Iterator[File]:
    for listed in listing:
        name = listed.name if isinstance(listed.name, str) else listed.name.decode(page, "replace")
        path = _path(name)
        if path.is_absolute() or ".." in path.parts or re.match(r"[A-Za-z]:[/\\]", name):
            what = "points outside the zip's folder. Zip the deck's folder again."
            findings.fault(name, what, "link")
        elif name.endswith(("/", "\\")) or any(map(_is_stray, path.parts)):
            continue
        elif listed.flaw:
            findings.fault(path, listed.flaw, "link")
        else:
            yield listed.file(path)


def sheet_among(files: Iterable[File]) -> File | None:
    """cards.csv, or else the file that is most like it."""
    sheets = [file for file in files if is_sheet(file.path)]
    return min(
        sheets,
        key=lambda file: (SHEET_SUFFIXES.index(file.path.suffix.lower()), len(file.path.name)),
        default=None,
    )


def _entry_name(entry: ZipInfo) -> str | bytes:
    if entry.flag_bits & _UTF8:
        return entry.orig_filename
    raw, extra = entry.orig_filename.encode("cp437"), entry.extra
    while len(extra) >= 4:
        field, size = struct.unpack("<HH", extra[:4])
        if field == _UNICODE_PATH and (name := unicode_text(extra[9 : 4 + size])):
            return name
        extra = extra[4 + size :]
    name = unicode_text(raw)
    # "Íñigo" in cp850 happens to be UTF-8 too, but then begins with an accent that has no letter.
    starts = (part[0] for part in (name or "").split("/") if part)
    return raw if name is None or any(map(unicodedata.combining, starts)) else name


def _path(name: str) -> PurePosixPath:
    return PurePosixPath(unicodedata.normalize("NFC", name).replace("\\", "/"))


def _is_stray(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower() in _STRAYS


def _check_count(source: Path, count: int) -> None:
    if count > MOST_FILES:
        what = f"holds more than {MOST_FILES:,} files. Give a folder with only the deck."
        raise DeckError(finding(source, what, "too-many-files", most=MOST_FILES))


def _unreadable(error: OSError) -> str:
    return f"cannot be read ({error.strerror or error}). Check its permissions, or copy it again."
