"""Sets up games faster than playing them in would."""

import time
from dataclasses import replace

from sqlalchemy import Connection

from mysterium_service.deck.cards import builtin_deck
from mysterium_service.engine.moves import GiveVision, Guess
from mysterium_service.engine.rules import GHOST
from mysterium_service.pace.calendar import DAY
from mysterium_service.people.person import Person
from mysterium_service.pipeline import loading, presenting, saving
from mysterium_service.store import people, places
from mysterium_service.store.database import Database
from mysterium_service.store.decks import Decks
from mysterium_service.tables import flow, lobby, timing
from mysterium_service.tables.options import Options
from mysterium_service.tables.policy import Wait
from mysterium_service.tables.step import Step, World
from mysterium_service.tables.table import Player, Table, new_id

from .rig import ACCOUNT, sender

PLAYERS = 5
# People and bots. Where there are two bots, one of them is the ghost.
SIZES = ((5, 0), (4, 0), (3, 1), (6, 0), (3, 0), (2, 2), (5, 0), (7, 0), (2, 0), (4, 2))


def gather(db: Connection, chat: str, size: int) -> tuple[Table, dict[int, Person]]:
    """A lobby, not yet stored, whose first player has offered to be the ghost."""
    place = places.find_or_add(db, ACCOUNT, chat)
    met = (people.meet(db, ACCOUNT, sender(f"{chat}.{player}")) for player in range(size))
    seated = {person.id: person for person in met}
    host, players = next(iter(seated)), tuple(map(Player, seated))
    # An hourglass that outlasts the benchmark, since tables stand idle between its trials.
    options = Options(duration=DAY)
    return Table(new_id(), place.id, host, options, time.time(), players, volunteer=host), seated


def mixed_lobby(db: Connection, chat: str, number: int) -> tuple[Table, dict[int, Person]]:
    """One of each size in turn, at which only the host and the bots have sat down."""
    size, bots = SIZES[number % len(SIZES)]
    table, party = gather(db, chat, size)
    table = replace(table, players=table.players[:1], volunteer=table.host if bots < 2 else None)
    return lobby.add_bots(table, bots), party


def store(db: Connection, decks: Decks, table: Table) -> None:
    """With its deadline and its panels."""
    loaded = loading.load(db, decks, time.time(), places.get(db, table.place), None)
    loaded.meet(table.named)
    change = loading.Change(Step(table))
    saving.save(loaded, change, presenting.present(loaded, change))


def open_table(database: Database, chat: str, guessing: bool, due: float | None = None) -> int:
    """A five-player game in hour 1. With `due`, all have guessed and time runs out then."""
    now = time.time()
    with database.write() as db:
        table, seated = gather(db, chat, PLAYERS)
        table = lobby.begin(table, World(now, seated, builtin_deck(), table.id, new_id)).table
        if guessing:
            for seat in table.playing.seats:
                table = flow.play(table, GiveVision(GHOST, seat.colour, (1,)), now).table
            table = flow.turn_hourglass(table, 1, now)
        if due:
            for seat in table.playing.seats:
                table = flow.play(table, Guess(seat.player, seat.colour, 1), now).table
            table = timing.run_for(table, now, Wait(due - now))
        store(db, Decks(database), table)
    return table.place
