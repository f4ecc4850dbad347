"""Who reads a room or a solo game as text."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    owners = {"place_id": "web_chats.place_id", "person_id": "people.id"}
    op.create_table(
        "web_readers",
        *(sa.Column(column, Id, nullable=False) for column in owners),
        sa.Column("as_text", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint(*owners, name=op.f("pk_web_readers")),
        *(
            sa.ForeignKeyConstraint(
                [column], [owner], name=op.f(f"fk_web_readers_{column}"), ondelete="CASCADE"
            )
            for column, owner in owners.items()
        ),
    )
    op.create_index(op.f("ix_web_readers_person_id"), "web_readers", ["person_id"])
    # Anyone who has played so far may have done so as text.
    op.execute(
        "INSERT INTO web_readers (place_id, person_id, as_text)"
        " SELECT place_id, person_id, true FROM ("
        "  SELECT place_id, person_id FROM web_members"
        "  UNION SELECT place_id, owner_id FROM web_chats WHERE owner_id IS NOT NULL"
        " ) AS so_far WHERE place_id IN (SELECT place_id FROM games)"
    )
