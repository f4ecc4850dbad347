"""Applies a stream's commands in order, each in one transaction with all that follows from it."""

import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import copy
from dataclasses import dataclass

from pydantic import ValidationError
from sqlalchemy import Connection

from ..chat.commands import Request
from ..chat.respond import react, respond
from ..chat.turn import Answer, Asking, Turn
from ..engine.refusal import Refusal
from ..place import Place
from ..store import deadlines, games, journal, people, places
from ..store.database import TRANSIENT, Database
from ..store.decks import Decks
from ..store.games import Stored
from ..store.journal import Entry
from ..tables import timing
from ..tables.signals import Ring, Shown, Signal
from . import saving, submit
from .entries import BODY, Body
from .protocol import Clock, Wake

log = logging.getLogger(__name__)

STRIKES = 3  # failures after which a command is set aside


@dataclass
class Applied:
    wake: Wake
    streams: list[int]  # others that now have work
    more: bool  # in this stream


class Applier:
    def __init__(self, database: Database, decks: Decks, clock: Clock) -> None:
        self._database, self._decks, self._clock = database, decks, clock

    def drain(self, stream: int) -> Iterator[Applied]:
        """Yields after each commit. A database that is away raises, and leaves the rest pending."""
        while applied := self._attempt(stream):
            yield applied
            if not applied.more:
                return

    def strike(self, stream: int) -> None:
        """A worker died on this stream, so hold that against the command at its head."""
        with self._database.write() as db:
            if places.lock(db, stream) and (pending := journal.next_pending(db, stream)):
                journal.strike(db, pending[0].id, "it stopped its worker")

    def _attempt(self, stream: int) -> Applied | None:
        entry = None
        try:
            with self._database.write() as db:
                place = places.lock(db, stream)
                if place is None or not (pending := journal.next_pending(db, stream)):
                    return None
                entry = pending[0]
                work = self._apply if entry.strikes < STRIKES else self._set_aside
                applied = work(db, place, entry)
                applied.more |= len(pending) > 1
                return applied
        except TRANSIENT:
            raise
        except Exception as error:
            if entry is None:
                raise
            with self._database.write() as db:
                about = {"entry": entry.id, "game": games.id_at(db, stream)}
                log.exception("command failed", extra=about)
                if entry.strikes < STRIKES:
                    journal.strike(db, entry.id, type(error).__name__)
                else:  # Even the apology fails, so the game itself cannot be read or shown.
                    journal.set_aside(db, entry.id)
                    deadlines.clear_place(db, stream)
            return Applied(Wake(""), [], more=True)

    def _apply(self, db: Connection, place: Place, entry: Entry) -> Applied:
        journal.mark_applied(db, entry.id)
        return self._run(db, place, entry, BODY.validate_json(entry.body), respond, react)

    def _set_aside(self, db: Connection, place: Place, entry: Entry) -> Applied:
        log.error("command set aside", extra={"entry": entry.id, "game": games.id_at(db, place.id)})
        journal.set_aside(db, entry.id)
        try:
            body = BODY.validate_json(entry.body)
        except ValidationError:
            return Applied(Wake(place.account), [], more=False)
        if isinstance(body, Ring):  # Else it would ring, and fail, for ever.
            deadlines.put(db, body.subject, place.id, None)
        return self._run(db, place, entry, body, _apologise, _pause)

    def _run(
        self,
        db: Connection,
        place: Place,
        entry: Entry,
        body: Body,
        on_request: Callable[[Asking], None],
        on_signal: Callable[..., None],
    ) -> Applied:
        stored = games.open_at(db, place.id)
        known = people.load(db, {*(stored.table.people if stored else ()), entry.person or 0})
        table = copy(stored.table) if stored else None
        common = (db, self._decks, self._clock(), place, table, known)
        if not isinstance(body, Request):
            turn = Turn(*common)
            on_signal(turn, body)
            return _finish(turn, stored, replied=False)
        origin = place if body.origin == place.id else places.get(db, body.origin)
        actor = known.get(entry.person or 0)
        if origin is None or actor is None:  # forgotten since
            return Applied(Wake(place.account), [], more=False)
        asking = Asking(*common, request=body, actor=actor)
        on_request(asking)
        if asking.forgotten:
            del known[actor.id]
        replied = saving.reply(asking, body, origin, actor, asking.answer, asking.say.language)
        return _finish(asking, stored, replied)


def _finish(turn: Turn, stored: Stored | None, replied: bool) -> Applied:
    touched = saving.save(turn, stored)
    streams = {s for to, sent in turn.signals for s in submit.signal(turn.db, to, sent, turn.now)}
    here = turn.place.id
    return Applied(Wake(turn.place.account, touched, replied), [*streams - {here}], here in streams)


def _apologise(turn: Asking) -> None:
    turn.answer = Answer(turn.say("apology"), refused=True)


def _pause(turn: Turn, signal: Signal) -> None:
    """Nobody sent it, so nobody would try again: stop the clock, and say how to restart it."""
    table = turn.open_table
    if table and table.game and getattr(signal, "subject", table.id) == table.id:
        if isinstance(signal, Shown):  # `resume` then posts its receipt again.
            turn.withdrawn.append(f"{table.id}/shown-{signal.hour}")
        with suppress(Refusal):
            timing.pause(table, turn.now)
        turn.tell_table("apology-paused")
