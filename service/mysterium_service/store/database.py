"""Connections and transactions, on SQLite and PostgreSQL."""

import re
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any
from urllib.parse import quote

from sqlalchemy import Connection, Table, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.pool import ConnectionPoolEntry

# The database is away, busy, full or read-only, so the same work may succeed later.
TRANSIENT = (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError)

_GLANCE = 3  # milliseconds that SQLite waits for its write lock, before it is asked again

_LONGEST_IDLE = 10  # seconds in a transaction, after which PostgreSQL frees a hung process's locks


class Database:
    def __init__(self, url: str, timeout: float = 20) -> None:
        """`timeout` bounds every wait for a connection or a lock, in seconds."""
        address = make_url(url)
        self._writer: AbstractContextManager[object] = nullcontext()
        self._limits = (
            f"lock_timeout = '{timeout:.0f}s'",
            f"idle_in_transaction_session_timeout = '{_LONGEST_IDLE}s'",
        )
        self._timeout = timeout
        self._direct = False  # to PostgreSQL, so that the limits hold outside a transaction too
        self.is_sqlite = address.get_backend_name() == "sqlite"
        if self.is_sqlite:
            arguments: dict[str, Any] = {"timeout": timeout, "isolation_level": None}
            # SQLite's own wait for a lock sleeps and polls; threads hand over faster.
            self._writer = threading.Lock()
        else:
            address = address.set(drivername="postgresql+psycopg")
            arguments = {"connect_timeout": max(2, round(timeout / 4))}
        self.engine = create_engine(
            address, connect_args=arguments, max_overflow=20, hide_parameters=True
        )
        if self.is_sqlite:
            event.listen(self.engine, "connect", _prepare_sqlite)
            self._bare = self.engine
        else:
            event.listen(self.engine, "connect", self._prepare_postgres, insert=True)
            # A read would end in a rollback, at which psycopg forgets its prepared statements.
            self._bare = self.engine.execution_options(isolation_level="AUTOCOMMIT")

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that commits unless its block raises."""
        with self._writer, self.engine.begin() as connection:
            if self.is_sqlite:
                # SQLite ignores FOR UPDATE, so take the write lock before reading.
                _begin_immediate(connection, self._timeout)
            elif connection.info["pooled"]:
                connection.exec_driver_sql(";".join(f"SET LOCAL {each}" for each in self._limits))
            yield connection

    def jot(self) -> AbstractContextManager[Connection]:
        """For a write of one statement, which on PostgreSQL takes one round trip, not three."""
        return self._bare.begin() if self._direct else self.write()

    def read(self) -> Connection:
        """A connection for a `with` block that changes nothing."""
        return self._bare.connect()

    def close(self) -> None:
        self.engine.dispose()

    def _prepare_postgres(self, connection: Any, entry: ConnectionPoolEntry) -> None:
        """Behind a pooler such as PgBouncer, nothing may outlast its transaction."""
        # A pooler makes up the process id that it announces.
        (pid,) = connection.execute("SELECT pg_backend_pid()").fetchone()
        entry.info["pooled"] = pid != connection.info.backend_pid
        self._direct = not entry.info["pooled"]
        if entry.info["pooled"]:
            connection.prepare_threshold = None
        else:
            connection.execute(";".join(f"SET {each}" for each in self._limits))
        connection.commit()


@contextmanager
def savepoint(db: Connection) -> Iterator[None]:
    """Undoes its block if that raises. For SQLite, and far cheaper than `begin_nested`."""
    driver: Any = db.connection.driver_connection
    driver.execute("SAVEPOINT work")
    try:
        yield
    except Exception:
        if driver.in_transaction:
            driver.execute("ROLLBACK TO work")
        raise


def sqlite_url(file: Path) -> str:
    return "sqlite:///" + re.sub("[%?#]", lambda mark: quote(mark[0]), str(file))


def upsert(db: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can take an ON CONFLICT clause."""
    return sqlite.insert(table) if db.dialect.name == "sqlite" else postgresql.insert(table)


def _begin_immediate(db: Connection, timeout: float) -> None:
    """SQLite's own wait looks ever more seldom, and would miss each gap in a worker's backlog."""
    driver: Any = db.connection.driver_connection
    give_up = time.monotonic() + timeout
    driver.execute(f"PRAGMA busy_timeout={_GLANCE}")
    try:
        while True:
            try:
                db.exec_driver_sql("BEGIN IMMEDIATE")
                return
            except exc.OperationalError as error:
                busy = getattr(error.orig, "sqlite_errorname", "").startswith("SQLITE_BUSY")
                if not busy or time.monotonic() > give_up:
                    raise
    finally:
        driver.execute(f"PRAGMA busy_timeout={timeout * 1000:.0f}")


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
