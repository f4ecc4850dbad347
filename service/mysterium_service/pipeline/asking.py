"""A request in its stream: what `chat` is given to read, and a table to decide."""

from dataclasses import dataclass, replace
from functools import cached_property

from ..chat.asked import Asked, Response
from ..chat.commands import Request
from ..engine.refusal import Refusal
from ..people.person import Person
from ..store import events, games
from ..tables import actions as do
from ..tables import decide as tables
from ..tables.step import Actor, Step
from ..tables.table import Table
from ..teams import latecomers, watching
from .loading import Change, Loaded, load_tables


@dataclass(frozen=True)
class Asking:
    loaded: Loaded
    entry: int  # in the journal
    request: Request
    sender: Person

    @property
    def table(self) -> Table:
        if self.loaded.table is None:
            raise Refusal("no-game", private=self.loaded.place.private)
        return self.loaded.table

    @cached_property
    def heard(self) -> Step | None:
        """The table once it has heard from the sender, if they do no more than look."""
        return self.decide(do.Look()) if self.loaded.table else None

    @cached_property
    def asked(self) -> Asked:
        """Any command wakes a sleeping table, so it is read against the table awake."""
        table = self.loaded.table
        return self.at(self.heard.table if table and table.asleep and self.heard else table)

    def at(self, table: Table | None) -> Asked:
        """The request as `chat` sees it, with the table in this state."""
        loaded = self.loaded
        viewers = loaded.viewers(table) if table else None
        return Asked(self.request, self.sender, loaded.place, loaded.now, loaded.people, viewers)

    def after(self, change: Change) -> Asked:
        """The same, once `change` has been made."""
        asked = self.at(self.loaded.table_after(change))
        return replace(
            asked, sender=change.sender or self.sender, place=change.place or asked.place
        )

    def actor(self, seating: bool = False) -> Actor:
        """`seating` also counts their other tables."""
        sittings = games.sittings(self.loaded.db, self.sender.id) if seating else []
        elsewhere = sum(sitting.place != self.loaded.place.id for sitting in sittings)
        return Actor(self.sender.id, self.request.admin, elsewhere, self.request.board)

    def decide(self, action: do.Action) -> Step:
        seating = isinstance(action, do.Join | do.ClaimSeat)
        table, by = self.table, self.actor(seating)
        if seating and table.schedule:
            self._check_seat_at(table.schedule.event)
        world = self.loaded.world(table.options if isinstance(action, do.Begin) else None)
        return tables.decide(table, action, by, world)

    def shown(self, response: Response) -> Change:
        """The change of a request that only looks."""
        return Change(self.heard, response=response)

    def _check_seat_at(self, event_id: str) -> None:
        if event := events.get(self.loaded.db, event_id):
            played = load_tables(self.loaded.db, event)
            seen = watching.seen(event, played)
            latecomers.check_seat(seen, self.sender.id, self.table.id, played)
