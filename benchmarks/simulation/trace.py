"""What has happened in a run: its steps, counts and digest, and the first breach."""

from collections import Counter, deque
from hashlib import blake2b

_KEPT = 60  # steps
_WIDTH = 240  # characters of each


class Trace:
    def __init__(self, echo_from: int | None = None) -> None:
        """Steps are printed whole from the number `echo_from`."""
        self.steps = 0
        self.counts = Counter[str]()
        self.breach: str | None = None
        self._echo_from, self._open = echo_from, True
        self._latest = deque[tuple[int, str]](maxlen=_KEPT)
        self._digest = blake2b(digest_size=16)

    def step(self, what: str) -> None:
        if self._open:
            self.steps += 1
            self._latest.append((self.steps, what))
            self.note(what)
            if self._echo_from is not None and self.steps >= self._echo_from:
                print(self.steps, what)

    def note(self, what: object) -> None:
        """Make this part of the digest."""
        if self._open:
            self._digest.update(f"{what}\n".encode())

    def fail(self, why: str) -> None:
        """Not by raising, since the service would catch that and carry on."""
        if self._open:
            self.breach = why
            self.close()

    def close(self) -> None:
        """What follows is only the pulling down."""
        self._open = False

    @property
    def digest(self) -> str:
        return self._digest.hexdigest()

    def last_steps(self) -> list[str]:
        return [f"{number:>8} {what[:_WIDTH]}" for number, what in self._latest]
