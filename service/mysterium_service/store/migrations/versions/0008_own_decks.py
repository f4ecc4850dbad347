"""Decks that belong to a group, and versions that share their pictures and can be deleted."""

from hashlib import sha256

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    _create_tables()
    op.add_column("games", sa.Column("deck_id", sa.Text()))
    op.create_index(op.f("ix_games_deck_id"), "games", ["deck_id"])
    db = op.get_bind()
    op.execute("INSERT INTO deck_versions (id, format, cards) SELECT id, format, cards FROM decks")
    op.execute(
        "INSERT INTO deck_names (owner, key, name, version_id)"
        " SELECT '', name, name, id FROM decks WHERE name IS NOT NULL"
    )
    for version in db.scalars(sa.text("SELECT id FROM decks")).all():
        _move_pictures(db, version)
        db.execute(
            sa.text("UPDATE games SET deck_id = :version WHERE state LIKE :dealt"),
            {"version": version, "dealt": f'%"deck":"{version}"%'},
        )
    op.drop_table("deck_pictures")
    op.drop_table("decks")


def _move_pictures(db: sa.Connection, version: str) -> None:
    old = sa.text("SELECT card_id, picture FROM deck_pictures WHERE deck_id = :version")
    store = sa.text(
        "INSERT INTO card_pictures VALUES (:id, '', :size, :picture) ON CONFLICT DO NOTHING"
    )
    link = sa.text("INSERT INTO deck_cards VALUES (:version, :card, :id)")
    for card, picture in db.execute(old, {"version": version}).all():
        digest = sha256(b"\0" + picture).hexdigest()[:32]
        db.execute(store, {"id": digest, "size": len(picture), "picture": picture})
        db.execute(link, {"version": version, "card": card, "id": digest})


def _create_tables() -> None:
    op.create_table(
        "deck_versions",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("format", sa.Integer(), nullable=False),
        sa.Column("cards", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_deck_versions")),
    )
    op.create_table(
        "deck_names",
        sa.Column("id", Id, nullable=False),
        sa.Column("owner", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("version_id", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_deck_names")),
        sa.UniqueConstraint("owner", "key", name=op.f("uq_deck_names_owner_key")),
        _key("deck_names", "version_id", "deck_versions"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "card_pictures",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("owner", sa.Text(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("picture", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_card_pictures")),
    )
    op.create_table(
        "deck_cards",
        sa.Column("version_id", sa.Text(), nullable=False),
        sa.Column("card_id", sa.Text(), nullable=False),
        sa.Column("picture_id", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("version_id", "card_id", name=op.f("pk_deck_cards")),
        _key("deck_cards", "version_id", "deck_versions", "CASCADE"),
        _key("deck_cards", "picture_id", "card_pictures"),
    )
    op.create_table(
        "deck_passes",
        sa.Column("place_id", Id, nullable=False),
        sa.Column("person_id", Id, nullable=False),
        sa.Column("expires_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("place_id", "person_id", name=op.f("pk_deck_passes")),
        _key("deck_passes", "place_id", "places", "CASCADE"),
        _key("deck_passes", "person_id", "people", "CASCADE"),
    )
    for table, *columns in (
        ("deck_names", "version_id"),
        ("card_pictures", "owner", "size"),
        ("deck_cards", "picture_id"),
        ("deck_passes", "person_id"),
    ):
        op.create_index(op.f("_".join(("ix", table, *columns))), table, columns)


def _key(table: str, column: str, to: str, ondelete: str | None = None) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_{table}_{column}")
    return sa.ForeignKeyConstraint([column], [f"{to}.id"], name=name, ondelete=ondelete)
