"""Follows the store commit by commit, and hands each change and delivery to the checks."""

import json
from collections.abc import Iterable
from pathlib import Path

from pydantic import TypeAdapter

from mysterium_adapters.adapter import Letter
from mysterium_service.chat.commands import Verb
from mysterium_service.chat.panel import PANEL, REPLY, Reply
from mysterium_service.people.person import BROWSER
from mysterium_service.tables.policy import policy_of
from mysterium_service.tables.signals import Ring
from mysterium_service.tables.table import Table
from mysterium_service.teams.event import Event, Status

from ..machine.loop import Loop
from ..trace import Trace
from . import secrets
from .changes import Change, Changes
from .clocks import Clocks
from .deadlines import Deadlines
from .games import Replays
from .ledger import Entry, Ledger
from .logs import Logs
from .posts import Posts
from .secrets import Json, Known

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
        self._known: dict[str, Known] = {}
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

    def delivered(self, address: str, ref: str, letter: Letter) -> None:
        panel, reader = letter.panel, address if address.startswith("@") else None
        words = secrets.flat(panel.text)
        self._trace.step(f"delivered {ref} to {address}: {panel.key} {words!r}")
        self._trace.note(PANEL.dump_json(panel))
        self._trace.counts["deliveries"] += 1
        self.posts.shown(letter.place.id, panel)
        if panel.game in self._known:
            self._leaked(secrets.in_panel(self._known[panel.game], reader, panel), address)
        elif not _is_practice(button.data for row in panel.buttons for button in row):
            games = self._games_near(reader, address)
            self._leaked(secrets.in_words(games, reader, words, [panel.language]), address)

    def answered(self, reply: Reply, reader: str | None) -> None:
        words = secrets.flat(reply.text)
        self._trace.step(f"answered {reply.handle}: {words!r}")
        games = self._games_near(reply.handle, reply.address)
        self._leaked(secrets.in_words(games, reader, words, [reply.language]), reader or "a group")

    def framed(self, reader: str, frame: Json) -> None:
        self._trace.step(f"frame to {reader}: {json.dumps(frame | {'words': None})}")
        self._trace.counts["frames"] += 1
        if frame["type"] == "view":
            shown = frame["view"]
            if known := self._known.get(shown["table"] and shown["table"]["id"]):
                self._leaked(secrets.in_view(known, reader, frame), reader)
            if shown["last"] and shown["last"]["id"] in self.open:
                self._leaked(["a game in play, as if it were over"], reader)
        elif frame["type"] == "answer":
            games = self._games_near(reader, reader)
            self._leaked(secrets.in_words(games, reader, frame["words"]), reader)

    def read_on_page(self, reader: str, message: Json, room: str) -> None:
        """One of the Text view's messages, which do not name their games."""
        taps = (button.get("data", "") for row in message.get("buttons", ()) for button in row)
        if "text" in message and not _is_practice(taps):
            lines = [*(span["text"] for span in message["text"]), "\n"]
            words = "".join(lines) + message.get("picture", {}).get("alt", "")
            known_as = None if message["stream"] == "table" else reader
            self._leaked(secrets.in_words(self._games_near(reader, room), known_as, words), reader)

    def _games_near(self, reader: str | None, address: str) -> list[Known]:
        """The games that something with no game's name on it could be about."""
        chat = address.partition("/")[0].partition("~")[0]
        return [
            known
            for game, known in self._known.items()
            if reader in known.players or self.chat_of(self.tables[game].place) == chat
        ]

    def chat_of(self, place: int) -> str:
        """Its group's first address."""
        return self.places[place][1].partition("/")[0].partition("~")[0]

    def _leaked(self, found: Iterable[str], to: str) -> None:
        for secret in found:
            self._trace.fail(f"a secret has reached {to}: {secret}")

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
            case "reply" if self._entry:
                self._entry.answers.append(REPLY.validate_json(facts[0]))
            case "panel" if self._entry:
                self._entry.panels += 1
            case "posted" if self.places[facts[0]][0] not in (BROWSER, ""):
                self.posts.gone(facts[0], facts[1], self._loop.wall() - facts[2])
            case "talk":
                self.ledger.said(*facts)
            case "beat":
                self.clocks.beat(*facts)
            case "place":
                self.places[facts[0]] = facts[1], facts[2]
            case "person":
                self.handles[facts[0]] = facts[1]
            case "forgotten":
                self.ledger.forgotten.add(facts[0])
                self.posts.refuses(facts[1])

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
        if table.game:
            self._known.setdefault(table.id, Known(table.game)).learn(table, self.handles)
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


def _is_practice(buttons: Iterable[str]) -> bool:
    """Its cards are of no game."""
    return any(Verb.PRACTICE in data for data in buttons)
