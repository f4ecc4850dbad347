"""Writing a deck as a folder to start from."""

from pathlib import Path

from .cards import Deck
from .faults import DeckError
from .kinds import FOLDERS
from .layout import SHEET
from .sheet import write_sheet


def export_deck(deck: Deck, folder: Path) -> None:
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise DeckError(f"{folder}: is already in use. Name a new or empty folder.")
        written = {}
        for card in deck.cards.values():
            picture = deck.picture(card.id)
            suffix = "webp" if picture.startswith(b"RIFF") else "jpg"
            file = f"{FOLDERS[card.kind]}/{card.id}.{suffix}"
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_bytes(picture)
            written[file] = card
        (folder / SHEET).write_bytes(write_sheet(written))
    except OSError as error:
        raise DeckError(
            f"{folder}: cannot be written ({error.strerror}). Name another folder."
        ) from None
