"""The file that a worker touches after each task, by which `up` or Compose sees that it works."""

from contextlib import suppress
from pathlib import Path


class Heartbeat:
    def __init__(self, data_dir: Path) -> None:
        self._file = data_dir / "worker.alive"
        self._seen: int | None = None

    def clear(self) -> None:
        """A file that another user's run has left could not be touched."""
        self._file.unlink(missing_ok=True)

    def touch(self) -> None:
        with suppress(OSError):  # On PostgreSQL a worker needs no data folder.
            self._file.touch()

    def heard(self) -> bool:
        """Whether it was touched since the last look. Not its age, since clocks get set."""
        before, self._seen = self._seen, self._touched()
        return self._seen != before

    def _touched(self) -> int | None:
        try:
            return self._file.stat().st_mtime_ns
        except OSError:
            return None
