"""Each account's outages, and which of them a place has yet to be given back."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from .prepared import Prepared
from .schema import outages, places

_UNCREDITED = Prepared(
    select(*outages.c["id", "began_at", "ended_at"])
    .join(places, (places.c.account == outages.c.account) & (outages.c.id > places.c.credited))
    .where(places.c.id == bindparam("place"))
    .order_by(outages.c.id)
)
_CREDIT = places.update().where(places.c.id == bindparam("place"))


class Gap(NamedTuple):
    id: int
    began_at: float
    ended_at: float


def add(db: Connection, account: str, began_at: float, ended_at: float) -> None:
    """Call it with the account's lease locked, so that its ids are committed in order."""
    db.execute(outages.insert().values(account=account, began_at=began_at, ended_at=ended_at))


def uncredited(db: Connection, place: int) -> list[Gap]:
    return [Gap(*row) for row in _UNCREDITED.all(db, {"place": place})]


def mark_credited(db: Connection, place: int, last: int) -> None:
    db.execute(_CREDIT, {"place": place, "credited": last})


def prune(db: Connection, ended_before: float) -> None:
    db.execute(outages.delete().where(outages.c.ended_at < ended_before))
