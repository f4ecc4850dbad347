"""People who have asked to be told of a chat's next game."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    owners = {"place_id": "places.id", "person_id": "people.id"}
    op.create_table(
        "expecting",
        *(sa.Column(column, Id, nullable=False) for column in owners),
        sa.PrimaryKeyConstraint(*owners, name=op.f("pk_expecting")),
        *(
            sa.ForeignKeyConstraint(
                [column], [owner], name=op.f(f"fk_expecting_{column}"), ondelete="CASCADE"
            )
            for column, owner in owners.items()
        ),
    )
    op.create_index(op.f("ix_expecting_person_id"), "expecting", ["person_id"])
