"""Which of a deck's files are cards, and of what kind."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path, PurePosixPath

from ..words import fold
from .cards import CardKind
from .faults import DeckError, Findings, finding
from .files import File, sheet_among
from .kinds import FOLDERS as FOLDERS
from .kinds import WORDS, is_formal
from .kinds import kind_of as kind_of
from .limits import DECK_BYTES, FEWEST, MB, MOST_PICTURES
from .sheet import SHEET_SUFFIXES, is_sheet

SHEET = "cards.csv"
SUFFIXES = {
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".webp", ".heic", ".heif"),
    *(".avif", ".gif", ".bmp", ".tif", ".tiff"),
}

_ANY_FOLDER = "visions, suspects, places or weapons"


@dataclass(frozen=True)
class Layout:
    pictures: dict[CardKind, list[File]]  # only the kinds that the deck brings
    sheet: File | None


def lay_out(source: Path, files: list[File], findings: Findings) -> Layout:
    """A whole deck, in which every card must have a kind."""
    _weigh(source, files)
    if not (roots := _roots(files)):
        raise _no_pictures(source)
    root, *others = roots
    if others:
        raise DeckError(f"{source}: holds two decks, {root} and {others[0]}. Give one of them.")
    sheet = sheet_among(file for file in files if root.is_relative_to(file.path.parent))
    pictures: dict[CardKind, list[File]] = {}
    unused: dict[PurePosixPath, None] = {}
    for file in files:
        inside = file.path.is_relative_to(root)
        top, *rest = file.path.parts[len(root.parts) if inside else 0 :] or ("",)
        if inside and rest and (kind := kind_of(top)):
            if _is_picture(file):
                pictures.setdefault(kind, []).append(file)
            else:
                _leave_out(file, sheet, findings)
        elif sheet and file is not sheet and is_sheet(file.path):
            _leave_out(file, sheet, findings)
        elif file is not sheet:
            unused[root / top if inside else file.path] = None
    for path in unused:
        _report_unused(path, pictures.keys(), findings)
    if not pictures:
        raise _no_pictures(source)
    _count(source, sum(map(len, pictures.values())))
    return Layout(pictures, sheet)


def lay_out_loosely(
    source: Path, files: list[File], findings: Findings
) -> tuple[list[tuple[File, CardKind | None]], File | None]:
    """Every picture wherever it lies, with its kind if a folder gives one; and the sheet."""
    _weigh(source, files)
    wrappers = max((len(root.parts) for root in _roots(files)), default=0)
    sheet = sheet_among(files)
    pictures = []
    for file in files:
        if _is_picture(file):
            kinds = filter(None, map(kind_of, file.path.parent.parts[wrappers:]))
            pictures.append((file, next(kinds, None)))
        elif file is not sheet:
            _leave_out(file, sheet, findings)
    _count(source, len(pictures))
    return pictures, sheet


def _is_picture(file: File) -> bool:
    return file.path.suffix.lower() in SUFFIXES


def _roots(files: list[File]) -> list[PurePosixPath]:
    """The folder that holds the kinds' folders, however many others are wrapped around it.

    There are several if there are several decks. An everyday word such as "Dreams" may name a
    wrapper: it does if a formal name lies within it, or the folders of two other kinds.
    """
    formal = _shallowest(_holders((file.path for file in files), lambda up: is_formal(up.name)))
    pictures = [file.path for file in files if _is_picture(file)]
    within = defaultdict(set)
    for folder in {up for picture in pictures for up in picture.parents}:
        within[folder.parent].add(kind_of(folder.name))

    def is_kind(folder: PurePosixPath) -> bool:
        kind = kind_of(folder.name)
        wraps = any(root.is_relative_to(folder) for root in formal[:2])
        return bool(kind) and not wraps and len(within[folder] - {kind, None}) < 2

    everyday = _shallowest(_holders(pictures, is_kind))
    if formal and _fills_a_kind(formal[0], pictures):  # a whole deck, whatever lies beside it
        return formal
    return min(filter(None, (formal, everyday)), key=lambda r: len(r[0].parts), default=[])


def _fills_a_kind(root: PurePosixPath, pictures: list[PurePosixPath]) -> bool:
    folders = (p.parts[len(root.parts)] for p in pictures if root in p.parents)
    counts = Counter(kind_of(folder) for folder in folders if is_formal(folder))
    return any(counts[kind] >= fewest for kind, fewest in FEWEST.items())


def _holders(
    paths: Iterable[PurePosixPath], is_kind: Callable[[PurePosixPath], bool]
) -> set[PurePosixPath]:
    nearest = (next(filter(is_kind, path.parents), None) for path in paths)
    return {folder.parent for folder in nearest if folder}


def _shallowest(folders: set[PurePosixPath]) -> list[PurePosixPath]:
    depth = min((len(folder.parts) for folder in folders), default=0)
    return sorted(folder for folder in folders if len(folder.parts) == depth)


def _leave_out(file: File, sheet: File | None, findings: Findings) -> None:
    if sheet and is_sheet(file.path):
        findings.note(
            file.path,
            f"was left out, as the words come from {sheet.path}. Keep only the one you want.",
            "second-sheet",
            other=str(sheet.path),
        )
    elif file.path.suffix.lower() in SHEET_SUFFIXES:
        findings.note(
            file.path,
            f"was left out. Words go in {SHEET} or cards.xlsx, beside the folders.",
            "other-sheet",
        )
    else:
        findings.note(
            file.path, "was left out. If it is a card, save it as JPEG or PNG.", "left-out"
        )


def _report_unused(path: PurePosixPath, brought: Iterable[CardKind], findings: Findings) -> None:
    missing = [word for word, kind in WORDS.items() if kind not in brought and not path.suffix]
    formal = [word for word in missing if word in FOLDERS.values()]
    if meant := get_close_matches(fold(path.name), formal, 1, 0.75):
        findings.fault(path, f"is no kind of card. Rename it to {meant[0]}, or move it away.")
    elif meant := get_close_matches(fold(path.name), missing, 1, 0.75):
        # No fault, since "plates" is as near to "places" as a slip is.
        findings.note(path, f"was left out. If it holds cards, rename it to {meant[0]}.")
    else:
        findings.note(path, f"was left out. Cards go in {_ANY_FOLDER}, words in {SHEET}.")


def _no_pictures(source: Path) -> DeckError:
    return DeckError(
        f"{source}: has no pictures in a folder named {_ANY_FOLDER}. "
        "Put them there, and give the folder above."
    )


def _weigh(source: Path, files: list[File]) -> None:
    size = sum(file.size for file in files)
    if size > DECK_BYTES:
        largest = max(files, key=lambda file: file.size)
        what = (
            f"holds {size / MB:,.0f} MB, over the limit of {DECK_BYTES // MB:,} MB. "
            f"Remove or shrink the largest files, such as {largest.path}."
        )
        raise DeckError(finding(source, what, "unpacks-too-large", most=DECK_BYTES // MB))


def _count(source: Path, total: int) -> None:
    if total > MOST_PICTURES:
        what = (
            f"has {total:,} pictures, over the limit of {MOST_PICTURES}. "
            f"Remove {total - MOST_PICTURES:,}."
        )
        raise DeckError(finding(source, what, "too-many-pictures", most=MOST_PICTURES))
