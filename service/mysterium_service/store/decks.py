"""Decks by id and by name."""

from sqlalchemy import Connection

from ..deck.cards import BUILTIN, Deck, builtin_deck
from .database import Database


class Decks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, deck_id: str) -> Deck:
        return builtin_deck()


def names(db: Connection) -> dict[str, str]:
    """The id of each deck that a chat can pick, by name."""
    return {BUILTIN: BUILTIN}
