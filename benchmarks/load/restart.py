"""How soon `mysterium up` answers after an outage, with many clocks running and with one."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import cycle
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from sqlalchemy import func, select

from mysterium_service.people.person import BROWSER
from mysterium_service.pipeline.presence import STALE
from mysterium_service.store import games, leases, schema
from mysterium_service.store.database import Database
from tests.harness.party import find, guess_labels
from tests.harness.service import Service
from tests.standins.viewer import until
from tests.standins.web import Browsers

from . import copies
from .figures import Figures, Size

CLOCKS = 20_000
_BETWEEN_TAPS, _PATIENCE = 0.25, 600  # seconds


class Run(NamedTuple):
    seconds: float
    rows: int  # added to the journal, other than the taps


@dataclass
class Stopped:
    """A service with someone at one of its tables, whose page keeps trying to connect."""

    service: Any
    database: Database
    visitor: Any
    guesses: Iterator[str]  # buttons' data

    def restart(self) -> Run:
        """The time to the first answer, plus the slowest answer until the clocks run again.

        The first tap may be in the journal before the service has noticed its outage.
        """
        beat, rows = self.last_beat(), self._rows()
        time.sleep(max(0, beat + STALE + 1 - time.time()))
        started, later = time.perf_counter(), list[float]()
        self.service.spawn("up")
        self._tap()
        first, noticed = time.perf_counter() - started, False
        while not noticed:
            time.sleep(_BETWEEN_TAPS)
            noticed = self.last_beat() > beat
            later.append(self._tap())
        self.service.stop()
        return Run(first + max(later), self._rows() - rows - 1 - len(later))

    def _tap(self) -> float:
        started, sent = (
            time.perf_counter(),
            self.visitor.send(tap=next(self.guesses), stream="private"),
        )
        self.visitor.answer_to(sent, _PATIENCE)
        return time.perf_counter() - started

    def last_beat(self) -> float:
        with self.database.read() as db:
            return leases.last_beat(db, BROWSER) or 0

    def _rows(self) -> int:
        with self.database.read() as db:
            return db.scalar(select(func.count()).select_from(schema.journal)) or 0


@contextmanager
def stopped(clocks: int, postgres: Any) -> Iterator[Stopped]:
    """With a slow game in a browser's room, and this many more."""
    url = postgres and postgres.new_database()
    with (
        TemporaryDirectory() as folder,
        Service(folder, MYSTERIUM_DATABASE_URL=url) as service,
        Browsers(service.url) as web,
    ):
        service.start()
        room = web.group()
        ana, ben = room.person("Ana"), room.person("Ben")
        ana.type("new days")
        ben.tap(find(ben.group, button="Join"), "Join")
        ana.type("addbot 2")
        ana.type("begin")
        vision = find(ana.private, "a vision for", "1 ")
        guesses = [vision.button(label).data for label in guess_labels(vision).values()]
        with service.database() as database:
            place = until(lambda: _turned(database))
            made = Stopped(service, database, ana, cycle(guesses))
            until(made.last_beat)
            service.stop()
            if clocks:
                copies.set_running(database, place, clocks)
            yield made


def _turned(database: Database) -> int | None:
    """The place of the only game, once its hourglass runs."""
    with database.read() as db:
        table = games.get(db, db.scalar(select(schema.games.c.id)) or "")
    return table.place if table and table.turned and table.countdown else None


def measure(size: Size, postgres: Any) -> Figures:
    with stopped(0, postgres) as quiet, stopped(CLOCKS, postgres) as full:
        runs = [(quiet.restart(), full.restart()) for _ in range(size.restarts)]
    return {
        "restart_ratio": median(many.seconds / one.seconds for one, many in runs),
        "restart_s": median(many.seconds for _, many in runs),
        "restart_journal_rows": max(many.rows for _, many in runs),
    }


async def restart(size: Size, postgres: Any) -> Figures:
    return await asyncio.to_thread(measure, size, postgres)
