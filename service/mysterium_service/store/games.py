"""Tables with their games, who sits at them, and the history of accepted moves."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from threading import Lock
from typing import Any, get_args

from cachetools import LRUCache
from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, Row, bindparam, func, select

from ..deck.cards import BUILTIN
from ..dumping import as_json
from ..engine.moves import Move
from ..engine.rules import GHOST
from ..place import Place
from ..tables.table import Table
from .places import of_group, within
from .prepared import Prepared
from .schema import games, history, people, places, players

FORMAT = 1

_TABLE = TypeAdapter(Table)
_MOVES = {sort.__name__: TypeAdapter(sort) for sort in get_args(Move)}
_IS_OPEN = games.c.closed_at.is_(None)
_STORED = select(games.c.format, games.c.state, games.c.panels)
_OPEN_AT = Prepared(
    _STORED.add_columns(games.c.id).where(games.c.place_id == bindparam("place"), _IS_OPEN)
)
_BY_ID = Prepared(_STORED.where(games.c.id == bindparam("game")))
_PLACE_OF = Prepared(
    select(places.c.id, places.c.account).join(games).where(games.c.id == bindparam("game"))
)
_UPDATE = Prepared(
    games.update().where(games.c.id == bindparam("game")).values(saves=games.c.saves + 1)
)
_WHERE = games.c.place_id, places.c.address, places.c.title
_SITTINGS = Prepared(
    select(games.c.id, *_WHERE, players.c.ghost, places.c.account)
    .select_from(players.join(games).join(places))
    .where(players.c.person_id == bindparam("person"), players.c.closed_at.is_(None))
    .order_by(games.c.opened_at)
)
_ADD_MOVE = Prepared(history.insert().inline())

# Each game as this process last saved it, since parsing is a tenth of a move. Only its text
# says whether that is still what is stored.
_SAVED, _SAVED_LOCK = LRUCache[str, tuple[str, Table]](1024), Lock()


class NewerFormatError(Exception):
    """A game was stored by a later release."""


@dataclass(frozen=True)
class Stored:
    table: Table
    panels: dict[str, str]


@dataclass(frozen=True)
class Sitting:
    game: str
    place: int
    address: str
    title: str
    ghost: bool
    account: str


def open_at(db: Connection, place: int) -> Stored | None:
    row = _OPEN_AT.first(db, {"place": place})
    if row is None:
        return None
    with _SAVED_LOCK:
        state, table = _SAVED.get(row.id, (None, None))
    if table is None or (state, FORMAT) != (row.state, row.format):
        table = _table(row)
    return Stored(table, json.loads(row.panels))


def get(db: Connection, game: str) -> Table | None:
    row = _BY_ID.first(db, {"game": game})
    return _table(row) if row else None


def id_at(db: Connection, place: int) -> str | None:
    """Of the open game, even one that cannot be read."""
    row = _OPEN_AT.first(db, {"place": place})
    return row.id if row else None


def current_at(db: Connection, place: int) -> Table | None:
    """The open one, or else the last. On a clock that has been set back, they can differ."""
    stored = open_at(db, place)
    return stored.table if stored else latest_at(db, place)


def latest_at(db: Connection, place: int) -> Table | None:
    return next(iter(recent_at(db, place, 1)), None)


def recent_at(db: Connection, place: int, most: int) -> list[Table]:
    """The newest first."""
    query = _STORED.where(games.c.place_id == place).order_by(games.c.opened_at.desc())
    return [_table(row) for row in db.execute(query.limit(most))]


def latest_id_at(db: Connection, place: int) -> str | None:
    query = select(games.c.id).where(games.c.place_id == place).order_by(games.c.opened_at.desc())
    row = db.execute(query.limit(1)).first()
    return row.id if row else None


def last_opened_at(db: Connection, place: int) -> float:
    return db.scalar(select(func.max(games.c.opened_at)).where(games.c.place_id == place)) or 0


def place_of(db: Connection, game: str, account: str | None = None) -> int | None:
    """With an `account`, only if it is one of that account's."""
    row = _PLACE_OF.first(db, {"game": game})
    return row.id if row and account in (None, row.account) else None


def save(
    db: Connection, table: Table, before: Table | None, panels: dict[str, str], now: float
) -> None:
    state = as_json(table).decode()
    with _SAVED_LOCK:
        _SAVED[table.id] = state, table
        if not table.open:
            del _SAVED[table.id]
    values = {
        "phase": table.game.phase if table.game else "lobby" if table.open else "over",
        "hour": table.game.hour if table.game else 0,
        "closed_at": None if table.open else now,
        "format": FORMAT,
        "state": state,
        "panels": json.dumps(panels),
        "deck_id": None if table.deck == BUILTIN else table.deck,
    }
    if before:
        _UPDATE.run(db, values | {"game": table.id})
    else:
        db.execute(
            games.insert().values(id=table.id, place_id=table.place, opened_at=now, **values)
        )
    if (roster := _roster(table)) != (_roster(before) if before else {}):
        db.execute(players.delete().where(players.c.game_id == table.id))
        for person in db.scalars(select(people.c.id).where(people.c.id.in_(roster))).all():
            seat = {"game_id": table.id, "person_id": person, "ghost": roster[person]}
            db.execute(players.insert(), seat)
    if not table.open:
        db.execute(players.update().where(players.c.game_id == table.id).values(closed_at=now))


def amend(db: Connection, closed: Table) -> None:
    _UPDATE.run(db, {"game": closed.id, "state": as_json(closed).decode()})


def sittings(db: Connection, person: int) -> list[Sitting]:
    """The open tables at which a person has a seat, oldest first."""
    return [Sitting(*row) for row in _SITTINGS.all(db, {"person": person})]


def places_in(db: Connection, account: str, chat: str) -> list[int]:
    """A chat and its topics or threads, as far as they have had a game."""
    return list(db.scalars(select(places.c.id).join(games).where(within(account, chat)).distinct()))


def open_in(db: Connection, chat: Place) -> list[Sitting]:
    """The open tables of a chat and its threads, oldest first, as an onlooker has them."""
    query = select(games.c.id, games.c.place_id, places.c.address).join(places)
    rows = db.execute(query.where(_in(chat), _IS_OPEN).order_by(games.c.opened_at))
    return [
        Sitting(row.id, row.place_id, row.address, chat.title, False, chat.account) for row in rows
    ]


def lobbies_in(db: Connection, chat: Place) -> set[str]:
    query = select(games.c.id).join(places).where(_in(chat), _IS_OPEN, games.c.phase == "lobby")
    return set(db.scalars(query))


def lobbies_of(db: Connection, group: str | None) -> list[Table]:
    """A group's, or else all."""
    query = _STORED.join(places).where(of_group(group), _IS_OPEN, games.c.phase == "lobby")
    return [_table(row) for row in db.execute(query)]


def latest_in(db: Connection, chat: Place, person: int | None = None) -> Table | None:
    """Of a chat and its threads. With a `person`, the latest that they have finished."""
    query = _STORED.join(places).where(_in(chat)).order_by(games.c.opened_at.desc())
    if person:
        theirs = select(players.c.game_id).where(players.c.person_id == person)
        query = query.where(games.c.id.in_(theirs), ~_IS_OPEN)
    row = db.execute(query.limit(1)).first()
    return _table(row) if row else None


def opened_in(db: Connection, chat: Place, since: float) -> int:
    """In a chat and its threads."""
    query = select(func.count()).select_from(games.join(places))
    return db.scalar(query.where(_in(chat), games.c.opened_at > since)) or 0


def move(db: Connection, game: str, place: int) -> None:
    _UPDATE.run(db, {"game": game, "place_id": place})


def opened_since(db: Connection, place: int, moment: float) -> int:
    recent = select(func.count()).where(games.c.place_id == place, games.c.opened_at > moment)
    return db.scalar(recent) or 0


def listing(db: Connection) -> Iterator[dict[str, Any]]:
    columns = (*games.c["id", "phase", "hour", "opened_at"], *places.c["account", "title"])
    query = select(*columns).join(places)
    for row in db.execute(query.order_by(games.c.opened_at)):
        yield {
            "id": row.id,
            "platform": row.account.partition(":")[0],
            "phase": row.phase,
            "hour": row.hour,
            "opened_at": row.opened_at,
            "title": row.title,
        }


def add_moves(db: Connection, game: str, moves: Sequence[Move]) -> None:
    for move in moves:
        name = type(move).__name__
        body = _MOVES[name].dump_json(move).decode()
        _ADD_MOVE.run(db, {"game_id": game, "move": name, "body": body})


def moves_of(db: Connection, game: str) -> list[Move]:
    rows = db.execute(select(history).where(history.c.game_id == game).order_by(history.c.id))
    return [_MOVES[row.move].validate_json(row.body) for row in rows]


def prune(db: Connection, closed_before: float, most: int, spared: Sequence[str] = ()) -> int:
    due = games.c.closed_at < closed_before, games.c.id.not_in(spared)
    old = select(games.c.id).where(*due).limit(most)
    return db.execute(games.delete().where(games.c.id.in_(old))).rowcount


def _in(chat: Place) -> ColumnElement[bool]:
    return within(chat.account, chat.address)


def _table(row: Row[*tuple[Any, ...]]) -> Table:
    if row.format > FORMAT:
        raise NewerFormatError(row.format)
    return _TABLE.validate_json(row.state)


def _roster(table: Table) -> dict[int, bool]:
    return {
        player.person: bool(table.game) and number == GHOST
        for number, player in enumerate(table.players)
        if player.person is not None and not player.left
    }


def count_open(db: Connection) -> dict[str, int]:
    query = select(games.c.phase, func.count()).where(games.c.closed_at.is_(None))
    return {phase: count for phase, count in db.execute(query.group_by(games.c.phase))}  # noqa: C416


def count_with_deck(db: Connection, version: str) -> int:
    return db.scalar(select(func.count()).where(games.c.deck_id == version)) or 0
