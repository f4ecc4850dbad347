"""A count of each game's changes, by which boards make up for a lost hint."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("games", sa.Column("saves", sa.Integer(), nullable=False, server_default="0"))
