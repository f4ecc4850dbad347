"""Which of a deck's files are cards, and of what kind."""

from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path, PurePosixPath

from ..words import fold
from .cards import CardKind
from .faults import DeckError, Findings
from .files import File
from .limits import DECK_BYTES, FEWEST, MB, MOST_PICTURES

SHEET = "cards.csv"
FOLDERS: dict[CardKind, str] = {kind: f"{kind}s" for kind in FEWEST}
SUFFIXES = {
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".webp", ".heic", ".heif"),
    *(".avif", ".gif", ".bmp", ".tif", ".tiff"),
}

_KINDS = {name: kind for kind, folder in FOLDERS.items() for name in (kind, folder)}
_ANY_FOLDER = "visions, characters, locations or objects"
_WORKBOOKS = {".xlsx", ".xls", ".ods", ".numbers"}


@dataclass(frozen=True)
class Layout:
    pictures: dict[CardKind, list[File]]  # only the kinds that the deck brings
    sheet: File | None


def kind_of(folder: str) -> CardKind | None:
    return _KINDS.get(fold(folder))


def lay_out(source: Path, files: list[File], findings: Findings) -> Layout:
    size = sum(file.size for file in files)
    if size > DECK_BYTES:
        largest = max(files, key=lambda file: file.size)
        raise DeckError(
            f"{source}: holds {size / MB:,.0f} MB, over the limit of {DECK_BYTES // MB:,} MB. "
            f"Remove or shrink the largest files, such as {largest.path}."
        )
    root = _root(source, files)
    sheet = _sheet(files, root, findings)
    pictures: dict[CardKind, list[File]] = {}
    unused: dict[PurePosixPath, None] = {}
    for file in files:
        inside = file.path.is_relative_to(root)
        top, *rest = file.path.parts[len(root.parts) if inside else 0 :] or ("",)
        if inside and rest and (kind := kind_of(top)):
            row = pictures.setdefault(kind, [])
            if file.path.suffix.lower() in SUFFIXES:
                row.append(file)
            else:
                findings.note(file.path, "was left out. If it is a card, save it as JPEG or PNG.")
        elif file is not sheet:
            unused[root / top if inside else file.path] = None
    for path in unused:
        meant = get_close_matches(fold(path.name), FOLDERS.values(), 1, 0.75)
        if meant and not path.suffix and _KINDS[meant[0]] not in pictures:
            findings.fault(path, f"is no kind of card. Rename it to {meant[0]}, or move it away.")
        else:
            findings.note(path, f"was left out. Cards go in {_ANY_FOLDER}, words in {SHEET}.")
    _count(source, pictures, findings)
    return Layout(pictures, sheet)


def _root(source: Path, files: list[File]) -> PurePosixPath:
    """The folder that holds the kinds' folders, however many others are wrapped around it."""
    roots = set()
    for file in files:
        if folder := next((up for up in file.path.parents if kind_of(up.name)), None):
            roots.add(folder.parent)
    if not roots:
        raise DeckError(
            f"{source}: has no pictures in a folder named {_ANY_FOLDER}. "
            "Put them there, and give the folder above."
        )
    first, *others = sorted(roots, key=lambda root: (len(root.parts), root))
    if others and len(others[0].parts) == len(first.parts):
        raise DeckError(f"{source}: holds two decks, {first} and {others[0]}. Give one of them.")
    return first


def _sheet(files: list[File], root: PurePosixPath, findings: Findings) -> File | None:
    named = [
        file
        for file in files
        if file.path.parent in (root, *root.parents) and file.path.name.lower().startswith("cards.")
    ]
    sheets = [file for file in named if file.path.suffix.lower() in {".csv", ".tsv", ".txt"}]
    for file in named:
        if not sheets and file.path.suffix.lower() in _WORKBOOKS:
            findings.fault(file.path, f"is a workbook. Save it as {SHEET} (“CSV UTF-8”).")
    return min(sheets, key=lambda file: file.path.name.lower() != SHEET, default=None)


def _count(source: Path, pictures: dict[CardKind, list[File]], findings: Findings) -> None:
    total = sum(map(len, pictures.values()))
    if total > MOST_PICTURES:
        raise DeckError(
            f"{source}: has {total:,} pictures, over the limit of {MOST_PICTURES}. "
            f"Remove {total - MOST_PICTURES:,}."
        )
    for kind, row in pictures.items():
        if len(row) < FEWEST[kind]:
            findings.fault(
                FOLDERS[kind],
                f"too few cards, {len(row)} of at least {FEWEST[kind]}. Add "
                f"{FEWEST[kind] - len(row)} more, or remove the folder to use the built-in ones.",
            )
