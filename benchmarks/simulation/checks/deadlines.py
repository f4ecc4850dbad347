"""Nothing that is open lacks a deadline, or has one that comes after its time is up."""

from sqlite3 import Connection

from mysterium_service.tables.table import Table

from ..trace import Trace

_WITHOUT = """
SELECT id FROM games WHERE closed_at IS NULL
UNION ALL SELECT id FROM events WHERE closed_at IS NULL
UNION ALL SELECT id FROM series
EXCEPT SELECT subject FROM deadlines
"""


class Deadlines:
    def __init__(self, trace: Trace, sql: Connection) -> None:
        self._trace, self._sql = trace, sql
        self._put_off: set[str] = set()
        self._at_once: dict[str, bool] = {}

    def written(self, subject: str, due: float | None, now: float) -> None:
        """One that is overdue already may be dated any time up to now."""
        self._at_once[subject] = due is not None and due <= now

    def put_off(self, subject: str) -> None:
        """Its ring has been set aside, so it may be late until it next rings."""
        self._put_off.add(subject)

    def rung(self, subject: str) -> None:
        self._put_off.discard(subject)

    def check(self, changed: list[Table]) -> None:
        for (subject,) in self._sql.execute(_WITHOUT):
            self._trace.fail(f"{subject} is open, and has no deadline")
        for table in changed:
            excused = table.id in self._put_off or self._at_once.get(table.id)
            countdown = table.countdown if table.open and not excused else None
            query = self._sql.execute("SELECT due FROM deadlines WHERE subject = ?", [table.id])
            for (due,) in query:
                if countdown and countdown.left is None and due > countdown.due:
                    self._trace.fail(f"{table.id} would ring {due - countdown.due:.3f} s late")
