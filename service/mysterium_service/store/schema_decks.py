"""Decks. An owner is a `Place.group`, or "" for the whole server."""

from sqlalchemy import (
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    UniqueConstraint,
)

from .schema import Id, metadata

# Never changed, and kept while a name or a game needs it.
deck_versions = Table(
    "deck_versions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("format", Integer, nullable=False),
    Column("cards", Text, nullable=False),
)

deck_names = Table(
    "deck_names",
    metadata,
    Column("id", Id, primary_key=True),
    Column("owner", Text, nullable=False),
    Column("key", Text, nullable=False),  # the name as a button carries it
    Column("name", Text, nullable=False),
    Column("version_id", Text, ForeignKey("deck_versions.id"), nullable=False, index=True),
    UniqueConstraint("owner", "key"),
    sqlite_autoincrement=True,
)

# An owner's versions share these, so a change of words stores no picture again.
card_pictures = Table(
    "card_pictures",
    metadata,
    Column("id", Text, primary_key=True),
    Column("owner", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("picture", LargeBinary, nullable=False),
    Index(None, "owner", "size"),
)

deck_cards = Table(
    "deck_cards",
    metadata,
    Column(
        "version_id", Text, ForeignKey("deck_versions.id", ondelete="CASCADE"), primary_key=True
    ),
    Column("card_id", Text, primary_key=True),
    Column("picture_id", Text, ForeignKey("card_pictures.id"), nullable=False, index=True),
)

# Who may open a chat's deck page, having asked for it there as its host or an admin.
deck_passes = Table(
    "deck_passes",
    metadata,
    Column("place_id", Id, ForeignKey("places.id", ondelete="CASCADE"), primary_key=True),
    Column("person_id", Id, ForeignKey("people.id", ondelete="CASCADE"), primary_key=True),
    Column("expires_at", Double, nullable=False),
    Index(None, "person_id"),
)
