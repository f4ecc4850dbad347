"""Which table a command means."""

from sqlalchemy import Connection

from ..store import games
from ..store.games import Sitting
from ..store.places import Place
from .commands import GHOSTS, PSYCHICS, WITHOUT_TABLE, Command, Verb


def stream_for(db: Connection, origin: Place, person: int, command: Command) -> int:
    """A private move goes straight to its table's stream, so no later deadline can pass it."""
    if not origin.private:
        return origin.id
    if command.game:
        return games.place_of(db, command.game, origin.account) or origin.id
    tables = [] if command.verb in WITHOUT_TABLE else meant(db, person, command.verb)
    return tables[0].place if len(tables) == 1 else origin.id


def meant(db: Connection, person: int, verb: Verb) -> list[Sitting]:
    """The tables that a privately typed command could be for."""
    tables = games.sittings(db, person)
    fitting = [table for table in tables if verb not in (PSYCHICS if table.ghost else GHOSTS)]
    return fitting or tables
