"""The versions of decks, and their pictures. Whoever changes them holds `decks.lock`."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import Connection, exists, func, select

from ..deck.cards import CARDS, Card
from . import outbox
from .database import upsert
from .games import NewerFormatError
from .schema import games
from .schema_decks import card_pictures, deck_cards, deck_names, deck_versions

FORMAT = 1

_PICTURE = select(card_pictures.c.picture).join(deck_cards)


class UnknownDeckError(LookupError):
    """No deck has this id: there never was one, or nothing needed it any longer."""


class Pictured(NamedTuple):
    card: Card
    picture: str  # by id


def cards(db: Connection, version: str) -> list[Card]:
    """Those that were brought, named or not."""
    row = db.execute(select(deck_versions).filter_by(id=version)).first()
    if row is None:
        raise UnknownDeckError(version)
    if row.format > FORMAT:
        raise NewerFormatError(row.format)
    return CARDS.validate_json(row.cards)


def pictured(db: Connection, version: str) -> list[Pictured]:
    query = select(*deck_cards.c["card_id", "picture_id"]).filter_by(version_id=version)
    pictures = {row.card_id: row.picture_id for row in db.execute(query)}
    return [Pictured(card, pictures[card.id]) for card in cards(db, version)]


def picture(db: Connection, version: str, card: str) -> bytes:
    found: bytes | None = db.scalar(_PICTURE.filter_by(version_id=version, card_id=card))
    if found is None:
        raise UnknownDeckError(version)
    return found


def picture_in_use(db: Connection, owner: str, picture: str) -> bytes | None:
    """Only if one of that owner's decks has it now."""
    theirs = select(deck_names.c.version_id).filter_by(owner=owner)
    query = _PICTURE.where(card_pictures.c.id == picture, deck_cards.c.version_id.in_(theirs))
    found: bytes | None = db.scalar(query.limit(1))
    return found


def add_picture(db: Connection, owner: str, picture: bytes) -> str:
    """Returns its id. Two owners share nothing, so neither can tell what the other has."""
    digest = sha256(owner.encode() + b"\0" + picture).hexdigest()[:32]
    row = {"id": digest, "owner": owner, "size": len(picture), "picture": picture}
    db.execute(upsert(db, card_pictures).on_conflict_do_nothing(), row)
    return digest


def add(db: Connection, brought: Sequence[Pictured]) -> str:
    """Returns its id, which the same cards always get."""
    words = CARDS.dump_json([each.card for each in brought]).decode()
    content = words + "".join(each.picture for each in brought)
    version = sha256(content.encode()).hexdigest()[:24]
    if db.scalar(select(deck_versions.c.id).filter_by(id=version)) is None:
        db.execute(deck_versions.insert().values(id=version, format=FORMAT, cards=words))
        if rows := [{"card_id": card.id, "picture_id": picture} for card, picture in brought]:
            db.execute(deck_cards.insert().values(version_id=version), rows)
    return version


def unneeded(db: Connection, most: int, only: str | None = None) -> list[str]:
    """By any name, kept game, or message that is still to be sent."""
    version = deck_versions.c.id
    query = select(version).where(
        ~exists().where(deck_names.c.version_id == version),
        ~exists().where(games.c.deck_id == version),
        ~outbox.mentions(version),
    )
    return list(db.scalars((query.where(version == only) if only else query).limit(most)))


def delete(db: Connection, version: str) -> None:
    """With the pictures that no other version has."""
    its = db.scalars(select(deck_cards.c.picture_id).filter_by(version_id=version)).all()
    db.execute(deck_versions.delete().filter_by(id=version))
    shared = exists().where(deck_cards.c.picture_id == card_pictures.c.id)
    db.execute(card_pictures.delete().where(card_pictures.c.id.in_(its), ~shared))


def bytes_of(db: Connection, owner: str | None = None) -> int:
    """Of one owner's pictures, or of all the groups' together."""
    whose = card_pictures.c.owner > "" if owner is None else card_pictures.c.owner == owner
    return int(db.scalar(select(func.sum(card_pictures.c.size)).where(whose)) or 0)
