"""The browser's rooms."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "web_chats",
        sa.Column("place_id", Id, nullable=False, autoincrement=False),
        sa.Column("owner_id", Id, nullable=True),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("active_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("place_id", name=op.f("pk_web_chats")),
        sa.ForeignKeyConstraint(["place_id"], ["places.id"], name=op.f("fk_web_chats_place_id")),
        _goes_with("web_chats", "owner_id", "people.id"),
    )
    op.create_index(op.f("ix_web_chats_owner_id"), "web_chats", ["owner_id"])
    op.create_table(
        "web_members",
        sa.Column("place_id", Id, nullable=False),
        sa.Column("person_id", Id, nullable=False),
        sa.Column("opener", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("place_id", "person_id", name=op.f("pk_web_members")),
        _goes_with("web_members", "place_id", "web_chats.place_id"),
        _goes_with("web_members", "person_id", "people.id"),
    )
    op.create_index(op.f("ix_web_members_person_id"), "web_members", ["person_id"])
    op.create_table(
        "web_messages",
        sa.Column("id", Id, nullable=False),
        sa.Column("place_id", Id, nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=True),
        sa.Column("author_id", Id, nullable=True),
        sa.Column("body", sa.Text(), nullable=False),
        sa.Column("sent_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_web_messages")),
        _goes_with("web_messages", "place_id", "web_chats.place_id"),
        _goes_with("web_messages", "author_id", "people.id"),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_web_messages_author_id"), "web_messages", ["author_id"])
    op.create_index(
        op.f("ix_web_messages_place_id_revision"), "web_messages", ["place_id", "revision"]
    )
    op.create_table(
        "web_secrets",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("name", name=op.f("pk_web_secrets")),
    )


def _goes_with(table: str, column: str, target: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_{table}_{column}")
    return sa.ForeignKeyConstraint([column], [target], name=name, ondelete="CASCADE")
