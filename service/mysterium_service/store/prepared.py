"""For the statements that every move runs, on which SQLAlchemy spends three times what SQL does."""

from collections import namedtuple
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import Boolean, Connection, Delete, Insert, Select, Update, exc
from sqlalchemy.engine import Dialect
from sqlalchemy.sql.compiler import SQLCompiler

Values = Mapping[str, Any]
_Shape = tuple[tuple[str, int | None], ...]  # each value's name, with its length if it is a list


class _Compiled(NamedTuple):
    sql: str
    fixed: Values  # those in the statement itself
    spread: Mapping[str, list[str]]  # the names of each list's items
    order: tuple[str, ...] | None  # unless the driver takes values by name


class Prepared:
    """Compiled once, and run on the driver's own cursor. Only for text, numbers and flags."""

    def __init__(self, statement: Select[*tuple[Any, ...]] | Insert | Update | Delete) -> None:
        self._statement = statement
        self._compiled = lru_cache(256)(self._compile)
        columns = list(statement.exported_columns)
        self._returns = bool(columns)
        names = [getattr(column, "name", None) or "_" for column in columns]
        self._row: Any = namedtuple("Row", names, rename=True)  # type: ignore[misc]
        self._flags = [n for n, column in enumerate(columns) if isinstance(column.type, Boolean)]

    def all(self, db: Connection, values: Values) -> list[Any]:
        rows = self._execute(db, values)[0]
        return [self._row._make(self._with_flags(row) if self._flags else row) for row in rows]

    def first(self, db: Connection, values: Values) -> Any:
        """None if there is no row."""
        return next(iter(self.all(db, values)), None)

    def run(self, db: Connection, values: Values) -> int:
        """How many rows it has changed."""
        return self._execute(db, values)[1]

    def _execute(self, db: Connection, values: Values) -> tuple[list[Any], int]:
        shape = tuple((name, len(v) if type(v) is list else None) for name, v in values.items())
        sql, fixed, spread, order = self._compiled(db.dialect, shape)
        named = {**fixed, **values}
        for name, items in spread.items():
            named.update(zip(items, named.pop(name), strict=True))
        given = named if order is None else [named[name] for name in order]
        failure = db.dialect.loaded_dbapi.Error
        try:
            cursor: Any = db.connection.cursor()
            for listener in db.dispatch.before_cursor_execute:
                listener(db, cursor, sql, given, None, False)
            cursor.execute(sql, given)
            return cursor.fetchall() if self._returns else [], cursor.rowcount
        except failure as error:
            if db.dialect.is_disconnect(error, db.connection, None):
                with suppress(exc.DBAPIError):  # SQLAlchemy finds out too, and renews its pool.
                    db.exec_driver_sql("SELECT 1")
            raise exc.DBAPIError.instance(sql, None, error, failure, True) from error

    def _compile(self, dialect: Dialect, shape: _Shape) -> _Compiled:
        compiled = self._statement.compile(dialect=dialect, column_keys=[name for name, _ in shape])
        assert isinstance(compiled, SQLCompiler)
        sample = {name: None if size is None else [None] * size for name, size in shape}
        state = compiled.construct_expanded_state(sample)
        order = None if state.positiontup is None else tuple(state.positiontup)
        return _Compiled(state.statement, state.parameters, state.parameter_expansion, order)

    def _with_flags(self, row: Any) -> list[Any]:
        """SQLite has only numbers."""
        cells = list(row)
        for index in self._flags:
            cells[index] = None if cells[index] is None else bool(cells[index])
        return cells
