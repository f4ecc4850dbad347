"""A cheap sign that the table at a place has changed."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from .prepared import Prepared
from .schema import games, outages, places


class Stamp(NamedTuple):
    """It differs after any change to what `games.current_at` gives, and after an outage."""

    game: str
    saves: int
    outage: int | None


_there = games.alias()
_THERE = select(_there.c.id).where(_there.c.place_id == places.c.id).correlate(places)
_CURRENT = func.coalesce(
    _THERE.where(_there.c.closed_at.is_(None)).scalar_subquery(),
    _THERE.order_by(_there.c.opened_at.desc()).limit(1).scalar_subquery(),
)
_OUTAGE = select(func.max(outages.c.id)).where(outages.c.account == places.c.account)
_STAMPS = select(places.c.id, *games.c["id", "saves"], _OUTAGE.scalar_subquery()).join_from(
    places, games, games.c.id == _CURRENT
)
_AT_EACH = Prepared(_STAMPS.where(places.c.id.in_(bindparam("places", expanding=True))))
_AT = Prepared(_STAMPS.where(places.c.id == bindparam("place")))


def at(db: Connection, place: int) -> Stamp | None:
    row = _AT.first(db, {"place": place})
    return Stamp(*row[1:]) if row else None


def at_each(db: Connection, ids: Collection[int]) -> dict[int, Stamp]:
    """Of those that have had a game."""
    return {row[0]: Stamp._make(row[1:]) for row in _AT_EACH.all(db, {"places": list(ids)})}
