"""Fills a database with copies of one game's rows, by the hundred thousand."""

import time
from typing import Any

from sqlalchemy import BigInteger, Connection, Text, cast, func, literal, select, true

from mysterium_service.pace.calendar import DAY
from mysterium_service.store import games
from mysterium_service.store import schema as s
from mysterium_service.store.database import Database
from mysterium_service.store.schema_rooms import web_chats

_FIRST = 1_000_000  # of the copies' ids


class Copier:
    def __init__(self, db: Connection, count: int) -> None:
        first = select(literal(_FIRST, BigInteger).label("n")).cte(recursive=True, nesting=True)
        numbers = first.union_all(select(first.c.n + 1).where(first.c.n < _FIRST + count - 1))
        self._db, self._numbers = db, numbers
        self.n, self.name = numbers.c.n, cast(numbers.c.n, Text)

    def __call__(self, table: Any, original: Any, **changes: Any) -> None:
        columns = (changes.get(column.name, column) for column in table.c)
        rows = select(*columns).select_from(self._numbers.join(table, true())).where(original)
        self._db.execute(table.insert().from_select(table.c.keys(), rows))
        if self._db.dialect.name != "sqlite":  # as autovacuum would have, long before now
            self._db.exec_driver_sql(f"ANALYZE {table.name}")


def put_to_sleep(database: Database, model: int, count: int) -> None:
    """Games whose deadlines are a month away."""
    with database.write() as db:
        closing = {"purpose": literal("close"), "due": literal(time.time() + 30 * DAY)}
        _open_games(db, model, count, closing)


def set_running(database: Database, model: int, count: int) -> None:
    """Games whose clocks run as the model's does."""
    with database.write() as db:
        _open_games(db, model, count, {})


def finish(database: Database, model: str, person: int, count: int) -> None:
    """More games like one that this person has finished, in the same chat."""
    with database.write() as db:
        copy = Copier(db, count)
        copy(s.games, s.games.c.id == model, id=copy.name)
        for table, changes in ((s.players, {}), (s.results, {"id": copy.n})):
            theirs = (table.c.game_id == model) & (table.c.person_id == person)
            copy(table, theirs, game_id=copy.name, **changes)
        seats = select(func.count()).where(s.players.c.person_id == person)
        assert db.scalar(seats) == count + 1


def _open_games(db: Connection, model: int, count: int, deadline: dict[str, Any]) -> None:
    """Copies of one place's rows: its game, deadline, two panels, a person and a command."""
    copy, game = Copier(db, count), games.id_at(db, model)
    n, name = copy.n, copy.name
    person = db.scalar(select(s.players.c.person_id).filter_by(game_id=game))
    panels = db.scalars(select(s.outbox.c.id).filter_by(place_id=model)).all()[-2:]
    command = db.scalar(select(s.journal.c.id).where(~s.IS_PENDING).limit(1))
    state = func.replace(s.games.c.state, game, name)
    state = func.replace(state, f'"place":{model},', '"place":' + name + ",")
    copy(s.places, s.places.c.id == model, id=n, address=name)
    copy(web_chats, web_chats.c.place_id == model, place_id=n)
    copy(s.people, s.people.c.id == person, id=n, handle=name, place_id=n)
    copy(s.games, s.games.c.id == game, id=name, place_id=n, state=state)
    copy(s.players, s.players.c.person_id == person, game_id=name, person_id=n)
    copy(s.deadlines, s.deadlines.c.subject == game, subject=name, place_id=n, **deadline)
    copy(s.journal, s.journal.c.id == command, id=-n, key=name, place_id=n)
    for index, panel in enumerate(panels):
        copy(s.outbox, s.outbox.c.id == panel, id=2 * n + index, place_id=n)
    assert games.count_open(db) == {"hourglass": count + 1}
    assert (first := games.get(db, str(_FIRST)))
    assert (first.id, first.place) == (str(_FIRST), _FIRST)
