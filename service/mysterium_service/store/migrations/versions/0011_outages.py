"""An outage as one row, and a person's open tables found without reading their past ones."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "outages",
        sa.Column("id", Id, nullable=False),
        sa.Column("account", sa.Text(), nullable=False),
        sa.Column("began_at", sa.Double(), nullable=False),
        sa.Column("ended_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_outages")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_outages_account_id"), "outages", ["account", "id"])
    op.add_column("places", sa.Column("credited", Id, nullable=False, server_default="0"))

    op.add_column("players", sa.Column("closed_at", sa.Double()))
    op.execute("UPDATE players SET closed_at = (SELECT closed_at FROM games WHERE id = game_id)")
    op.drop_index("ix_players_person_id", "players")
    op.create_index(op.f("ix_players_person_id_closed_at"), "players", ["person_id", "closed_at"])
    op.drop_index("ix_games_place_id", "games")
    op.create_index(op.f("ix_games_place_id_opened_at"), "games", ["place_id", "opened_at"])
