"""Copies everything from one database to another, of either kind."""

from sqlalchemy import Connection, Table, select, text

from .database import Database
from .schema import leases, metadata

_ROWS = 200  # at a time; a row may hold a picture


class NotEmptyError(Exception):
    """The target has data of its own."""


def copy_all(source: Database, target: Database) -> None:
    """Both must be migrated. The source may be in use: it is read as of one moment."""
    with source.read() as reading, target.write() as writing:
        if source.is_sqlite:
            reading.exec_driver_sql("BEGIN")
        else:
            reading.execution_options(isolation_level="REPEATABLE READ")
            # It holds nobody up, and may wait long for the target's disk.
            reading.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        writing.execute(leases.delete())
        for table in metadata.sorted_tables:
            if writing.execute(select(table).limit(1)).first():
                raise NotEmptyError(table.name)
        for table in metadata.sorted_tables:
            rows = reading.execute(select(table).execution_options(yield_per=_ROWS)).mappings()
            for batch in rows.partitions():
                writing.execute(table.insert(), [dict(row) for row in batch])
            if table.dialect_options["sqlite"]["autoincrement"]:
                _set_counter(writing, table, _counter(reading, table))


def _counter(db: Connection, table: Table) -> int:
    """The last id ever given. A forgotten person's must not be given again."""
    if db.dialect.name == "sqlite":
        query = text("SELECT seq FROM sqlite_sequence WHERE name = :name")
    else:
        query = text("SELECT pg_sequence_last_value(pg_get_serial_sequence(:name, 'id')::regclass)")
    return db.scalar(query, {"name": table.name}) or 0


def _set_counter(db: Connection, table: Table, last: int) -> None:
    values = {"name": table.name, "last": last}
    if db.dialect.name == "sqlite":
        db.execute(text("DELETE FROM sqlite_sequence WHERE name = :name"), values)
        db.execute(text("INSERT INTO sqlite_sequence VALUES (:name, :last)"), values)
    elif last:
        db.execute(text("SELECT setval(pg_get_serial_sequence(:name, 'id'), :last)"), values)
