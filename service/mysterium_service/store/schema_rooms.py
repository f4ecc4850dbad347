"""What the browser keeps, since it has no platform to do so: rooms and their messages."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text

from .schema import Id, metadata

# A room, or one person's private chat. Its row is locked while a message is written.
web_chats = Table(
    "web_chats",
    metadata,
    Column("place_id", Id, ForeignKey("places.id"), primary_key=True, autoincrement=False),
    Column("owner_id", Id, ForeignKey("people.id", ondelete="CASCADE"), index=True),
    Column("revision", Integer, nullable=False),  # rises with every post and edit
    Column("active_at", Double, nullable=False),
)

web_members = Table(
    "web_members",
    metadata,
    Column("place_id", Id, ForeignKey("web_chats.place_id", ondelete="CASCADE"), primary_key=True),
    Column("person_id", Id, ForeignKey("people.id", ondelete="CASCADE"), primary_key=True),
    Column("opener", Boolean, nullable=False),
    Index(None, "person_id"),
)

# Those whose page has connected to a room, or to their own solo game.
web_readers = Table(
    "web_readers",
    metadata,
    Column("place_id", Id, ForeignKey("web_chats.place_id", ondelete="CASCADE"), primary_key=True),
    Column("person_id", Id, ForeignKey("people.id", ondelete="CASCADE"), primary_key=True),
    Column("as_text", Boolean, nullable=False),  # even once
    Index(None, "person_id"),
)

web_messages = Table(
    "web_messages",
    metadata,
    Column("id", Id, primary_key=True),
    Column("place_id", Id, ForeignKey("web_chats.place_id", ondelete="CASCADE"), nullable=False),
    Column("revision", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("key", Text),  # tells a message that is sent twice
    Column("author_id", Id, ForeignKey("people.id", ondelete="CASCADE"), index=True),
    Column("body", Text, nullable=False),
    Column("sent_at", Double, nullable=False),
    Index(None, "place_id", "revision"),
    sqlite_autoincrement=True,
)

web_secrets = Table(
    "web_secrets",
    metadata,
    Column("name", Text, primary_key=True),
    Column("secret", Text, nullable=False),
)
