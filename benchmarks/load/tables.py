"""Sets up many games faster than playing them in would."""

import time
from typing import Any

from sqlalchemy import BigInteger, Text, cast, literal, select, true

from mysterium_service.engine.moves import GiveVision, Guess
from mysterium_service.engine.rules import GHOST
from mysterium_service.pace.calendar import DAY
from mysterium_service.pipeline import loading, presenting, saving
from mysterium_service.store import games, people, places, schema
from mysterium_service.store.database import Database
from mysterium_service.store.decks import Decks
from mysterium_service.tables import flow, lobby, timing
from mysterium_service.tables.options import Options
from mysterium_service.tables.policy import Wait
from mysterium_service.tables.step import Step
from mysterium_service.tables.table import Player, Table, new_id

from .rig import ACCOUNT, sender

PLAYERS = 5


def open_table(database: Database, chat: str, guessing: bool, due: float | None = None) -> int:
    """A five-player game in hour 1. With `due`, all have guessed and time runs out then."""
    now = time.time()
    with database.write() as db:
        place = places.find_or_add(db, ACCOUNT, chat)
        seated = [people.meet(db, ACCOUNT, sender(chat, player)).id for player in range(PLAYERS)]
        loaded = loading.load(db, Decks(database), now, place, None)
        loaded.meet(seated)
        players, options = tuple(map(Player, seated)), Options(duration=DAY)
        table = Table(new_id(), place.id, seated[0], options, now, players, volunteer=seated[0])
        table = lobby.begin(table, loaded.world()).table
        if guessing:
            for seat in table.playing.seats:
                table = flow.play(table, GiveVision(GHOST, seat.colour, (1,)), now).table
            table = flow.turn_hourglass(table, 1, now)
        if due:
            for seat in table.playing.seats:
                table = flow.play(table, Guess(seat.player, seat.colour, 1), now).table
            table = timing.run_for(table, now, Wait(due - now))
        change = loading.Change(Step(table))
        saving.save(loaded, change, presenting.present(loaded, change))
    return place.id


def put_to_sleep(database: Database, model: int, count: int) -> None:
    """Copies of one place's rows: its game, deadline, two panels, a person and a command."""
    s, first = schema, 1_000_000
    numbers = select(literal(first, BigInteger).label("n")).cte(recursive=True, nesting=True)
    numbers = numbers.union_all(select(numbers.c.n + 1).where(numbers.c.n < first + count - 1))
    n, name = numbers.c.n, cast(numbers.c.n, Text)
    with database.write() as db:

        def copy(table: Any, original: Any, **changes: Any) -> None:
            columns = (changes.get(column.name, column) for column in table.c)
            rows = select(*columns).select_from(numbers.join(table, true())).where(original)
            db.execute(table.insert().from_select(table.c.keys(), rows))

        person = db.scalar(select(s.players.c.person_id))
        panels = db.scalars(select(s.outbox.c.id).filter_by(place_id=model)).all()[-2:]
        copy(s.places, s.places.c.id == model, id=n, address=name)
        copy(s.people, s.people.c.id == person, id=n, handle=name, place_id=n)
        copy(s.games, s.games.c.place_id == model, id=name, place_id=n)
        copy(s.players, s.players.c.person_id == person, game_id=name, person_id=n)
        closing = {"purpose": literal("close"), "due": literal(time.time() + 30 * DAY)}
        copy(s.deadlines, s.deadlines.c.place_id == model, subject=name, place_id=n, **closing)
        command = db.scalar(select(s.journal.c.id).where(~s.IS_PENDING))
        copy(s.journal, s.journal.c.id == command, id=-n, key=name, place_id=n)
        for index, panel in enumerate(panels):
            copy(s.outbox, s.outbox.c.id == panel, id=2 * n + index, place_id=n)
        assert games.count_open(db) == {"hourglass": count + 1}
        if not database.is_sqlite:  # as autovacuum would have, long before there were so many
            db.exec_driver_sql("ANALYZE")
