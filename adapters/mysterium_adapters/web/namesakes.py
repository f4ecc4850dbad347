"""Tells apart the people of one name in a room, who need not all be at its table."""

from itertools import chain, count

from sqlalchemy import Connection

from mysterium_service.people.namesakes import told_apart
from mysterium_service.place import Place
from mysterium_service.store import games, people, rooms
from mysterium_service.words import fold


def names_in(db: Connection, room: Place) -> dict[int, str]:
    """Those at the table are called as its panels call them, and the rest give way."""
    names = rooms.names_in(db, room.id)
    # In a chat, a namesake may play without ever opening the board.
    if room.in_browser and len(set(map(_key, names.values()))) == len(names):
        return names
    table = games.current_at(db, room.id)
    at_table = told_apart(people.load(db, table.named if table else ()))
    taken = {_key(person.name) for person in at_table.values()}
    for person, name in names.items():
        if person in at_table:
            names[person] = at_table[person].name
        else:
            numbered = chain([name], (f"{name} ({number})" for number in count(2)))
            names[person] = next(each for each in numbered if _key(each) not in taken)
            taken.add(_key(names[person]))
    return names


def _key(name: str) -> str:
    return fold(name) or name
