"""What a journal entry is applied to, and what it changes."""

import secrets
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from pydantic import ValidationError
from sqlalchemy import Connection

from ..chat.asked import Response
from ..chat.viewer import Viewers
from ..deck.cards import BUILTIN
from ..people.person import BROWSER, Person
from ..place import Place
from ..store import decks, games, people, places
from ..store.decks import Decks
from ..store.games import Sitting
from ..tables.happened import Signalled
from ..tables.options import Options
from ..tables.step import Actor, Step, World
from ..tables.table import Table, new_id
from ..teams import happened as teams
from ..teams.event import Event
from ..views.games import MyGame, MyGames
from ..views.private import PrivateView, private_view
from ..views.table import public_view
from .outages import as_credited


@dataclass(frozen=True)
class Change:
    """All that one entry comes to. Nothing is written until this is saved."""

    step: Step | None = None
    event: teams.Step | None = None
    event_before: Event | None = None
    response: Response = field(default_factory=Response)
    place: Place | None = None  # with new options
    sender: Person | None = None  # with new preferences
    forget_sender: bool = False
    amended: Table | None = None  # one that has closed
    resend: bool = False  # the panels that could not be delivered
    signals: tuple[Signalled, ...] = ()  # to the sender's tables
    expects_next: bool | None = None  # whether the sender is to be told of this chat's next game
    told_at: int | None = None  # the chat whose next game this is
    into_thread: bool = False  # The step's table is to have one.
    series: teams.SeriesStep | None = None
    deck_pass: bool = False  # The sender may open this chat's deck page.

    @property
    def event_after(self) -> Event | None:
        return self.event.event if self.event else self.event_before


@dataclass
class Loaded:
    """A stream as its next entry finds it, and the means to read more. It never writes."""

    db: Connection
    decks: Decks
    now: float
    place: Place
    table: Table | None  # that is open there
    digests: dict[str, str]  # of its standing panels
    people: dict[int, Person] = field(default_factory=dict)  # read so far
    admin: int | None = None  # who is shown the table with an admin's rights
    _viewers: tuple[Table, Viewers] | None = None

    @property
    def chat(self) -> Place:
        """The place; but for a slow game's thread, the chat that it is in."""
        last = self.table or games.latest_at(self.db, self.place.id)
        return places.chat_of(self.db, self.place.id) if last and last.threaded else self.place

    def meet(self, ids: Iterable[int]) -> None:
        """Add these to `people`, but for those who have been forgotten."""
        self.people.update(people.load(self.db, set(ids) - self.people.keys()))

    def meet_event(self, event: Event, tables: Mapping[str, Table]) -> None:
        seated = (person for table in tables.values() for person in table.named)
        self.meet((event.organiser, *event.everyone, *seated))

    def table_after(self, change: Change) -> Table | None:
        return change.step.table if change.step else self.table

    def world(self, dealing: Options | None = None) -> World:
        """With the deck that these options name; else with the one in play."""
        deck = self.table.deck if self.table else BUILTIN
        if dealing:
            named = partial(decks.to_deal, self.db, self.place.group)
            # The news that a lobby's deck has been renamed may still be on its way.
            deck = named(dealing.deck) or named(self.chat.options.deck) or BUILTIN
        return World(self.now, self.people, self.decks.get(deck), secrets.token_hex(16), new_id)

    def viewers(self, table: Table) -> Viewers:
        """Kept for the last table, since the answer and the panels are made from the same one."""
        if not (self._viewers and self._viewers[0] is table):
            known, public = self.people, public_view(table, self.people)

            def private(person: int) -> PrivateView:
                return private_view(table, Actor(person, person == self.admin), known, public)

            deck = self.decks.get(table.deck)
            self._viewers = table, Viewers(public, private, known, deck, self.place.title)
        return self._viewers[1]

    def note(self, change: Change, sender: Person) -> None:
        """Show the sender as `change` leaves them."""
        if change.forget_sender:
            del self.people[sender.id]
        elif change.sender:
            self.people[sender.id] = change.sender
        else:
            return
        self._viewers = None


def load(db: Connection, decks: Decks, now: float, place: Place, sender: int | None) -> Loaded:
    stored = games.open_at(db, place.id)
    table, digests = (stored.table, stored.panels) if stored else (None, {})
    loaded = Loaded(db, decks, now, place, table, digests)
    loaded.meet([*(table.named if table else ()), sender or 0])
    return loaded


def load_tables(db: Connection, event: Event) -> dict[str, Table]:
    """Those that have opened, by id. One that cannot be read must not stop the rest."""
    found = {}
    for opened in (table for table in event.tables if table.place):
        with suppress(ValidationError, games.NewerFormatError):
            if table := games.get(db, opened.game):
                found[table.id] = table
    return found


def my_games(db: Connection, me: Person, sittings: list[Sitting] | None = None) -> MyGames:
    """All of them, unless `sittings` says which."""
    found = []
    for sitting in games.sittings(db, me.id) if sittings is None else sittings:
        if table := games.get(db, sitting.game):
            known = people.load(db, table.named) | {me.id: me}
            view = private_view(as_credited(db, table), Actor(me.id), known)
            found.append(MyGame(sitting.address, sitting.title, view, sitting.account == BROWSER))
    return MyGames(me, tuple(found))
