"""Seats for those who come after the start: one that a bot holds, or a table of their own."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from ..engine.refusal import Refusal
from ..engine.rules import GHOST, MAX_PLAYERS
from ..tables import seats
from ..tables.happened import Signalled
from ..tables.signals import Latecomer
from ..tables.step import Actor, World
from ..tables.table import Table
from . import planning
from .event import Event, EventTable, Waiter
from .happened import Happening, Placed, Step, TableDue

Tables = Mapping[str, Table]  # those of the event that have opened, by id
Way = tuple[str, bool]  # a game, and whether as its ghost

ENOUGH = 3  # for a table of their own
_ON_THE_WAY = 15  # seconds for which a seat is kept for someone who has been sent to it


def ask(event: Event, person: int, as_ghost: bool, tables: Tables, world: World) -> Step:
    if number := number_of(event, person, tables):
        return Step(event, (Placed(person, number, already=True),))
    if person not in event.everyone:
        event = replace(event, latecomers=(*event.latecomers, person))
    waiting = [each for each in event.waiting if not (each.person == person and _sat(each, tables))]
    if all(waiter.person != person for waiter in waiting):
        waiting.append(Waiter(person, world.now, as_ghost))
    return place(replace(event, waiting=tuple(waiting)), tables, world)


def check_seat(event: Event, person: int, game: str, tables: Tables) -> None:
    """Refuse someone who asks one of its tables for a seat, and may have none."""
    if person in event.barred:
        raise Refusal("guest-removed")
    if (number := _kept_at(event, person, tables)) not in (None, event.number_of(game)):
        raise Refusal("event-other-table", number=number)


def number_of(event: Event, person: int, tables: Tables) -> int | None:
    """Of the table at which they play now, or into which they have been dealt."""
    for number, entry in enumerate(event.tables, 1):
        if table := tables.get(entry.game):
            if table.open and person in table.present:
                return number
        elif person in entry.people and not entry.score.over:
            return number
    return None


def bound_for(event: Event, person: int, tables: Tables, now: float) -> int | None:
    """The same, or of the table to which they have just been sent, or will come back."""
    for waiter in (each for each in event.waiting if each.person == person):
        if waiter.sent_to and now < waiter.sent_at + _ON_THE_WAY and not _sat(waiter, tables):
            return event.number_of(waiter.sent_to[0])
    return _kept_at(event, person, tables)


def place(event: Event, tables: Tables, world: World) -> Step:
    """Whoever is sent to a seat stays on the list until they are seen in it."""
    waiting = []
    for each in event.waiting:
        gone = each.person in event.barred or each.person not in world.people
        if gone or number_of(event, each.person, tables):
            continue
        if world.now < each.sent_at + _ON_THE_WAY:
            waiting.append(each)
        elif not _sat(each, tables):  # Else they had the seat, and have given it up.
            waiting.append(replace(each, sent_to=None))
    taken, happened = Counter(each.sent_to for each in waiting), list[Happening]()
    for index, waiter in enumerate(waiting):
        ways = () if waiter.sent_to else _ways(waiter, tables, world)
        if way := next((way for way, free in ways if free > taken[way]), None):
            taken[way] += 1
            waiting[index] = replace(waiter, sent_to=way, sent_at=world.now)
            table = tables[way[0]]
            assert table.schedule
            happened.append(Signalled(table.place, Latecomer(table.id, waiter.person, way[1])))
            happened.append(Placed(waiter.person, table.schedule.number, already=False))
    own = _own_table(replace(event, waiting=tuple(waiting)), world)
    return Step(own.event, (*happened, *own.happened))


def _kept_at(event: Event, person: int, tables: Tables) -> int | None:
    """A seat that a bot minds while they are away is still theirs."""
    for table in tables.values():
        if table.open and any(each.person == person and each.back_at for each in table.players):
            return event.number_of(table.id)
    return number_of(event, person, tables)


def _sat(waiter: Waiter, tables: Tables) -> bool:
    table = tables.get(waiter.sent_to[0]) if waiter.sent_to else None
    return table is not None and waiter.person in (*table.past_ghosts, *table.past_psychics)


def _ways(waiter: Waiter, tables: Tables, world: World) -> Iterator[tuple[Way, int]]:
    """Each with its number of free seats. Their own comes first, then the table with most bots."""
    person = waiter.person
    in_play = sorted((t for t in tables.values() if t.open), key=lambda table: len(table.present))
    own = [(t, t.number_of(person) == GHOST) for t in in_play if person in t.people]
    roles = (waiter.as_ghost, not waiter.as_ghost)
    for table, as_ghost in (*own, *((table, role) for role in roles for table in in_play)):
        with suppress(Refusal):
            seats.join(table, Actor(person), as_ghost, world.people)
            players = table.players[:1] if as_ghost else table.players[1:]
            free = sum(not (p.present or p.back_at) or p.person == person for p in players)
            yield (table.id, as_ghost), free


def _own_table(event: Event, world: World) -> Step:
    left, tempo = [each for each in event.waiting if not each.sent_to], event.tempo
    if not (left and event.has_time_for_a_game(world.now)) or event.paused_at is not None:
        return Step(event)
    due = left[0].since + (tempo.gathering if len(left) >= ENOUGH else tempo.patience)
    if len(left) < planning.IDEAL and world.now < due:
        return Step(replace(event, next_look_at=min(event.next_look_at, due)))
    chosen = sorted(left[:MAX_PLAYERS], key=lambda waiter: not waiter.as_ghost)
    table = EventTable(world.new_id(), tuple(waiter.person for waiter in chosen))
    waiting = tuple(each for each in event.waiting if each not in chosen)
    event = replace(event, tables=(*event.tables, table), waiting=waiting, idle_since=None)
    assert event.pool
    number = len(event.tables)
    seating = replace(planning.seating(event, number, event.pool), size=planning.IDEAL)
    placed = (Placed(person, number, already=False) for person in table.people)
    return Step(event, (TableDue(seating), *placed))
