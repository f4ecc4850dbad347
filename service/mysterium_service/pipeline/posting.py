"""Brings the outbox in step with a table: new panels are posted, changed ones edited."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from ..chat.asked import Retire
from ..chat.panel import NEWS, Panel
from ..people import namesakes
from ..store import outbox, rooms
from ..tables.happened import Signalled
from ..tables.policy import policy_of
from ..tables.table import Table
from .loading import Loaded
from .presenting import Presented
from .readership import MISSED

Digests = dict[str, str]  # of each standing panel, under "recipient/key"

_AWAKE = 60  # seconds after a move


@dataclass
class Poster:
    loaded: Loaded
    table: Table | None
    awake: int | None  # whoever sent the command, whatever their clock says
    in_private: bool  # they sent it there
    resend: bool  # standing panels that have left the outbox
    touched: set[int] = field(default_factory=set)
    receipts: list[Signalled] = field(default_factory=list)  # that wait for no delivery

    def post(self, shown: Presented) -> Digests:
        """Returns the digests of the panels that stand now."""
        before = self.loaded.digests
        panels = {f"{panel.to or ''}/{panel.key}": panel for panel in shown.standing or ()}
        after = dict(before) if shown.standing is None else {}
        if shown.unread:
            after[MISSED] = ""
        for name in before:
            if name not in panels and name not in after:
                recipient, _, key = name.partition("/")
                self._retire(Retire(self._key(key), int(recipient) if recipient else None))
        for post in shown.posts:
            if isinstance(post, Retire):
                self._retire(post)
            else:
                self._add_loose(post)
        for name, panel in panels.items():
            after[name] = panel.digest
            if not ((changed := after[name] != before.get(name)) or self.resend):
                continue
            if panel.receipt and shown.unread:
                self.receipts.append(Signalled(self.loaded.place.id, panel.receipt))
            else:
                self._keep(panel, changed)
        if shown.unread and self.table and not self.table.open:
            # Its ending would have put off the room's pruning.
            rooms.touch(self.loaded.db, self.loaded.place.id, self.loaded.now)
        return after

    def retry_refused(self) -> None:
        loaded = self.loaded
        for place in (loaded.place.id, *(person.place for person in loaded.people.values())):
            if outbox.retry(loaded.db, place, loaded.now):
                self.touched.add(place)

    def _retire(self, old: Retire) -> None:
        db, place = self.loaded.db, self._place(old.to)
        if place and outbox.retire(db, place, old.key, self.loaded.now, self._when(old.to)):
            self.touched.add(place)

    def _add_loose(self, panel: Panel) -> None:
        """A panel that a command made. With a key it belongs to the place, not to a game."""
        db, place = self.loaded.db, self._place(panel.to)
        if place is None or not self._takes(panel):
            return
        self.touched.add(place)
        body, when = self._body(panel), max(self._when(panel.to), panel.not_before)
        if not (panel.key and outbox.change(db, place, panel.key, body, self.loaded.now, when)):
            outbox.add(db, place, panel.key, body, when)

    def _keep(self, panel: Panel, changed: bool) -> None:
        db, place, key = self.loaded.db, self._place(panel.to), self._key(panel.key)
        if place is None:
            return
        self.touched.add(place)
        if panel.news:
            panel = panel.with_news(told=self._has_had_news(place))
        body, when = self._body(panel), self._when(panel.to)
        if changed:
            there = outbox.change(db, place, key, body, self.loaded.now, when)
        else:
            there = outbox.holds(db, place, key)
        if not there and self._takes(panel):
            outbox.add(db, place, key, body, when)

    def _has_had_news(self, place: int) -> bool:
        """If not, its own message is withdrawn, since a request is about to tell it."""
        outbox.withdraw(self.loaded.db, place, self._key(NEWS))
        return outbox.holds(self.loaded.db, place, self._key(NEWS))

    def _body(self, panel: Panel) -> str:
        if panel.to and panel.to == self.awake:  # Whoever has just acted is looking.
            hushed = panel.hushed or (self._slow and self.in_private)
            if panel.alert or hushed != panel.hushed:
                panel = replace(panel, alert=None, hushed=hushed)
        if self._namesakes:
            panel = replace(panel, namesakes=(*panel.namesakes, *self._namesakes))
        return panel.stored.decode()

    @property
    def _slow(self) -> bool:
        return self.table is not None and policy_of(self.table).calls_in_private

    @cached_property
    def _namesakes(self) -> tuple[int, ...]:
        known, named = self.loaded.people, self.table.named if self.table else ()
        return namesakes.among(known[person] for person in named if person in known)

    def _key(self, key: str | None) -> str:
        assert self.table
        return f"{self.table.id}/{key}"  # One private chat serves several games.

    def _takes(self, panel: Panel) -> bool:
        return panel.to is None or self.loaded.people[panel.to].reachable

    def _place(self, to: int | None) -> int | None:
        if to is not None and to not in self.loaded.people:
            return None
        return self.loaded.place.id if to is None else self.loaded.people[to].place

    def _when(self, to: int | None) -> float:
        """A slow game does not write to someone in their night."""
        now = self.loaded.now
        if to is None or to == self.awake or not (self.table and self._slow):
            return now
        if any(p.person == to and p.moved_at > now - _AWAKE for p in self.table.players):
            return now  # They should see what the bots answer.
        return self.loaded.people[to].quiet_until(now) or now
