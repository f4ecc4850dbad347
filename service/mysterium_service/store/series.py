"""Series of team events. A place has one at most."""

from pydantic import TypeAdapter
from sqlalchemy import Connection, select

from ..teams.series import Series
from .database import upsert
from .games import NewerFormatError
from .schema import series

FORMAT = 1

_SERIES = TypeAdapter(Series)


def at(db: Connection, place: int) -> Series | None:
    row = db.execute(select(series).where(series.c.place_id == place)).first()
    if row and row.format > FORMAT:
        raise NewerFormatError(row.format)
    return _SERIES.validate_json(row.state) if row else None


def save(db: Connection, state: Series) -> None:
    if state.stopped:
        db.execute(series.delete().where(series.c.id == state.id))
        return
    values = {"format": FORMAT, "state": _SERIES.dump_json(state).decode()}
    statement = upsert(db, series).values(id=state.id, place_id=state.place, **values)
    db.execute(statement.on_conflict_do_update(index_elements=["id"], set_=values))
