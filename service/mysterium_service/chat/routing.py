"""Which table a command means."""

from sqlalchemy import Connection

from ..place import Place
from ..store import events, games
from ..store.games import Sitting
from .commands import GHOSTS, PSYCHICS, WITHOUT_TABLE, Command, Verb


def stream_for(db: Connection, origin: Place, person: int, command: Command) -> int:
    """A private move goes straight to its table's stream, so no later deadline can pass it."""
    if not origin.private:
        return _event_table(db, origin, person, command) or origin.id
    if command.game:
        return games.place_of(db, command.game, origin.account) or origin.id
    tables = [] if command.verb in WITHOUT_TABLE else meant(db, person, command.verb)
    return tables[0].place if len(tables) == 1 else origin.id


def meant(db: Connection, person: int, verb: Verb) -> list[Sitting]:
    """The tables that a privately typed command could be for."""
    tables = games.sittings(db, person)
    fitting = [table for table in tables if verb not in (PSYCHICS if table.ghost else GHOSTS)]
    return fitting or tables


def _event_table(db: Connection, origin: Place, person: int, command: Command) -> int | None:
    """A thread takes no typed commands, so those typed in an event's chat go to one's table."""
    latecomer = command.verb is Verb.EVENT and command.words[:1] == ("join",)
    typed = not command.game and command.verb not in WITHOUT_TABLE
    if not (latecomer or typed) or (event := events.open_at(db, origin.id)) is None:
        return None
    if not latecomer:
        theirs = {table.game for table in event.tables}
        return next((s.place for s in games.sittings(db, person) if s.game in theirs), None)
    played = (games.get(db, table.game) for table in event.tables)
    tables = [table for table in played if table and table.open]
    waiting = any(person in event.tables[index].people for index in event.unopened)
    if waiting or any(person in table.present for table in tables):
        return None
    own = [table for table in tables if person in table.people]  # Someone who left gets it back.
    free = [table for table in tables if not all(p.present for p in table.players[1:])]
    return next((table.place for table in own + free), None)
