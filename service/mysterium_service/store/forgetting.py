"""Removing a person. Games know them only by our own number, which then means nobody."""

import json

from sqlalchemy import Connection

from ..people.person import Person
from ..words import fold
from . import decks, outbox, places
from . import journal as commands
from .schema import IS_PENDING, journal, people


def forget(db: Connection, person: Person) -> None:
    # Their seats, results and talk go with this row.
    db.execute(people.delete().where(people.c.id == person.id))
    blank = {"pending": False, "body": None, "person_id": None, "fault": None}
    db.execute(journal.update().where(IS_PENDING, journal.c.person_id == person.id).values(blank))
    if kept := _set_aside(db, person):
        db.execute(journal.update().where(journal.c.id.in_(kept)).values(blank))
    outbox.clear(db, person.place)
    if not (home := places.get(db, person.place)).in_workspace:
        decks.remove_all(db, home.group)
    places.retire(db, person.place)


def _set_aside(db: Connection, person: Person) -> list[int]:
    """Commands set aside that are this person's, or have their name among their words."""
    names = [f" {fold(name)} " for name in (person.name, person.username) if name and fold(name)]
    found = []
    for entry in commands.aside(db):
        words = json.loads(entry.body or "{}").get("command", {}).get("words", ())
        typed = f" {fold(' '.join(words))} "
        if entry.person_id == person.id or any(name in typed for name in names):
            found.append(entry.id)
    return found
