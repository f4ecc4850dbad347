"""Every command that was acknowledged is journalled once, and applied once and in its turn."""

from collections import Counter
from dataclasses import dataclass, field

from mysterium_service.chat.commands import Request, Verb
from mysterium_service.chat.panel import Reply
from mysterium_service.engine import moves
from mysterium_service.pipeline.apply import STRIKES
from mysterium_service.pipeline.entries import BODY, Body
from mysterium_service.tables.table import Table

from ..trace import Trace

TALK = "I say"  # and then a number, so that no two lines of talk are alike
_MOVES: dict[Verb, type] = {
    Verb.VISION: moves.GiveVision,
    Verb.CROW: moves.SendCrow,
    Verb.GUESS: moves.Guess,
    Verb.AGREE: moves.PlaceToken,
    Verb.DOUBT: moves.PlaceToken,
    Verb.WITHDRAW: moves.WithdrawToken,
    Verb.READY: moves.SayReady,
    Verb.CULPRIT: moves.NameCulprit,
    Verb.VOTE: moves.Vote,
}


@dataclass
class Entry:
    number: int
    key: str
    stream: int
    person: int | None
    body: Body
    done: bool = False
    # What applying it came to
    table: Table | None = None
    made: list[moves.Move] = field(default_factory=list)
    answers: list[Reply] = field(default_factory=list)
    panels: int = 0

    @property
    def verb(self) -> Verb | None:
        return self.body.command.verb if isinstance(self.body, Request) else None


class Ledger:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._entries: dict[int, Entry] = {}
        self._by_key: dict[str, Entry] = {}
        self.pending: dict[int, Entry] = {}
        self.forgotten: set[int] = set()
        self.reachable: dict[int | None, bool] = {}
        self.verbs, self.accepted = Counter[Verb](), Counter[Verb]()
        self._excuses = Counter[int]()  # by stream
        self._talk = Counter[str]()

    def is_done(self, key: str) -> bool:
        return key in self._by_key and self._by_key[key].done

    def shown_applied(self, key: str) -> None:
        if not self.is_done(key):
            self._trace.fail(f"a board was told that {key} is applied, and it is not")

    def acknowledged(self, key: str, sender: str) -> None:
        self._trace.step(f"acknowledged {key} to {sender}")
        if key not in self._by_key:
            self._trace.fail(f"{key} was acknowledged, and is not in the journal")

    def acknowledged_talk(self, words: str) -> None:
        if not self._talk[words]:
            self._trace.fail(f"{words!r} was acknowledged, and is not stored")

    def excuse(self, *streams: int) -> None:
        """A fault has fallen on these, which may count against a command."""
        self._excuses.update(streams)

    def said(self, words: str) -> None:
        self._talk[words] += 1
        if self._talk[words] > 1:
            self._trace.fail(f"{words!r} was said once, and stored twice")

    def received(self, number: int, key: str, stream: int, person: int | None, body: str) -> Entry:
        key = key.rpartition("/")[2] if person else key  # as its sender knows it
        self._trace.step(f"journalled {number} ({key}) at {stream}: {body}")
        if key in self._by_key:
            self._trace.fail(f"{key} was journalled twice")
        entry = Entry(number, key, stream, person, BODY.validate_json(body))
        self._entries[number] = self._by_key[key] = self.pending[number] = entry
        return entry

    def struck(self, number: int, stream: int, fault: str) -> None:
        self._trace.step(f"struck {number}: {fault}")
        self._excuses[stream] -= 1
        if self._excuses[stream] < 0:
            self._trace.fail(f"entry {number} was struck ({fault}), with no fault to blame")

    def taken(self, number: int, stream: int, kept: str | None, strikes: int) -> Entry | None:
        """It is no longer pending. None if it has only been wiped with its sender."""
        entry = self._entries[number]
        entry.stream, was_done, entry.done = stream, entry.done, True
        self.pending.pop(number, None)
        if kept is None and (entry.person in self.forgotten or (was_done and strikes >= STRIKES)):
            return None
        self._trace.step(f"{'set aside' if kept else 'applied'} {number}")
        self._trace.counts["set_aside" if kept else "applied"] += 1
        if was_done:
            self._trace.fail(f"entry {number} was applied twice")
        if kept and strikes < STRIKES:
            self._trace.fail(f"entry {number} was set aside after {strikes} failures")
        if ahead := [n for n, e in self.pending.items() if e.stream == stream and n < number]:
            self._trace.fail(f"entry {number} was applied before {ahead}")
        return entry

    def applied(self, entry: Entry) -> None:
        """A person's move has been made just once, or they are told why not."""
        if (verb := entry.verb) is None:
            return
        self.verbs[verb] += 1
        refused = any(answer.refused for answer in entry.answers)
        self.accepted[verb] += not refused
        if refused and entry.made:
            self._trace.fail(f"entry {entry.number} was refused, and made {entry.made}")
        if refused or verb not in _MOVES:
            return
        player = entry.table.number_of(entry.person) if entry.table else None
        own = [m for m in entry.made if type(m) is _MOVES[verb] and vars(m)["player"] == player]
        # Which game, or whether they are sure. Someone who has blocked the bot cannot be asked.
        asked_back = not entry.made and (entry.panels or not self.reachable.get(entry.person, True))
        if len(own) > 1 or not (own or entry.answers or asked_back):
            self._trace.fail(f"entry {entry.number}, a {verb}, made {len(own)} such moves")
