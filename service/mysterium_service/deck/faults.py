"""What is wrong with a deck, gathered so that one round of mending is enough."""

from dataclasses import dataclass, field


class DeckError(Exception):
    """Each fault is one line that names the file and the mend."""

    def __init__(self, *faults: str) -> None:
        self.faults = tuple(map(_printable, faults))
        super().__init__("\n".join(self.faults))


@dataclass
class Findings:
    faults: list[str] = field(default_factory=list)  # these stop the deck
    notes: list[str] = field(default_factory=list)  # what was left out, cut or assumed

    def fault(self, where: object, what: str) -> None:
        self.faults.append(f"{where}: {what}")

    def note(self, where: object, what: str) -> None:
        self.notes.append(_printable(f"{where}: {what}"))


def _printable(line: str) -> str:
    """A file's name may hold anything, and ends up on a terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in line)
