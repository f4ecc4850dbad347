"""Sets up many games faster than playing them in would."""

import time

from sqlalchemy import func, select

from mysterium_service.chat.handlers.lobby import deal
from mysterium_service.chat.turn import Turn
from mysterium_service.engine.moves import GiveVision, Guess
from mysterium_service.engine.rules import GHOST
from mysterium_service.pace.calendar import DAY
from mysterium_service.pipeline import saving
from mysterium_service.store import people, places, schema
from mysterium_service.store.database import Database
from mysterium_service.store.decks import Decks
from mysterium_service.tables import flow, lobby, timing
from mysterium_service.tables.options import Options
from mysterium_service.tables.table import Table, new_id

from .rig import ACCOUNT, sender

PLAYERS = 5


def open_table(database: Database, chat: str, guessing: bool, due: float | None = None) -> int:
    """A five-player game in hour 1. With `due`, all have guessed and time runs out then."""
    now = time.time()
    with database.write() as db:
        place = places.find_or_add(db, ACCOUNT, chat)
        seated = [people.meet(db, ACCOUNT, sender(chat, player)) for player in range(PLAYERS)]
        table = Table(new_id(), place.id, seated[0].id, Options(duration=DAY), now)
        for person in seated:
            lobby.join(table, person.id)
        lobby.volunteer(table, seated[0].id)
        turn = Turn(db, Decks(database), now, place, table, {p.id: p for p in seated})
        deal(turn)
        if guessing:
            for seat in table.playing.seats:
                turn.play(GiveVision(GHOST, seat.colour, (1,)))
            flow.turn_hourglass(table, 1, now)
        if due:
            for seat in table.playing.seats:
                turn.play(Guess(seat.player, seat.colour, 1))
            timing.run_for(table, now, due - now)
        turn.panels = []
        saving.save(turn, None)
    return place.id


def put_to_sleep(database: Database, model: int, count: int) -> None:
    """Copies of one place's rows: its game, deadline, delivered panels, and people of its own."""
    s = schema
    with database.write() as db:
        game = dict(db.execute(select(s.games).filter_by(place_id=model)).mappings().one())
        panels = db.execute(select(s.outbox).filter_by(place_id=model)).mappings().all()[-2:]
        person = dict(db.execute(select(s.people).limit(1)).mappings().one())
        first = 1_000_000 + (db.scalar(select(func.max(s.places.c.id))) or 0)
    place = {"account": ACCOUNT, "private": False, "title": "", "options": "{}"}
    deadline = {"purpose": "close", "due": time.time() + 30 * DAY, "claimed_until": 0}
    for start in range(first, first + count, 1000):
        ids = range(start, start + 1000)
        rows = {
            s.places: [place | {"id": n, "address": str(n)} for n in ids],
            s.people: [person | {"id": n, "handle": str(n), "place_id": n} for n in ids],
            s.games: [game | {"id": str(n), "place_id": n} for n in ids],
            s.players: [{"game_id": str(n), "person_id": n, "ghost": False} for n in ids],
            s.deadlines: [deadline | {"subject": str(n), "place_id": n} for n in ids],
            s.outbox: [
                {**panel, "id": 2 * n + index, "place_id": n}
                for n in ids
                for index, panel in enumerate(panels)
            ],
        }
        with database.write() as db:
            for table, values in rows.items():
                db.execute(table.insert(), values)
    if not database.is_sqlite:  # as autovacuum would have, long before there were so many
        with database.write() as db:
            db.exec_driver_sql("ANALYZE")
