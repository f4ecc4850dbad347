"""Reading a group's own deck from a folder or a zip."""

from collections import Counter
from dataclasses import replace
from hashlib import sha256
from pathlib import Path, PurePosixPath

from ..words import fold, tidy_name
from .cards import CARDS, Card, CardKind, Deck, builtin_deck
from .encodings import Decoder
from .faults import DeckError, Findings
from .files import File, files_of
from .filling import filled
from .kinds import FOLDERS
from .layout import SHEET, lay_out
from .limits import CARD_NAME_LENGTH, FEWEST, PICTURE_BYTES
from .matching import rows_for
from .names import card_id, card_name, given_name
from .photos import card_picture
from .sheet import Row


def read_deck(source: Path, code_page: str | None = None) -> tuple[Deck, list[str]]:
    """The deck and notes on how it was read, or a DeckError with all of its faults."""
    findings, decoder = Findings(), Decoder(code_page)
    stack = _Stack(findings)
    with findings.gathering(), files_of(source, findings, decoder) as files:
        layout = lay_out(source, files, findings)
        pictures = [file for row in layout.pictures.values() for file in row]
        rows = rows_for(layout.sheet, pictures, findings, decoder)
        for kind in FOLDERS:
            for file in layout.pictures.get(kind, ()):
                with findings.gathering():
                    stack.add(kind, file, rows.get(file.path))
    if findings.faults:
        raise DeckError(*findings.faults)
    deck = stack.deck()
    stack.review(deck)
    return deck, list(findings.notes)


class _Stack:
    """The cards read so far."""

    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._cards: dict[str, Card] = {}
        self._pictures: dict[str, bytes] = {}
        self._paths: dict[str, PurePosixPath] = {}
        self._seen: dict[bytes, PurePosixPath] = {}
        self._unnamed: list[PurePosixPath] = []
        builtin = builtin_deck()
        self._builtin = {builtin.picture(card.id): card for card in builtin.cards.values()}

    def add(self, kind: CardKind, file: File, row: Row | None) -> None:
        card, picture = self._read(kind, file, row)
        self._cards[card.id], self._pictures[card.id] = card, picture
        self._paths[card.id] = file.path
        if (first := self._seen.setdefault(picture, file.path)) != file.path:
            self._findings.note(file.path, f"is the same picture as {first}.")
        if not (row and row.name) and not given_name(file.path.stem):
            self._unnamed.append(file.path)

    def deck(self) -> Deck:
        deck = filled("", self._cards.values(), self._pictures.__getitem__)
        digest = sha256(CARDS.dump_json(list(deck.cards.values())))
        for card in deck.cards:
            digest.update(deck.picture(card))
        return replace(deck, id=digest.hexdigest()[:16])

    def review(self, deck: Deck) -> None:
        """Note what will play, but perhaps not as its owner hoped."""
        note = self._findings.note
        for kind, count in Counter(card.kind for card in self._cards.values()).items():
            if count < FEWEST[kind]:
                note(
                    FOLDERS[kind],
                    f"{count} of {FEWEST[kind]} cards, so built-in ones fill up, and yours are "
                    f"dealt first. Add {FEWEST[kind] - count} more to play with yours alone.",
                )
        if self._unnamed:
            first, *others = self._unnamed
            note(
                f"{first} and {len(others)} more" if others else first,
                f"players will see a camera's name or a number. Rename the "
                f"{'files' if others else 'file'}, or give names in {SHEET}.",
            )
        borrowed = (card for card in deck.cards.values() if card.id not in self._cards)
        named = {fold(card.name): "a built-in card" for card in borrowed}
        for card, path in self._paths.items():
            name = deck.cards[card].name
            if (other := named.setdefault(fold(name) or name, str(path))) != str(path):
                note(path, f"is named “{name}”, as {other} is. Rename one, to tell them apart.")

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
