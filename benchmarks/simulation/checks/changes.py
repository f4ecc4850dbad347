"""Triggers that note each change to the store. They commit with the service, unknown to it."""

import sqlite3
from pathlib import Path
from typing import Any

_ONCE = "OLD.key IS NULL AND OLD.version = 1"
# A name, when it is noted, and with what.
_NOTED = (
    ("received", "INSERT ON journal", "NEW.id, NEW.key, NEW.place_id, NEW.person_id, NEW.body"),
    ("taken", "UPDATE OF pending ON journal", "NEW.id, NEW.place_id, NEW.body, NEW.strikes"),
    ("struck", "UPDATE OF strikes ON journal", "NEW.id, NEW.place_id, NEW.fault"),
    ("table", "INSERT ON games", "NEW.state"),
    ("table", "UPDATE OF state ON games", "NEW.state"),
    ("move", "INSERT ON history", "NEW.game_id, NEW.move, NEW.body"),
    ("event", "INSERT ON events", "NEW.state"),
    ("event", "UPDATE OF state ON events", "NEW.state"),
    ("deadline", "INSERT ON deadlines", "NEW.subject, NEW.purpose, NEW.due"),
    ("deadline", "UPDATE OF due ON deadlines", "NEW.subject, NEW.purpose, NEW.due"),
    ("deadline", "DELETE ON deadlines", "OLD.subject, NULL, NULL"),
    ("reply", "INSERT ON replies", "NEW.body"),
    ("panel", "INSERT ON outbox", "NEW.body"),
    ("panel", "UPDATE OF body ON outbox", "NEW.body"),
    ("posted", f"DELETE ON outbox WHEN {_ONCE}", "OLD.place_id, OLD.body, OLD.wanted_at"),
    ("talk", "INSERT ON web_messages WHEN NEW.kind = 'talk'", "NEW.body"),
    ("beat", "INSERT ON leases", "NEW.account, NEW.beat_at"),
    ("beat", "UPDATE OF beat_at ON leases", "NEW.account, NEW.beat_at"),
    ("place", "INSERT ON places", "NEW.id, NEW.account, NEW.address"),
    ("place", "UPDATE OF account, address ON places", "NEW.id, NEW.account, NEW.address"),
    ("person", "INSERT ON people", "NEW.id, NEW.handle"),
    ("reachable", "UPDATE OF reachable ON people", "NEW.id, NEW.reachable"),
    ("forgotten", "DELETE ON people", "OLD.id, OLD.place_id"),
)
_COLUMNS = "abcde"

Change = tuple[Any, ...]  # its name, and then its facts


class Changes:
    def __init__(self, file: Path) -> None:
        self.sql = sqlite3.connect(file, isolation_level=None)
        self.sql.execute("PRAGMA synchronous=OFF")
        self.sql.execute(f"CREATE TABLE noted (name, {', '.join(_COLUMNS)})")
        self._widths = {name: facts.count(",") + 1 for name, _, facts in _NOTED}
        for number, (name, when, facts) in enumerate(_NOTED):
            columns = ", ".join(_COLUMNS[: self._widths[name]])
            note = f"INSERT INTO noted (name, {columns}) VALUES ('{name}', {facts})"
            self.sql.execute(f"CREATE TRIGGER note_{number} AFTER {when} BEGIN {note}; END")

    def take(self) -> list[Change]:
        """Those since the last call, in order."""
        rows = self.sql.execute("SELECT * FROM noted ORDER BY rowid").fetchall()
        if rows:
            self.sql.execute("DELETE FROM noted")
        return [row[: 1 + self._widths[row[0]]] for row in rows]
