"""Triggers keep a ledger that the service knows nothing of, and that commits when it does."""

from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import Connection, text

# What is noted, after which change, and the columns of its subject and its body.
_NOTED = (
    ("received", "INSERT ON journal", "key", "body"),
    ("applied", "UPDATE OF pending ON journal", "key", "fault"),
    ("move", "INSERT ON history", "game_id", "move"),
)
_COLUMNS = "what text, subject text, body text, began float8, at float8"
_SQLITE_NOW = "(julianday('now') - 2440587.5) * 86400 + 0.001"  # It rounds down to a millisecond.


class Note(NamedTuple):
    subject: str
    body: str
    began: float  # its transaction, where the database tells
    at: float


Ledger = dict[str, list[Note]]


def start(db: Connection) -> None:
    for statement in _for_sqlite() if db.dialect.name == "sqlite" else _for_postgres():
        db.exec_driver_sql(statement)


def read(db: Connection) -> Ledger:
    ledger: Ledger = defaultdict(list)
    for _, what, *note in db.execute(text("SELECT * FROM ledger ORDER BY id")):
        ledger[what].append(Note(*note))
    return ledger


def _for_sqlite() -> list[str]:
    return [f"CREATE TABLE ledger (id integer PRIMARY KEY, {_COLUMNS})"] + [
        f"""CREATE TRIGGER note_{what} AFTER {change} BEGIN
            INSERT INTO ledger
            VALUES (NULL, '{what}', NEW.{subject}, NEW.{body}, {_SQLITE_NOW}, {_SQLITE_NOW});
        END"""
        for what, change, subject, body in _NOTED
    ]


def _for_postgres() -> list[str]:
    return [f"CREATE TABLE ledger (id bigserial, {_COLUMNS})"] + [
        f"""CREATE FUNCTION note_{what}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            INSERT INTO ledger VALUES (DEFAULT, '{what}', NEW.{subject}, NEW.{body},
                extract(epoch FROM now()), extract(epoch FROM clock_timestamp()));
            RETURN NULL;
        END $$;
        CREATE TRIGGER note_{what} AFTER {change} FOR EACH ROW EXECUTE FUNCTION note_{what}()"""
        for what, change, subject, body in _NOTED
    ]
