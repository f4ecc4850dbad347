"""Every table. Times are seconds since 1970; bodies and states are JSON text."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnClause,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    literal_column,
    text,
)

metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_N_name)s",
        "pk": "pk_%(table_name)s",
    }
)

Id = BigInteger().with_variant(Integer, "sqlite")


def _required(name: str, sort: Any, *arguments: Any, **options: Any) -> Column[Any]:
    return Column(name, sort, *arguments, nullable=False, **options)


def _numbered(name: str, *columns: Any) -> Table:
    """A table whose ids only ever rise, even after the newest row is deleted."""
    key = Column("id", Id, primary_key=True)
    return Table(name, metadata, key, *columns, sqlite_autoincrement=True)


def _partial(name: str, column: str, where: str, unique: bool = False) -> Index:
    return Index(
        name, column, unique=unique, sqlite_where=text(where), postgresql_where=text(where)
    )


# A place is a stream: its row is the lock under which its commands are applied.
places = _numbered(
    "places",
    _required("account", Text),  # one bot on one platform: "telegram", "slack:T012", "web"
    _required("address", Text),  # the adapter's own name for it
    _required("private", Boolean),
    _required("title", Text),
    _required("options", Text),
    _required("credited", Id, server_default="0"),  # the last outage whose time it has had back
    UniqueConstraint("account", "address"),
)

people = _numbered(
    "people",
    _required("account", Text),
    _required("handle", Text),  # the platform's id
    _required("name", Text),
    Column("username", Text),
    Column("locale", Text),
    Column("zone", Text),
    _required("place_id", Id, ForeignKey("places.id"), index=True),
    _required("reachable", Boolean),
    _required("preferences", Text),
    UniqueConstraint("account", "handle"),
)

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    _required("place_id", Id, ForeignKey("places.id")),
    _required("phase", Text),
    _required("hour", Integer),
    _required("opened_at", Double),
    Column("closed_at", Double, index=True),
    _required("format", Integer),
    _required("state", Text),
    _required("panels", Text),  # a digest of each standing panel, by key
    Column("deck_id", Text, index=True),  # the version that it keeps; None for the built-in deck
    _required("saves", Integer, server_default="0"),  # rises with each write
    Index(None, "place_id", "opened_at"),
    _partial("one_open_game_a_place", "place_id", "closed_at IS NULL", unique=True),
)

events = Table(
    "events",
    metadata,
    Column("id", Text, primary_key=True),
    _required("place_id", Id, ForeignKey("places.id"), index=True),
    Column("closed_at", Double),
    _required("format", Integer),
    _required("state", Text),
    _partial("one_open_event_a_place", "place_id", "closed_at IS NULL", unique=True),
)

# A row is deleted when its series stops.
series = Table(
    "series",
    metadata,
    Column("id", Text, primary_key=True),
    _required("place_id", Id, ForeignKey("places.id"), unique=True),
    _required("format", Integer),
    _required("state", Text),
)

players = Table(
    "players",
    metadata,
    Column("game_id", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("person_id", Id, ForeignKey("people.id", ondelete="CASCADE"), primary_key=True),
    _required("ghost", Boolean),
    Column("closed_at", Double),  # the game's, so that open seats are found among many
    Index(None, "person_id", "closed_at"),
)

expecting = Table(
    "expecting",
    metadata,
    Column("place_id", Id, ForeignKey("places.id", ondelete="CASCADE"), primary_key=True),
    Column("person_id", Id, ForeignKey("people.id", ondelete="CASCADE"), primary_key=True),
    Index(None, "person_id"),
)

history = _numbered(
    "history",
    _required("game_id", Text, ForeignKey("games.id", ondelete="CASCADE"), index=True),
    _required("move", Text),
    _required("body", Text),
)

results = _numbered(
    "results",
    _required("game_id", Text),  # no key: results outlive a pruned game
    _required("place_id", Id, ForeignKey("places.id"), index=True),
    Column("person_id", Id, ForeignKey("people.id", ondelete="CASCADE"), index=True),
    _required("ghost", Boolean),
    _required("won", Boolean),
    _required("first_guesses", Integer),
    _required("first_right", Integer),
)

journal = _numbered(
    "journal",
    _required("key", Text, unique=True),  # the platform's id for it
    _required("place_id", Id, ForeignKey("places.id")),
    Column("person_id", Id),
    Column("body", Text),  # cleared once applied; a row with a body and no flag was set aside
    _required("pending", Boolean),
    _required("received_at", Double, index=True),
    _required("queued_at", Double),
    _required("strikes", Integer),
    Column("fault", Text),
    _partial("pending_commands", "place_id", "pending"),
    _partial("commands_set_aside", "id", "fault IS NOT NULL"),
)

# Worded as in its index. SQLAlchemy would write `pending = 1`, for which SQLite reads every row.
IS_PENDING: ColumnClause[Any] = literal_column("journal.pending")

deadlines = Table(
    "deadlines",
    metadata,
    Column("subject", Text, primary_key=True),  # a game, a team event or a series
    _required("place_id", Id, ForeignKey("places.id")),
    _required("purpose", Text),
    _required("due", Double, index=True),
    _required("claimed_until", Double),
)

outbox = _numbered(
    "outbox",
    _required("place_id", Id, ForeignKey("places.id")),
    Column("key", Text),  # None once retired: it will not change again
    _required("body", Text),
    _required("version", Integer),
    _required("delivered", Integer),
    Column("ref", Text),  # the platform's id for the message
    _required("wanted_at", Double),
    UniqueConstraint("place_id", "key"),
    _partial("undelivered_panels", "place_id", "version > delivered"),
)

replies = _numbered(
    "replies",
    _required("account", Text),
    _required("body", Text),
    _required("expires_at", Double),
)

# One row for each account, and one for the workers.
leases = Table(
    "leases",
    metadata,
    Column("account", Text, primary_key=True),
    _required("owner", Text),
    _required("until", Double),
    Column("beat_at", Double),
)

# A gap between an account's heartbeats. If it ends before it began, the clock was set back.
outages = _numbered(
    "outages",
    _required("account", Text),
    _required("began_at", Double),
    _required("ended_at", Double),
    Index(None, "account", "id"),
)
