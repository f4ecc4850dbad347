"""The Slack adapter's tables."""

from sqlalchemy import Column, Double, Table, Text

from .schema import metadata

workspaces = Table(
    "workspaces",
    metadata,
    Column("id", Text, primary_key=True),  # Slack's id for the team
    Column("token", Text, nullable=False),  # encrypted by the adapter
    Column("installed_at", Double, nullable=False),
)
