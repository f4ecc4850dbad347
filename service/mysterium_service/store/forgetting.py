"""Removing a person. Games know them only by our own number, which then means nobody."""

from sqlalchemy import Connection

from ..people.person import Person
from . import outbox, places
from .schema import journal, people


def forget(db: Connection, person: Person) -> None:
    # Their seats, results and talk go with this row.
    db.execute(people.delete().where(people.c.id == person.id))
    theirs = journal.c.person_id == person.id
    about_them = journal.c.fault.is_not(None) & journal.c.body.icontains(
        person.name, autoescape=True
    )
    blank = {"pending": False, "body": None, "person_id": None, "fault": None}
    db.execute(journal.update().where(theirs | about_them).values(blank))
    outbox.clear(db, person.place)
    places.retire(db, person.place)
