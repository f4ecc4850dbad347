"""Follows the store commit by commit, and hands each change to the checks."""

from pathlib import Path

from pydantic import TypeAdapter

from mysterium_service.chat.panel import REPLY
from mysterium_service.people.person import BROWSER
from mysterium_service.tables.policy import policy_of
from mysterium_service.tables.signals import Ring
from mysterium_service.tables.table import Table
from mysterium_service.teams.event import Event, Status

from ..machine.loop import Loop
from ..trace import Trace
from .changes import Change, Changes
from .clocks import Clocks
from .deadlines import Deadlines
from .games import Replays
from .ledger import TALK, Entry, Ledger
from .logs import Logs
from .posts import Posts
from .readers import Readers, chat_of

_TABLE, _EVENT = TypeAdapter(Table), TypeAdapter(Event)


class Audit:
    def __init__(self, file: Path, trace: Trace, loop: Loop) -> None:
        self._trace, self._loop, self._changes = trace, loop, Changes(file)
        self.posts = Posts(trace)
        self.sql = self._changes.sql
        self.ledger, self.clocks, self.logs = Ledger(trace), Clocks(trace, loop), Logs(trace)
        self._replays, self._deadlines = Replays(trace), Deadlines(trace, self.sql)
        # The store, as of the last commit
        self.tables: dict[str, Table] = {}
        self.open: dict[str, Table] = {}
        self.events: dict[str, Event] = {}
        self.places: dict[int, tuple[str, str]] = {}  # each one's account and address
        self.handles: dict[int, str] = {}
        self.readers = Readers(trace, self.handles)
        # The commit in hand
        self._entry: Entry | None = None
        self._applied: list[Entry] = []
        self._changed: dict[str, Table] = {}

    def committed(self) -> None:
        changes = self._changes.take()
        self._entry, self._applied, self._changed = None, [], {}
        for change in changes:
            self._trace.note(change)
            self._follow(change)
        for entry in self._applied:
            self.ledger.applied(entry)
        for table in self._changed.values():
            self._replays.compare(table)
        if any(change[0] in ("table", "event", "deadline", "taken") for change in changes):
            self._deadlines.check([*self._changed.values()])

    def beat_through(self, seconds: float) -> None:
        """Write what the heartbeats of a lull would have."""
        later = "UPDATE leases SET beat_at = beat_at + :by, until = until + :by * (until > 0)"
        self.sql.execute(later, {"by": seconds})
        self._changes.take()
        self.clocks.beat_through(seconds)

    def chat_of(self, place: int) -> str:
        return chat_of(self.places[place][1])

    def _follow(self, change: Change) -> None:
        name, *facts = change
        match name:
            case "received":
                entry = self.ledger.received(*facts)
                if isinstance(entry.body, Ring):
                    self.clocks.rang(self.places[entry.stream][0], entry.body)
            case "taken":
                self._taken(self.ledger.taken(*facts), set_aside=facts[2] is not None)
            case "struck":
                self.ledger.struck(*facts)
            case "table":
                self._table(_TABLE.validate_json(facts[0]))
            case "move":
                move = self._replays.moved(*facts)
                if self._entry and self._entry.table and self._entry.table.id == facts[0]:
                    self._entry.made.append(move)
                else:
                    self._trace.fail(f"{move} was made, and no command is spent")
            case "event":
                self._event(_EVENT.validate_json(facts[0]))
            case "deadline":
                self._deadlines.written(facts[0], facts[2], self._loop.wall())
            case "reply" if self._entry:
                self._entry.answers.append(REPLY.validate_json(facts[0]))
            case "panel" if self._entry:
                self._entry.panels += 1
                self.readers.made(facts[0], self._entry.verb)
            case "posted" if self.places[facts[0]][0] not in (BROWSER, ""):
                self.posts.gone(facts[0], facts[1], self._loop.wall() - facts[2])
            case "talk" if facts[0].startswith(TALK):
                self.ledger.said(*facts)
            case "beat":
                self.clocks.beat(*facts)
            case "place":
                self.places[facts[0]] = facts[1], facts[2]
            case "person":
                self.handles[facts[0]] = facts[1]
            case "reachable":
                self.ledger.reachable[facts[0]] = facts[1]
            case "forgotten":
                self.ledger.forgotten.add(facts[0])
                self.posts.refuses(facts[1])

    def has_forgotten(self, handle: str) -> bool:
        """Unless they have come back since, as someone new."""
        ids = {number for number, each in self.handles.items() if each == handle}
        return bool(ids) and ids <= self.ledger.forgotten

    def _taken(self, entry: Entry | None, set_aside: bool) -> None:
        if entry is None:
            return
        self._entry = entry
        self._applied += [] if set_aside else [entry]
        if isinstance(entry.body, Ring):
            (self._deadlines.put_off if set_aside else self._deadlines.rung)(entry.body.subject)

    def _table(self, table: Table) -> None:
        old, entry = self.tables.get(table.id), self._entry
        cause = entry if entry and (old is None or old.place == entry.stream) else None
        if cause:
            cause.table = table
        elif old is None or (old.players, old.game) != (table.players, table.game):
            self._trace.fail(f"{table.id} has changed, and no command is spent")
        self.clocks.table(self.places[table.place][0], old, table, cause)
        self.tables[table.id] = self.open[table.id] = self._changed[table.id] = table
        self._replays.stored(table)
        self.readers.learn(table, self.places[table.place][1])
        if not table.open:
            del self.open[table.id]
            if table.game and (old is None or old.open):
                self._count(table)

    def _count(self, table: Table) -> None:
        game, counts = table.playing, self._trace.counts
        counts["games"] += 1
        counts[f"games_{game.result}"] += 1
        counts["finales"] += game.finale is not None
        counts["games_on_boards"] += table.on_board
        counts["games_at_events"] += table.schedule is not None
        slow = policy_of(table).calls_in_private
        counts[f"games_{'solo' if table.solo else 'slow' if slow else 'live'}"] += 1

    def _event(self, event: Event) -> None:
        old, entry = self.events.get(event.id), self._entry
        cause = entry if entry and entry.stream == event.place else None
        self.clocks.event(self.places[event.place][0], old, event, cause)
        self.events[event.id] = event
        if event.step is Status.CLOSED:
            del self.events[event.id]
            self._trace.counts["events"] += bool(old and event.tables)
