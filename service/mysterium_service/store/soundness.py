"""Whether a database is whole, and has room."""

import sqlite3
from pathlib import Path

from sqlalchemy import Connection, exc, func, select

from .schema import metadata


def damage(db: Connection) -> str | None:
    """Reads everything. Worse damage than it can describe raises an error that `is_damage`."""
    if db.dialect.name != "sqlite":
        for table in metadata.sorted_tables:  # PostgreSQL checks each page that it reads.
            if db.dialect.has_table(db, table.name):
                db.execute(select(func.count(table.table_valued())))
        return None
    verdict = str(db.exec_driver_sql("PRAGMA integrity_check(1)").scalar())
    if verdict != "ok":
        return verdict.splitlines()[-1]
    # SQLite misses whole pages, but reads the lost end of the last one as zeros.
    page = db.exec_driver_sql("PRAGMA page_size").scalar_one()
    file = Path(db.exec_driver_sql("PRAGMA database_list").all()[0].file)
    return "its last bytes are missing" if file.stat().st_size % page else None


def is_damage(error: exc.DBAPIError) -> bool:
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, "XX001", "XX002")


def is_full(error: exc.DBAPIError) -> bool:
    return _code(error) in (sqlite3.SQLITE_FULL, "53100")


def _code(error: exc.DBAPIError) -> int | str | None:
    """SQLite's primary result code, or PostgreSQL's SQLSTATE."""
    if isinstance(error.orig, sqlite3.Error):
        return getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
    return getattr(error.orig, "sqlstate", None)
