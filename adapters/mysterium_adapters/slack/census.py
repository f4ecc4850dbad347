"""Notices a second service on the same app: Slack shares commands out among all its sockets."""

import time
from contextlib import closing, suppress
from uuid import uuid4

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from mysterium_service.store import leases
from mysterium_service.store.database import Database

RENEW_EVERY = 10  # seconds

_PREFIX = "slack-socket/"
_LASTS = 60  # so a killed process counts a while, as its socket does at Slack


def new_name() -> str:
    return _PREFIX + uuid4().hex


def declare(db: Connection, name: str, now: float) -> None:
    """Each of our processes has a socket, so each says that it is one of ours."""
    leases.hold(db, name, name, now, now + _LASTS)
    for other, end in leases.ends(db).items():
        if other.startswith(_PREFIX) and abs(end - now) > 2 * _LASTS:
            leases.delete(db, other)


def withdraw(db: Connection, name: str) -> None:
    leases.delete(db, name)


def ours(db: Connection, now: float) -> int:
    """How many of our processes have a socket."""
    return sum(name.startswith(_PREFIX) and end > now for name, end in leases.ends(db).items())


def ours_in(database_url: str) -> int:
    """The same for `doctor`, which checks the database itself elsewhere."""
    with suppress(SQLAlchemyError), closing(Database(database_url)) as base, base.read() as db:
        return ours(db, time.time())
    return 0


def warning(strangers: int) -> str:
    return (
        f"Another service seems to use this Slack app (connections that are not ours: {strangers})."
        " It gets a share of every table's commands, so stop it or give it an app of its own."
        " Slack also counts a connection for a while after it broke."
    )
