"""What boards read. They change a table only as a chat does, through the journal."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from sqlalchemy import Connection

from ..deck.cards import BUILTIN, Deck
from ..people.namesakes import told_apart
from ..people.person import Person
from ..people.stats import Record
from ..place import Place
from ..store import decks as shelves
from ..store import events, games, journal, people, places, results, stamps
from ..store.decks import SERVER, Decks, Named
from ..store.stamps import Stamp
from ..tables.step import Actor
from ..tables.table import Table
from ..teams.event import Status
from ..views.board import BoardView
from ..views.private import PrivateView, private_view
from ..views.table import TableView, public_view
from . import event_pages, picking
from .outages import as_credited


@dataclass(frozen=True)
class _Lobby:
    place: Place
    last: Table | None  # the game before it
    shelf: frozenset[Named]
    offered: Mapping[bool, list[str]]  # decks, by whether one is of its group
    unnamed: int


@dataclass(frozen=True)
class _AtEvent:
    running: bool = False  # so that the rest can change while the table does not
    barred: Collection[int] = ()
    repeating: Collection[int] = ()  # who may play again


@dataclass(frozen=True, eq=False)
class Sight:
    """A place as it was read for all its boards. Only `view_for` lets any of its table out."""

    place: int
    viewers: frozenset[int]
    _stamp: Stamp | None
    _table: Table | None
    _people: Mapping[int, Person]  # the viewers, and all whom the tables name
    _records: Mapping[int, Record]
    _lobby: _Lobby | None
    _event: _AtEvent
    _decks: Mapping[str, Deck]
    _public: dict[str, TableView] = field(default_factory=dict)

    def person(self, viewer: int) -> Person | None:
        return self._people.get(viewer)

    def view_for(self, viewer: int) -> BoardView | None:
        """None for someone who has been forgotten."""
        if (me := self._people.get(viewer)) is None:
            return None
        table, lobby = self._table, self._lobby
        last = lobby.last if lobby else None
        if lobby and last and not (last.admits(viewer) or lobby.place.in_browser):
            last = None
        named = {viewer}.union(*(each.named for each in (last, table) if each))
        known = {each: self._people[each] for each in named & self._people.keys()}
        shown = last or table
        return BoardView(
            me=me,
            admitted=table is not None and table.admits(viewer),
            table=self._private(table, viewer, known) if table else None,
            last=self._private(last, viewer, known) if last else None,
            people=self._told_apart if len(known) == len(self._people) else told_apart(known),
            deck=self._decks[shown.deck if shown else BUILTIN],
            decks=tuple(lobby.offered[me.account == lobby.place.account]) if lobby else (),
            unnamed=lobby.unnamed if lobby else 0,
            record=self._records[viewer],
            barred=viewer in self._event.barred,
            can_repeat=viewer in self._event.repeating,
        )

    @cached_property
    def _told_apart(self) -> dict[int, Person]:
        return told_apart(self._people)

    def _private(self, table: Table, viewer: int, known: Mapping[int, Person]) -> PrivateView:
        if table.id not in self._public:
            self._public[table.id] = public_view(table, self._people)
        return private_view(table, Actor(viewer), known, self._public[table.id])


def look(
    db: Connection,
    decks: Decks,
    place: int,
    viewers: frozenset[int],
    before: Sight | None,
    now: float,
) -> tuple[Sight, set[str]]:
    """With the keys of the viewers' commands that it does not show yet."""
    # In this order: a command that is applied between the reads then shows twice, not never.
    pending = set(journal.pending_keys(db, viewers))
    stamp = stamps.at(db, place)
    same = before and (before._stamp, before.viewers) == (stamp, viewers)
    if before and same and not _changed_around(db, [before]):
        return before, pending
    stored = games.current_at(db, place)
    table = as_credited(db, stored) if stored else None
    lobby = _lobby(db, table) if table and table.open and table.game is None else None
    tables = [each for each in (table, lobby.last if lobby else None) if each]
    known = people.load(db, viewers.union(*(each.named for each in tables)))
    # A record changes only as a game closes.
    same_game = before and _moment(before._table) == _moment(table)
    records = dict(before._records) if before and same_game else {}
    records |= results.of_people(db, viewers - records.keys())
    at_event = _at_event(db, table, [known[each] for each in viewers & known.keys()], now)
    dealt = {deck: decks.get(deck) for deck in {BUILTIN, *(each.deck for each in tables)}}
    return Sight(place, viewers, stamp, table, known, records, lobby, at_event, dealt), pending


def outdated(db: Connection, sights: Sequence[tuple[Sight, set[str]]]) -> set[int]:
    """The places that need another `look`, or where a command with one of these keys is done.

    It takes four statements at most, however many there are.
    """
    awaited = {key for _, keys in sights for key in keys}
    done = awaited - journal.still_pending(db, awaited)
    stamped = stamps.at_each(db, [sight.place for sight, _ in sights])
    return _changed_around(db, [sight for sight, _ in sights]) | {
        sight.place
        for sight, keys in sights
        if keys & done or sight._stamp != stamped.get(sight.place)
    }


def decks_at(db: Connection, decks: Decks, place: int) -> list[Deck]:
    """A board stays on the last game's ending while the next one's lobby fills."""
    return [decks.get(table.deck) for table in games.recent_at(db, place, 2)]


def _changed_around(db: Connection, sights: Sequence[Sight]) -> set[int]:
    """The places whose people, decks or event may have changed."""
    known = people.load(db, {person for sight in sights for person in sight._people})
    groups = {sight._lobby.place.group for sight in sights if sight._lobby}
    owned = defaultdict[str, set[Named]](set)
    for named in shelves.open_to(db, groups) if groups else ():
        owned[named.owner].add(named)

    def changed(sight: Sight) -> bool:
        if (lobby := sight._lobby) and lobby.shelf != owned[lobby.place.group] | owned[SERVER]:
            return True
        return sight._event.running or any(known.get(n) != p for n, p in sight._people.items())

    return {sight.place for sight in sights if changed(sight)}


def _lobby(db: Connection, table: Table) -> _Lobby:
    here = places.get(db, table.place)
    shelf = frozenset(shelves.open_to(db, [here.group]))
    last = next((each for each in games.recent_at(db, here.id, 2) if each.game), None)
    if not shelf:
        return _Lobby(here, last, shelf, {True: [BUILTIN], False: [BUILTIN]}, 0)
    offered = {inside: picking.offered(db, here, inside, table) for inside in (True, False)}
    unnamed = shelves.count_unnamed(db, here.group, table.options.deck)
    return _Lobby(here, last, shelf, offered, unnamed)


def _at_event(db: Connection, table: Table | None, viewers: list[Person], now: float) -> _AtEvent:
    """Read only where it can matter: a guest may be removed, and an ending may be repeated."""
    if not (table and table.schedule) or (table.open and not any(v.in_browser for v in viewers)):
        return _AtEvent()
    if (event := events.get(db, table.schedule.event)) is None:
        return _AtEvent()
    seated = [] if table.open else [each.id for each in viewers if each.id in table.people]
    parts = (event_pages.attendance_at(db, event, person, now) for person in seated)
    repeating = [p.person for p in parts if p.can_repeat and p.table and p.table.game == table.id]
    return _AtEvent(event.step is not Status.CLOSED, event.barred, repeating)


def _moment(table: Table | None) -> tuple[str, bool] | None:
    return (table.id, table.open) if table else None
