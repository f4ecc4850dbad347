"""How finished games went, for `stats`. One row for each person, and one for the table."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, Integer, bindparam, cast, func, select

from ..people.stats import Record, Score, Stats
from .schema import people, results

_SUMMED = (cast(results.c.won, Integer), results.c.first_guesses, results.c.first_right)
_TOTALS = (func.count(), *(func.coalesce(func.sum(column), 0) for column in _SUMMED))
_BY_ROLE = (
    select(results.c.person_id, results.c.ghost, *_TOTALS)
    .where(results.c.person_id.in_(bindparam("people", expanding=True)))
    .group_by(results.c.person_id, results.c.ghost)
)
_NONE = Stats(0, 0, 0, 0)


def add(db: Connection, game: str, place: int, scores: list[Score]) -> None:
    ids = [score.person for score in scores if score.person is not None]
    known = {None, *db.scalars(select(people.c.id).where(people.c.id.in_(ids)))}
    for score in scores:
        if score.person in known:
            row = {"game_id": game, "place_id": place, "person_id": score.person}
            row |= {"ghost": score.ghost, "won": score.won}
            guesses = {"first_guesses": score.first_guesses, "first_right": score.first_right}
            db.execute(results.insert(), row | guesses)


def of_person(db: Connection, person: int, ghost: bool) -> Stats:
    return _sum(db, results.c.person_id == person, results.c.ghost == ghost)


def of_people(db: Connection, ids: Collection[int]) -> dict[int, Record]:
    rows = db.execute(_BY_ROLE, {"people": list(ids)}) if ids else ()
    found = {(who, ghost): Stats(*totals) for who, ghost, *totals in rows}
    return {n: Record(found.get((n, False), _NONE), found.get((n, True), _NONE)) for n in ids}


def of_places(db: Connection, ids: list[int]) -> Stats:
    return _sum(db, results.c.place_id.in_(ids), results.c.person_id.is_(None))


def by_person(db: Connection, ids: list[int]) -> dict[int, Stats]:
    """Each person's games in these places, in either role."""
    person = results.c.person_id
    theirs = select(person, *_TOTALS).where(results.c.place_id.in_(ids), person.is_not(None))
    return {who: Stats(*totals) for who, *totals in db.execute(theirs.group_by(person))}


def _sum(db: Connection, *which: ColumnElement[bool]) -> Stats:
    return Stats(*db.execute(select(*_TOTALS).where(*which)).one())
