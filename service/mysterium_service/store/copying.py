"""Copies everything from one database to another, of either kind."""

from sqlalchemy import Connection, Table, func, select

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
        writing.execute(leases.delete())
        for table in metadata.sorted_tables:
            if writing.execute(select(table).limit(1)).first():
                raise NotEmptyError(table.name)
        for table in metadata.sorted_tables:
            rows = reading.execute(select(table).execution_options(yield_per=_ROWS)).mappings()
            for batch in rows.partitions():
                writing.execute(table.insert(), [dict(row) for row in batch])
            if not target.is_sqlite:
                _number_on(writing, table)


def _number_on(db: Connection, table: Table) -> None:
    """PostgreSQL's counters do not notice rows that bring their own ids."""
    if (column := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(table.name, column.name)
        db.execute(select(func.setval(sequence, func.coalesce(func.max(column), 0) + 1, False)))
