"""Which process serves an account, and when that account was last in touch with its platform."""

from sqlalchemy import Connection, case, func, select

from .database import upsert
from .schema import leases

WORKERS = "workers"


def hold(
    db: Connection, account: str, owner: str, now: float, until: float, dead: float | None = None
) -> bool:
    """Take or renew a lease, unless another owner's is still running.

    One that ends at `dead` is known not to be renewed, whatever the clock says.
    """
    mine = {"owner": owner, "until": until}
    free = (leases.c.until < now) | (leases.c.until == dead)
    # If the last owner died before its first heartbeat, the outage began at its last renewal.
    renewed = case((leases.c.owner != owner, leases.c.until - (until - now)))
    taken = mine | {"beat_at": func.coalesce(leases.c.beat_at, renewed)}
    statement = (
        upsert(db, leases)
        .values(account=account, **mine)
        .on_conflict_do_update(
            index_elements=["account"], set_=taken, where=(leases.c.owner == owner) | free
        )
    )
    return db.execute(statement.returning(leases.c.account)).first() is not None


def ends(db: Connection) -> dict[str, float]:
    """When each account's lease runs out."""
    return {row.account: row.until for row in db.execute(select(leases))}


def give_up(db: Connection, account: str, owner: str) -> None:
    mine = leases.update().where(leases.c.account == account, leases.c.owner == owner)
    db.execute(mine.values(until=0))


def delete(db: Connection, account: str) -> None:
    db.execute(leases.delete().where(leases.c.account == account))


def last_beat(db: Connection, account: str, lock: bool = False) -> float | None:
    query = select(leases.c.beat_at).where(leases.c.account == account)
    beat_at: float | None = db.scalar(query.with_for_update() if lock else query)
    return beat_at


def beat(db: Connection, account: str, now: float) -> None:
    """Note that an account is in touch."""
    statement = upsert(db, leases).values(account=account, owner="", until=0, beat_at=now)
    db.execute(statement.on_conflict_do_update(index_elements=["account"], set_={"beat_at": now}))
