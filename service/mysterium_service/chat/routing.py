"""Which table a command means."""

from sqlalchemy import Connection

from ..store import events, games
from ..store.games import Sitting
from ..store.places import Place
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
    if len(tables) > 1 and verb not in (Verb.JOIN, Verb.GHOST):
        tables = games.not_left(db, person, tables) or tables
    fitting = [table for table in tables if verb not in (PSYCHICS if table.ghost else GHOSTS)]
    return fitting or tables


def _event_table(db: Connection, origin: Place, person: int, command: Command) -> int | None:
    """A thread takes no typed commands, so those typed in an event's chat go to one's table."""
    latecomer = command.verb is Verb.EVENT and command.words[:1] == ("join",)
    typed = not command.game and command.verb not in WITHOUT_TABLE
    if not (latecomer or typed) or (event := events.open_at(db, origin.id)) is None:
        return None
    theirs = {table.game for table in event.tables}
    mine = next((s.place for s in games.sittings(db, person) if s.game in theirs), None)
    if not latecomer:
        return mine
    played = (games.get(db, table.game) for table in event.tables)
    tables = [table for table in played if table and table.open]
    waiting = any(person in event.tables[index].people for index in event.unopened)
    if waiting or any(person in table.present for table in tables):
        return None
    free = (table.place for table in tables if not all(p.present for p in table.players[1:]))
    return mine or next(free, None)  # Someone who left gets their own seat back.
