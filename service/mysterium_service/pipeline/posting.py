"""Brings the outbox in step with a table: new panels are posted, changed ones edited."""

from dataclasses import dataclass, field
from hashlib import blake2b

from ..chat.panel import PANEL, Panel
from ..chat.presenter import standing
from ..chat.turn import Turn
from ..store import outbox

Digests = dict[str, str]  # of each standing panel, under "recipient/key"


@dataclass
class Poster:
    turn: Turn
    awake: int | None  # whoever sent the command, whatever their clock says
    touched: set[int] = field(default_factory=set)

    def post(self, before: Digests) -> Digests:
        turn, table = self.turn, self.turn.open_table
        wanted = standing(table, turn.people, turn.deck) if table else []
        panels = {f"{panel.to or ''}/{panel.key}": panel for panel in wanted}
        for name in before:
            if name not in panels:
                self._retire(name)
        for key in turn.withdrawn:
            outbox.retire(turn.db, turn.place.id, key, turn.now)
            self.touched.add(turn.place.id)
        for panel in turn.panels:
            self._add_loose(panel)
        after = {}
        for name, panel in panels.items():
            body = PANEL.dump_json(panel)
            after[name] = blake2b(body, digest_size=8).hexdigest()
            if after[name] != before.get(name) or turn.restore:
                self._keep(panel, body.decode(), after[name] != before.get(name))
        return after

    def retry_refused(self) -> None:
        turn = self.turn
        for place in (turn.place.id, *(person.place for person in turn.people.values())):
            if outbox.retry(turn.db, place, turn.now):
                self.touched.add(place)

    def _retire(self, name: str) -> None:
        recipient, _, key = name.partition("/")
        to = int(recipient) if recipient else None
        if (place := self._place(to)) is not None:
            outbox.retire(self.turn.db, place, self._key(key), self._when(to))

    def _add_loose(self, panel: Panel) -> None:
        """A panel that a command made. With a key it belongs to the place, not to a game."""
        db, place = self.turn.db, self._place(panel.to)
        if place is None or not self._takes(panel):
            return
        body, when = PANEL.dump_json(panel).decode(), max(self._when(panel.to), panel.not_before)
        if panel.key and self.turn.anew:
            outbox.retire(db, place, panel.key, when)
        if not (panel.key and outbox.change(db, place, panel.key, body, when)):
            outbox.add(db, place, panel.key, body, when)

    def _keep(self, panel: Panel, body: str, changed: bool) -> None:
        db, place, key = self.turn.db, self._place(panel.to), self._key(panel.key)
        if place is None:
            return
        when = self._when(panel.to)
        there = (
            outbox.change(db, place, key, body, when) if changed else outbox.holds(db, place, key)
        )
        if not there and self._takes(panel):
            outbox.add(db, place, key, body, when)

    def _key(self, key: str | None) -> str:
        # One private chat serves several games.
        return f"{self.turn.table.id}/{key}"

    def _takes(self, panel: Panel) -> bool:
        return panel.to is None or self.turn.people[panel.to].reachable

    def _place(self, to: int | None) -> int | None:
        if to is not None and to not in self.turn.people:
            return None
        place = self.turn.place.id if to is None else self.turn.people[to].place
        self.touched.add(place)
        return place

    def _when(self, to: int | None) -> float:
        """A slow game does not write to someone in their night."""
        table, now = self.turn.open_table, self.turn.now
        if to is None or to == self.awake or not (table and table.options.slow):
            return now
        return self.turn.people[to].quiet_until(now) or now
