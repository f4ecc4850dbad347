"""Writes down a change and all that follows from it, inside the transaction that decided it."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from ..chat.asked import Answer, Asked
from ..chat.panel import REPLY, Reply
from ..chat.text import people_in
from ..pace.calendar import DAY
from ..people import namesakes, stats
from ..people.person import Person
from ..place import Place
from ..store import (
    deadlines,
    deck_passes,
    events,
    expecting,
    forgetting,
    games,
    outbox,
    people,
    places,
    replies,
    results,
    series,
)
from ..tables import happened
from ..tables.actions import Resume
from ..tables.policy import policy_of
from ..tables.signals import News, Ring
from ..tables.table import Table
from ..tables.timing import next_alarm
from ..teams.happened import Step as EventStep
from ..teams.happened import TableDue
from . import submit
from .loading import Change, Loaded
from .posting import Digests, Poster
from .presence import OVERDUE
from .presenting import Presented
from .protocol import Wake

log = logging.getLogger(__name__)

_REPLY_LIFE = 300  # seconds; an answer any later would only puzzle
_PASS_LIFE = DAY  # Whoever is no longer a host or an admin by then gets no other.


@dataclass
class Applied:
    wake: Wake
    streams: Sequence[int] = ()  # others that now have work
    more: bool = False  # in this stream
    abroad: Sequence[Wake] = ()  # for the accounts of guests, and of boards

    def after(self, earlier: "Applied | None") -> "Applied":
        """Both, for one stream and one commit."""
        if earlier is None:
            return self
        wake = replace(self.wake, places=self.wake.places | earlier.wake.places)
        streams, abroad = [*earlier.streams, *self.streams], [*earlier.abroad, *self.abroad]
        return Applied(wake, streams, self.more or earlier.more, abroad)


def save(loaded: Loaded, change: Change, shown: Presented, asked: Asked | None = None) -> Applied:
    db, now = loaded.db, loaded.now
    sender, in_private = (asked.sender, asked.in_private) if asked else (None, False)
    table = loaded.table_after(change)
    caused = [what for step in (change.step, change.event) if step for what in step.happened]
    signals = [what for what in caused if isinstance(what, happened.Signalled)]
    signals += [*change.signals, *_save_settings(loaded, change, sender)]
    if change.amended:
        games.amend(db, change.amended)
    if change.event:
        signals += _save_event(loaded, change.event)
    if change.series and (state := change.series.series):
        series.save(db, state)
        deadlines.put(db, state.id, state.place, state.alarm)
    for blocked in (what for what in caused if isinstance(what, happened.EventBlocked)):
        if event := events.get(db, blocked.event):
            signals.append(happened.Signalled(event.place, replace(blocked.cut, game=event.id)))

    resend = change.resend or any(map(_reopens, caused))
    poster = Poster(loaded, table, sender.id if sender else None, in_private, resend)
    if sender and change.sender and _night_of(sender) != _night_of(change.sender):
        outbox.reschedule(db, sender.place, now, change.sender.quiet_until(now) or now)
        poster.touched.add(sender.place)
    elif sender and table and policy_of(table).calls_in_private:  # They are awake after all.
        outbox.release(db, sender.place, now)
        poster.touched.add(sender.place)
    if table and loaded.table is None and not loaded.place.private:
        outbox.drop_held(db, loaded.place.id)  # They belong to an earlier game.
    elif resend or (table and not table.open):
        poster.retry_refused()
    digests = poster.post(shown)
    signals += poster.receipts

    if table and (table, digests) != (loaded.table, loaded.digests):
        _save_table(loaded, table, digests)
        games.add_moves(db, table.id, [w.move for w in caused if isinstance(w, happened.Moved)])
    streams = {s for each in signals for s in submit.signal(db, each.place, each.signal, now)}
    here = loaded.place
    wake, *abroad = _wakes(loaded, poster.touched)
    return Applied(wake, [*streams - {here.id}], here.id in streams, abroad)


def _wakes(loaded: Loaded, touched: set[int]) -> list[Wake]:
    """One for each account with such a place, the table's own first."""
    home = loaded.place.account
    accounts = {person.place: person.account for person in loaded.people.values()}
    wakes = {home: Wake(home)}
    for place in touched:
        account = accounts.get(place, home)
        wakes.setdefault(account, Wake(account)).places.add(place)
    return [*wakes.values()]


def reply(db: Connection, asked: Asked, origin: Place, answer: Answer | None) -> bool:
    """Says whether one was due.

    A chat's tap is always answered, since its button spins until then. A board shows what a tap
    did, so it needs to hear only why not.
    """
    answer, request = answer or Answer((), obvious=True), asked.request
    if (request.board and not answer.refused) if request.tapped else answer.obvious:
        return False
    to = (origin.address, asked.sender.handle, request.reply_to)
    body = Reply(answer.text, *to, asked.say.language, answer.invite, answer.refused)
    alike = namesakes.among(asked.people.values()) if people_in(answer.text) else ()
    stored = REPLY.dump_json(replace(body, person=asked.sender.id, namesakes=alike)).decode()
    replies.add(db, request.via or origin.account, stored, asked.now + _REPLY_LIFE)
    return True


def rung(loaded: Loaded, change: Change, ring: Ring) -> None:
    """Set a deadline right though its alarm is the same: it may have been put off, or lost."""
    alarm = next_alarm(change.step.table) if change.step else None
    saved_already = (
        change.event
        or change.series
        or (loaded.table and change.step and alarm != next_alarm(loaded.table))
    )
    if not saved_already:
        deadlines.put(loaded.db, ring.subject, loaded.place.id, alarm)
    if ring.due < loaded.now - OVERDUE:  # Its next one must not go to the end of the backlog.
        deadlines.put_off(loaded.db, ring.subject, loaded.now)


def _reopens(what: object) -> bool:
    """Whether a chat that refused our panels may take them now."""
    if isinstance(what, happened.Carried):
        return what.motion == Resume()
    return what in (happened.Reached(), happened.Steered("resume"))


def _night_of(person: Person) -> tuple[tuple[int, int] | None, str | None]:
    return person.preferences.quiet, person.zone


def _save_settings(
    loaded: Loaded, change: Change, sender: Person | None
) -> list[happened.Signalled]:
    db = loaded.db
    if sender and change.expects_next is not None:
        expecting.put(db, loaded.chat.id, sender.id, change.expects_next)
    if sender and change.deck_pass:
        deck_passes.give(db, loaded.chat.id, sender.id, loaded.now + _PASS_LIFE)
    if change.told_at:
        expecting.clear(db, change.told_at)
    if change.place:
        places.set_options(db, change.place.id, change.place.options)
    if change.sender:
        people.set_preferences(db, change.sender.id, change.sender.preferences)
    if not (change.forget_sender and sender):
        return []
    sittings = games.sittings(db, sender.id)
    forgetting.forget(db, sender)
    return [happened.Signalled(each.place, News("forgotten", sender.id)) for each in sittings]


def _save_event(loaded: Loaded, step: EventStep) -> Iterator[happened.Signalled]:
    db, here, event = loaded.db, loaded.place, step.event
    for due in (what for what in step.happened if isinstance(what, TableDue)):
        thread = places.open_thread(db, here, due.seating.game)
        event = event.with_table_at(due.seating.game, thread.id)
        yield happened.Signalled(thread.id, due.seating)
    events.save(db, event, loaded.now)
    deadlines.put(db, event.id, event.place, event.alarm)


def _save_table(loaded: Loaded, table: Table, digests: Digests) -> None:
    db, before = loaded.db, loaded.table
    games.save(db, table, before, digests, loaded.now)
    if before is None or not table.open:
        log.info("game opened" if table.open else "game closed", extra={"game": table.id})
    if (alarm := next_alarm(table)) != (before and next_alarm(before)):
        deadlines.put(db, table.id, table.place, alarm)
    if table.game and not table.open:
        known = [p.present if p.present in loaded.people else None for p in table.players]
        results.add(db, table.id, table.place, stats.scores(table.game, known))
