"""Rooms with people signed in and games under way, stored faster than playing them in would."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from sqlalchemy import Connection

from mysterium_adapters.web import limits, paths, sessions, visitors
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.engine import moves
from mysterium_service.engine.play import awaited
from mysterium_service.engine.rules import GHOST
from mysterium_service.engine.state import Game, Phase
from mysterium_service.engine.view import view
from mysterium_service.people.person import Person, Sender
from mysterium_service.store import deadlines, games
from mysterium_service.store.database import Database
from mysterium_service.tables import bot_turns, flow, lobby, timing
from mysterium_service.tables.options import Options
from mysterium_service.tables.step import World
from mysterium_service.tables.table import Player, Table, new_id

RIGHT = 0.6  # of guesses, so that most games reach their finale

_PEOPLE = 5
_BOTS = (0, 0, 0, 1, 2)  # beside them, table by table
_AT_ONCE = 25  # rooms to a transaction, so that heartbeats get their turn


@dataclass(frozen=True)
class Room:
    number: int
    place: int
    path: str
    people: dict[int, Person]
    tokens: list[str]  # their cookies


def with_games(database: Database, numbers: Sequence[int]) -> list[Room]:
    """Each at any point of a game, from its lobby to its ending."""
    rooms: list[Room] = []
    for first in range(0, len(numbers), _AT_ONCE):
        with database.write() as db:
            new = [_room(db, number, _PEOPLE) for number in numbers[first : first + _AT_ONCE]]
        tables = list(map(_midway, new))
        with database.write() as db:
            for table in tables:
                games.save(db, table, None, {}, time.time())
                deadlines.put(db, table.id, table.place, timing.next_alarm(table))
        rooms += new
    return rooms


def crowded(database: Database) -> Room:
    with database.write() as db:
        return _room(db, 0, limits.PEOPLE_A_ROOM)


def _room(db: Connection, number: int, size: int) -> Room:
    now = time.time()
    first, *rest = (Sender(visitors.new_handle(), f"Player {n}") for n in range(size))
    host, place = visitors.open_room(db, first, f"Room {number}", now)
    people = [host, *(visitors.join_room(db, each, place.address, now)[0] for each in rest)]
    tokens = [sessions.start(db, person, "Chrome", limits.PEOPLE_KEPT, now) for person in people]
    return Room(number, place.id, paths.path_of(place), {p.id: p for p in people}, tokens)


def _midway(room: Room) -> Table:
    chance = Random(room.number)
    world = World(time.time(), room.people, builtin_deck(), f"table {room.number}", new_id)
    table = chance.choice(list(_course(room, world, chance)))
    while table.open and (step := bot_turns.take_turn(table, world)).happened:
        table = step.table
    return flow.turn_hourglass(table, table.game.hour, world.now) if table.game else table


def _course(room: Room, world: World, chance: Random) -> Iterator[Table]:
    """The table after each move of a game."""
    host, *rest = room.people
    table = Table(new_id(), room.place, host, Options(), world.now, (Player(host),), host)
    yield (table := lobby.add_bots(table, _BOTS[room.number % len(_BOTS)]))
    for person in rest:
        yield (table := lobby.join(table, person))
    yield (table := replace(lobby.begin(table, world).table, on_board=True))
    while table.open:
        yield (table := flow.play(table, _next_move(table.playing, chance), world.now).table)


def _next_move(game: Game, chance: Random) -> moves.Move:
    seen = view(game, GHOST)
    slots = tuple(slot for slot, card in enumerate(seen.hand, 1) if card)
    if game.phase is Phase.CULPRIT:
        return moves.NameCulprit(GHOST, chance.choice([*seen.groups]), slots[:3])
    if game.phase is Phase.VOTE:
        return moves.Vote(awaited(game)[0], chance.choice([*seen.groups]))
    for seat in seen.searching:
        if seat.fresh is None:
            return moves.GiveVision(GHOST, seat.colour, slots[: chance.choice((1, 2))])
    for seat in seen.searching:
        if not seat.guess:
            right = chance.random() < RIGHT
            card = seen.target(seat) if right else chance.choice(seen.open_to(seat))
            return moves.Guess(seat.player, seat.colour, seen.number(card))
    return moves.SayReady(awaited(game)[0])
