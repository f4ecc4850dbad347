"""What is wrong with a deck, gathered so that one round of mending is enough."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field


class Finding(str):
    """A line for a terminal. A page says `upload-<sort>` instead, in its reader's language."""

    where: str = ""
    sort: str = ""
    facts: Mapping[str, int | str] = {}


def finding(where: object, what: str, sort: str = "", **facts: int | str) -> Finding:
    """Only what no upload can cause goes without a `sort`."""
    within = f", line {facts['line']}" if "line" in facts else ""
    found = Finding(_printable(f"{where}{within}: {what}"))
    found.where, found.sort = _printable(str(where)), sort
    found.facts = {name: _printable(f) if isinstance(f, str) else f for name, f in facts.items()}
    return found


class DeckError(Exception):
    """Each fault is one line that names the file and the mend."""

    def __init__(self, *faults: str) -> None:
        self.faults = tuple(f if isinstance(f, Finding) else Finding(_printable(f)) for f in faults)
        super().__init__("\n".join(self.faults))

    def __reduce__(self) -> tuple[type["DeckError"], tuple[Finding, ...]]:
        return type(self), self.faults


@dataclass
class Findings:
    faults: list[Finding] = field(default_factory=list)  # these stop the deck
    notes: list[Finding] = field(default_factory=list)  # what was left out, cut or assumed

    def fault(self, where: object, what: str, sort: str = "", **facts: int | str) -> None:
        self.faults.append(finding(where, what, sort, **facts))

    def note(self, where: object, what: str, sort: str = "", **facts: int | str) -> None:
        self.notes.append(finding(where, what, sort, **facts))

    @contextmanager
    def gathering(self) -> Iterator[None]:
        """A DeckError ends only this block, and its faults are kept."""
        try:
            yield
        except DeckError as error:
            self.faults += error.faults


def _printable(line: str) -> str:
    """A file's name may hold anything, and ends up on a terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in line)
