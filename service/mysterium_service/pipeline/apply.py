"""Applies each stream's commands in order, and commits each with all that follows from it."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import suppress

from pydantic import ValidationError
from sqlalchemy import Connection

from ..chat import answers
from ..chat.asked import Asked
from ..chat.commands import Request
from ..pace.calendar import HOUR
from ..place import Place
from ..store import deadlines, games, journal, outages, people, places
from ..store.database import TRANSIENT, Database
from ..store.decks import Decks
from ..store.journal import Entry
from ..tables.signals import BotsTurn, Ring, Signal
from . import requests, saving, signals, threads
from .asking import Asking
from .entries import BODY, Body
from .loading import load
from .presenting import present
from .protocol import Clock, Wake
from .saving import Applied

log = logging.getLogger(__name__)

STRIKES = 3  # failures after which a command is set aside
_ENOUGH = 32  # commands in a shared commit, after which the other writers get their turn
_FIRST_RETRY, _LONGEST_RETRY = 30, HOUR  # seconds until a deadline that failed rings again


class Applier:
    def __init__(self, database: Database, decks: Decks, clock: Clock) -> None:
        self._database, self._decks, self._clock = database, decks, clock

    def drain(self, stream: int) -> Iterator[Applied]:
        """Yields after each commit. A database that is away raises, and leaves the rest pending."""
        while applied := self._attempt(stream):
            yield applied
            if not applied.more:
                return

    def together(self, streams: Sequence[int]) -> tuple[list[Applied], Sequence[int]]:
        """The next few commands of each stream, in one commit; and the streams that must go alone.

        Those are busy, have failed before or have more to do. If one fails now, it is all of them.
        """
        with suppress(Exception), self._database.write() as db:
            applied, alone, waiting = list[Applied](), list[int](), streams
            while waiting and len(applied) < _ENOUGH:
                queues = []
                for stream in waiting:
                    place = places.lock_if_free(db, stream)
                    pending = journal.next_pending(db, stream)
                    if place is None or (pending and pending[0].strikes):
                        alone.append(stream)
                    elif pending:
                        queues.append((place, pending))
                taken = {place.id: self._take(db, place, pending) for place, pending in queues}
                applied += taken.values()
                waiting = [stream for stream in taken if taken[stream].more]
            return applied, [*alone, *waiting]
        return [], streams

    def strike(self, stream: int, shared: bool = False) -> None:
        """A worker died with this stream in hand, so hold that against its next command.

        If it `shared` its task, it gets only the first strike, which makes it go alone.
        """
        with self._database.write() as db:
            pending = journal.next_pending(db, stream) if places.lock(db, stream) else []
            if pending and not (shared and pending[0].strikes):
                journal.strike(db, pending[0].id, "it stopped its worker")

    def _attempt(self, stream: int) -> Applied | None:
        entry = place = None
        try:
            with self._database.write() as db:
                place = places.lock(db, stream)
                if place is None or not (pending := journal.next_pending(db, stream)):
                    return None
                entry = pending[0]
                return self._take(db, place, pending)
        except TRANSIENT:
            raise
        except Exception as error:
            if entry is None or place is None:
                raise
            with self._database.write() as db:
                about = {"entry": entry.id, "game": games.id_at(db, stream)}
                log.exception("command failed", extra=about)
                if entry.strikes < STRIKES:
                    journal.strike(db, entry.id, type(error).__name__)
                    return Applied(Wake(place.account), more=True)
                # Even the apology fails, so the game itself cannot be read.
                self._shelve(db, stream, entry)
                return Applied(Wake(place.account, stream=stream), more=True)

    def _take(self, db: Connection, place: Place, pending: list[Entry]) -> Applied:
        if pending[0].strikes < STRIKES:
            credited = self._credit(db, place)
            applied = self._apply(db, place, pending[0]).after(credited)
        else:
            applied = self._set_aside(db, place, pending[0])
        applied.wake.stream = place.id
        applied.more |= len(pending) > 1
        return applied

    def _credit(self, db: Connection, place: Place, with_standing: bool = True) -> Applied | None:
        gaps = outages.uncredited(db, place.id)
        # Earlier releases journalled each outage, and time is given back only in order.
        if not gaps or journal.holds_pending(db, place.id, "outage"):
            return None
        outages.mark_credited(db, place.id, gaps[-1].id)
        loaded = load(db, self._decks, self._clock(), place, None)
        change = signals.credit(loaded, gaps)
        return saving.save(loaded, change, present(loaded, change, with_standing))

    def _apply(self, db: Connection, place: Place, entry: Entry) -> Applied:
        journal.mark_applied(db, entry.id)
        body = BODY.validate_json(entry.body)
        loaded = load(db, self._decks, self._clock(), place, entry.person)
        if not isinstance(body, Request):
            change = signals.react(loaded, body)
            if isinstance(body, BotsTurn) and change.step and change.step.table is loaded.table:
                return Applied(Wake(place.account))  # Most find nothing to do.
            loaded, change = threads.entered(loaded, change)
            applied = saving.save(loaded, change, present(loaded, change))
            if isinstance(body, Ring):
                saving.rung(loaded, change, body)
            return applied
        if (sender := loaded.people.get(entry.person or 0)) is None:  # forgotten since
            return Applied(Wake(place.account))
        origin = place if body.origin == place.id else places.get(db, body.origin)
        asking = Asking(loaded, entry.id, body, sender)
        change = requests.respond(asking)
        replied = saving.reply(db, asking.after(change), origin, change.response.answer)
        loaded.note(change, sender)
        loaded, change = threads.entered(loaded, change)
        applied = saving.save(loaded, change, present(loaded, change), asking.asked)
        if replied and body.via:
            applied.abroad = [*applied.abroad, Wake(body.via, replies=True)]
        else:
            applied.wake.replies = replied
        return applied

    def _set_aside(self, db: Connection, place: Place, entry: Entry) -> Applied:
        """Needs no standing panel to be built, since that may be just what fails."""
        log.error("command set aside", extra={"entry": entry.id, "game": games.id_at(db, place.id)})
        body, known = self._shelve(db, place.id, entry), people.load(db, [entry.person or 0])
        if isinstance(body, Request) and (sender := known.get(entry.person or 0)):
            asked = Asked(body, sender, place, self._clock(), known, viewers=None)
            saving.reply(db, asked, places.get(db, body.origin), answers.apology(asked))
        elif isinstance(body, Signal):
            credited = self._credit(db, place, with_standing=False)
            return self._stall(db, place, body).after(credited)
        return Applied(Wake(place.account, replies=True))

    def _stall(self, db: Connection, place: Place, signal: Signal) -> Applied:
        loaded = load(db, self._decks, self._clock(), place, None)
        change = signals.stall(loaded, signal)
        try:
            shown = present(loaded, change)
        except Exception:
            shown = present(loaded, change, with_standing=False)
        return saving.save(loaded, change, shown)

    def _shelve(self, db: Connection, stream: int, entry: Entry) -> Body | None:
        """A deadline is never dropped. It rings again, the later the more has failed there."""
        journal.set_aside(db, entry.id)
        try:
            body = BODY.validate_json(entry.body)
        except ValidationError:
            return None
        if isinstance(body, Ring):
            wait = min(_FIRST_RETRY << journal.count_aside(db, stream), _LONGEST_RETRY)
            deadlines.put_off(db, body.subject, self._clock() + wait)
        return body
