"""Which table a command means."""

from contextlib import suppress

from pydantic import ValidationError
from sqlalchemy import Connection

from ..chat.commands import GHOSTS, PSYCHICS, WITHOUT_TABLE, Command, Request, Verb
from ..chat.reading.event import joins
from ..place import Place
from ..store import events, games, journal
from ..store.games import Sitting
from ..teams import planning
from .entries import BODY
from .loading import load_tables

_TAKE_A_SEAT = (Verb.NEW, Verb.SOLO, Verb.AGAIN, Verb.JOIN, Verb.GHOST)


def stream_for(db: Connection, origin: Place, person: int, command: Command) -> int:
    """A private move goes straight to its table's stream, so no later deadline can pass it."""
    if not origin.private:
        return _event_table(db, origin, person, command) or origin.id
    if command.game:
        return games.place_of(db, command.game, origin.account) or origin.id
    if command.verb in WITHOUT_TABLE:
        return origin.id
    # Pending first: one that is applied between the two reads is then seen twice, not never.
    streams = seats_pending(db, person)
    streams |= {table.place for table in meant(db, person, command.verb)}
    return streams.pop() if len(streams) == 1 else origin.id


def meant(db: Connection, person: int, verb: Verb) -> list[Sitting]:
    """The tables that a privately typed command could be for."""
    tables = games.sittings(db, person)
    fitting = [table for table in tables if verb not in (PSYCHICS if table.ghost else GHOSTS)]
    return fitting or tables


def seats_pending(db: Connection, person: int) -> set[int]:
    """The streams in which a command that would seat them has yet to be applied."""
    streams = set()
    for stream, stored in journal.pending_from(db, person):
        with suppress(ValidationError):
            body = BODY.validate_json(stored)
            if isinstance(body, Request) and (
                body.command.verb in _TAKE_A_SEAT or joins(body.command)
            ):
                streams.add(stream)
    return streams


def _event_table(db: Connection, origin: Place, person: int, command: Command) -> int | None:
    """A thread takes no typed commands, so those typed in an event's chat go to one's table."""
    typed = not command.game and command.verb not in WITHOUT_TABLE
    if not (joins(command) or typed) or (event := events.open_at(db, origin.id)) is None:
        return None
    if typed:
        theirs = {table.game for table in event.tables}
        return next((s.place for s in games.sittings(db, person) if s.game in theirs), None)
    table = planning.table_for(person, event, load_tables(db, event).values())
    return table.place if table else None
