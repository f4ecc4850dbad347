"""Removing a person. Games know them only by our own number, which then means nobody."""

import json

from sqlalchemy import Connection

from ..people.person import Person
from ..words import fold
from . import journal as commands
from . import outbox, places
from .schema import journal, people


def forget(db: Connection, person: Person) -> None:
    # Their seats, results and talk go with this row.
    db.execute(people.delete().where(people.c.id == person.id))
    theirs = journal.c.person_id == person.id
    about_them = journal.c.id.in_(_naming(db, person))
    blank = {"pending": False, "body": None, "person_id": None, "fault": None}
    db.execute(journal.update().where(theirs | about_them).values(blank))
    outbox.clear(db, person.place)
    places.retire(db, person.place)


def _naming(db: Connection, person: Person) -> list[int]:
    """Other people's commands that were set aside with this person's name among their words."""
    names = [f" {fold(name)} " for name in (person.name, person.username) if name and fold(name)]
    found = []
    for entry in commands.aside(db):
        words = json.loads(entry.body or "{}").get("command", {}).get("words", ())
        if any(name in f" {fold(' '.join(words))} " for name in names):
            found.append(entry.id)
    return found
