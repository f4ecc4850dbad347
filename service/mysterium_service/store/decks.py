"""Decks by id and by name. A name moves on to each new version; the old ones stay for games."""

from functools import lru_cache, partial

from sqlalchemy import Connection, insert, select, update

from ..deck.cards import BUILTIN, CARDS, Deck, builtin_deck
from .database import Database
from .games import NewerFormatError
from .schema import deck_pictures, decks

FORMAT = 1
CACHED = 32  # versions whose words are kept in memory; pictures are read when asked for


class UnknownDeckError(LookupError):
    """No deck was ever installed under this id."""


class Decks:
    """Safe to use from any thread, and inside a write: it reads on connections of its own."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._cached = lru_cache(CACHED)(self._load)

    def get(self, deck_id: str) -> Deck:
        return builtin_deck() if deck_id == BUILTIN else self._cached(deck_id)

    def _load(self, deck_id: str) -> Deck:
        with self._database.read() as db:
            row = db.execute(select(decks).where(decks.c.id == deck_id)).first()
        if row is None:
            raise UnknownDeckError(deck_id)
        if row.format > FORMAT:
            raise NewerFormatError(row.format)
        cards = {card.id: card for card in CARDS.validate_json(row.cards)}
        return Deck(deck_id, cards, partial(self._picture, deck_id))

    def _picture(self, deck_id: str, card_id: str) -> bytes:
        query = select(deck_pictures.c.picture).filter_by(deck_id=deck_id, card_id=card_id)
        with self._database.read() as db:
            picture: bytes = db.execute(query).scalar_one()
        return picture


def names(db: Connection) -> dict[str, str]:
    """The id of each deck that a chat can pick, by name."""
    rows = db.execute(select(decks.c.name, decks.c.id).where(decks.c.name.is_not(None)))
    return {BUILTIN: BUILTIN} | dict(sorted((row.name, row.id) for row in rows))


def install(db: Connection, name: str, deck: Deck) -> str:
    """Make `deck` the one that `name` stands for, and return the id that games know it by."""
    deck_id = f"{name}-{deck.id}"  # a row has one name, and two names may share their cards
    db.execute(update(decks).where(decks.c.name == name).values(name=None))
    if not db.execute(update(decks).where(decks.c.id == deck_id).values(name=name)).rowcount:
        cards = CARDS.dump_json(list(deck.cards.values())).decode()
        db.execute(insert(decks).values(id=deck_id, name=name, format=FORMAT, cards=cards))
        # Borrowed pictures are copied too, so that a release which redraws them changes nothing.
        pictures = [
            {"deck_id": deck_id, "card_id": card, "picture": deck.picture(card)}
            for card in deck.cards
        ]
        db.execute(insert(deck_pictures), pictures)
    return deck_id
