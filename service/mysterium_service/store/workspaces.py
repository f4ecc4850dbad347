"""The Slack workspaces that have installed the app. Their tokens come here already encrypted."""

from sqlalchemy import Connection, select

from . import decks, places, schema
from .database import upsert
from .schema_slack import workspaces


def put(db: Connection, team: str, token: str, now: float) -> None:
    facts = {"token": token, "installed_at": now}
    statement = upsert(db, workspaces).values(id=team, **facts)
    db.execute(statement.on_conflict_do_update(index_elements=["id"], set_=facts))


def tokens(db: Connection) -> dict[str, str]:
    return {row.id: row.token for row in db.execute(select(workspaces))}


def discard(db: Connection, team: str, token: str) -> None:
    db.execute(workspaces.delete().where(workspaces.c.id == team, workspaces.c.token == token))


def remove(db: Connection, team: str, installed_before: float) -> bool:
    """Says whether the workspace is now without the app."""
    theirs = workspaces.c.id == team
    db.execute(workspaces.delete().where(theirs, workspaces.c.installed_at < installed_before))
    return db.execute(select(workspaces.c.id).where(theirs)).first() is None


def erase(db: Connection, account: str) -> None:
    """Delete an account's people, games and decks."""
    theirs = select(schema.places.c.id).where(schema.places.c.account == account)
    # Streams first, as in a worker, or the two could deadlock.
    locked = db.scalars(theirs.order_by(schema.places.c.id).with_for_update(key_share=True)).all()
    for table in (
        schema.journal,
        schema.deadlines,
        schema.outbox,
        schema.results,
        schema.events,
        schema.series,
        schema.games,
    ):
        db.execute(table.delete().where(table.c.place_id.in_(theirs)))
    for table in (schema.people, schema.replies):
        db.execute(table.delete().where(table.c.account == account))
    decks.remove_all(db, account)
    for place in locked:
        places.retire(db, place)
