"""Reading a group's own deck from a folder or a zip."""

from dataclasses import replace
from hashlib import sha256
from pathlib import Path, PurePosixPath

from ..words import tidy_name
from .cards import CARDS, Card, CardKind, Deck, builtin_deck
from .faults import DeckError, Findings
from .files import File, files_of
from .layout import FOLDERS, Layout, lay_out
from .limits import CARD_NAME_LENGTH, PICTURE_BYTES, SHEET_BYTES
from .matching import match_rows
from .names import card_id, card_name
from .photos import card_picture
from .sheet import Row, read_sheet


def read_deck(source: Path) -> tuple[Deck, list[str]]:
    """The deck and notes on how it was read, or a DeckError with all of its faults."""
    findings = Findings()
    stack = _Stack(findings)
    try:
        with files_of(source, findings) as files:
            layout = lay_out(source, files, findings)
            rows = _rows(layout, findings)
            for kind in FOLDERS:
                if kind not in layout.pictures:
                    stack.borrow(kind)
                for file in layout.pictures.get(kind, ()):
                    stack.add(kind, file, rows.get(file.path))
    except DeckError as error:
        findings.faults += error.faults
    if findings.faults:
        raise DeckError(*findings.faults)
    return stack.deck(), findings.notes


def _rows(layout: Layout, findings: Findings) -> dict[PurePosixPath, Row]:
    if not layout.sheet:
        return {}
    try:
        rows = read_sheet(layout.sheet.path, layout.sheet.read(SHEET_BYTES), findings)
    except DeckError as error:
        findings.faults += error.faults
        return {}
    pictures = [file.path for row in layout.pictures.values() for file in row]
    return match_rows(layout.sheet.path, rows, pictures, findings)


class _Stack:
    """The cards read so far."""

    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._cards: dict[str, Card] = {}
        self._pictures: dict[str, bytes] = {}
        self._seen: dict[bytes, PurePosixPath] = {}
        builtin = builtin_deck()
        self._builtin = {builtin.picture(card.id): card for card in builtin.cards.values()}

    def borrow(self, kind: CardKind) -> None:
        for picture, card in self._builtin.items():
            if card.kind == kind:
                self._cards[card.id], self._pictures[card.id] = card, picture

    def add(self, kind: CardKind, file: File, row: Row | None) -> None:
        try:
            card, picture = self._read(kind, file, row)
        except DeckError as error:
            self._findings.faults += error.faults
            return
        self._cards[card.id], self._pictures[card.id] = card, picture
        if (first := self._seen.setdefault(picture, file.path)) != file.path:
            self._findings.note(file.path, f"is the same picture as {first}.")

    def deck(self) -> Deck:
        digest = sha256(CARDS.dump_json(list(self._cards.values())))
        for picture in self._pictures.values():
            digest.update(picture)
        return Deck(digest.hexdigest()[:16], self._cards, self._pictures.__getitem__)

    def _read(self, kind: CardKind, file: File, row: Row | None) -> tuple[Card, bytes]:
        data = file.read(PICTURE_BYTES)
        # An exported picture keeps its quality, and the labels that the sheet has no column for.
        card = known = self._builtin.get(data)
        if card is None:
            picture = card_picture(file.path, data)
            name = tidy_name(card_name(file.path.stem), CARD_NAME_LENGTH)
            card, data = Card("", kind, name, colours=picture.colours), picture.data
        elif file.path.stem != card.id:
            card = replace(card, name=tidy_name(card_name(file.path.stem), CARD_NAME_LENGTH))
        if row:
            card = replace(
                card, name=row.name or card.name, description=row.description, things=row.tags
            )
        if card == known and card.kind == kind and card.id not in self._cards:
            return card, data
        own = card_id(kind, file.path.stem, self._cards)
        return replace(card, id=own, kind=kind, builtin=False), data
