"""Which table a command means."""

from contextlib import suppress

from pydantic import ValidationError
from sqlalchemy import Connection

from ..chat.commands import GHOSTS, PSYCHICS, WITHOUT_TABLE, Command, Request, Verb
from ..engine.play import awaited
from ..engine.rules import GHOST
from ..engine.state import SEARCH
from ..place import Place
from ..store import games, journal
from ..store.games import Sitting
from ..tables.table import Table
from . import event_routing, threads
from .entries import BODY

_TAKE_A_SEAT = (Verb.NEW, Verb.SOLO, Verb.AGAIN, Verb.JOIN, Verb.GHOST)


def stream_for(
    db: Connection, origin: Place, person: int, command: Command, has_threads: bool = False
) -> int:
    """A private move goes straight to its table's stream, so no later deadline can pass it."""
    if at_event := event_routing.stream_for(db, origin, person, command):
        return at_event
    if not origin.private:
        return (has_threads and threads.stream_for(db, origin, person, command)) or origin.id
    if command.game:
        return games.place_of(db, command.game, origin.account) or origin.id
    if command.verb in WITHOUT_TABLE:
        return origin.id
    streams, _ = meant(db, origin, person, command.verb)
    return streams.pop() if len(streams) == 1 else origin.id


def meant(
    db: Connection, origin: Place, person: int, verb: Verb, before: int | None = None
) -> tuple[set[int], list[Sitting]]:
    """The streams that a private command could be for, and the tables that are there already.

    A seat counts while the command that takes it waits in the journal, `before` this entry.
    """
    # These first: one that is applied between the two reads is then seen twice, not never.
    coming = _seats_pending(db, person, before)
    if verb in GHOSTS | PSYCHICS | {Verb.READY, Verb.NUMBER}:
        coming &= {origin.id}  # Only a solo game has a move to make at once.
    tables = games.sittings(db, person)
    fitting = [table for table in tables if verb not in (PSYCHICS if table.ghost else GHOSTS)]
    if verb is Verb.NUMBER and len(tables) > 1:
        fitting = [each for each in tables if _asks(games.get(db, each.game), person)]
    return coming | {table.place for table in fitting or tables}, fitting or tables


def _asks(table: Table | None, person: int) -> bool:
    """Whether a number from this person is what a table lacks."""
    number = table.number_of(person) if table and person in table.present else None
    if table is None or table.game is None or number is None:
        return False
    if table.game.phase in SEARCH and number != GHOST:
        return any(
            seat.fresh is not None and not seat.guess for seat in table.game.seats_of(number)
        )
    return number in awaited(table.game)


def _seats_pending(db: Connection, person: int, before: int | None = None) -> set[int]:
    streams = set()
    for entry, stream, stored in journal.pending_from(db, person):
        with suppress(ValidationError):
            body = BODY.validate_json(stored)
            if isinstance(body, Request) and (before is None or entry < before):
                streams |= {stream} if body.command.verb in _TAKE_A_SEAT else set()
    return streams
