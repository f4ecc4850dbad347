"""Keeps so many games going, on a thread of its own, since a frozen database stops that too."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from threading import Event

from sqlalchemy import select

from mysterium_service.store import games, journal, outbox, places, schema
from mysterium_service.store.database import TRANSIENT, Database

from .page import Network
from .players import Players
from .stage import Stage
from .tables import gather

_THINKING = 0.3  # seconds between looks at a table
_TO_FINISH = 600  # seconds, once the faults have stopped


class Run:
    def __init__(self, stage: Stage, network: Network, database: Database, at_once: int) -> None:
        self._stage, self._network, self._database = stage, network, database
        self._at_once = at_once
        self.tables: list[Players] = []
        self._playing: list[Players] = []

    def begin(self) -> None:
        self._fill()
        self._play_until(lambda: all(players.table for players in self.tables))

    @contextmanager
    def playing(self) -> Iterator[None]:
        """Each game that ends is followed by another."""
        stop = Event()

        def play() -> None:
            while not stop.is_set():
                self._fill()
                self._play()

        with ThreadPoolExecutor(1) as thread:
            played = thread.submit(play)
            try:
                yield
            finally:
                stop.set()
        played.result()

    def finish(self) -> None:
        self._play_until(self._settled)

    def _play_until(self, condition: Callable[[], bool]) -> None:
        give_up = time.monotonic() + _TO_FINISH
        while time.monotonic() < give_up and not condition():
            self._stage.revive()
            self._play()

    def _fill(self) -> None:
        while len(self._playing) < self._at_once:
            self._playing.append(gather(len(self.tables), self._stage, self._network))
            self.tables.append(self._playing[-1])

    def _play(self) -> None:
        time.sleep(_THINKING)
        with suppress(*TRANSIENT), self._database.read() as db:
            ids = {row.address: row.id for row in db.execute(select(schema.places))}
            for players in list(self._playing):
                if chat := places.by_id(db, ids.get(players.address, 0)):
                    players.table = games.latest_in(db, chat)  # A slow one may be in a thread.
                players.play()
                if players.done:
                    players.leave()
                    self._playing.remove(players)

    def _settled(self) -> bool:
        with suppress(*TRANSIENT), self._database.read() as db:
            waiting = journal.oldest_pending(db) or outbox.oldest_waiting(db, float("inf"))
            return not waiting and not self._playing
        return False
