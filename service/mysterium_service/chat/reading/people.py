"""People by their names. With an `@`, a word means a person whatever else it is."""

from collections.abc import Collection, Iterable, Mapping

from ...engine.refusal import Refusal
from ...people.namesakes import told_apart
from ...people.person import Person
from ...words import fold, quote
from .vocabulary import Words, are_small, key, trimmings

People = Mapping[int, Person]


def person(people: People, among: Collection[int], words: Words) -> int:
    """The one of `among` whom the words name, or a refusal. `people` are all who are shown."""
    found = matching(people, among, words)
    # Else Ann could never be named beside Ann Lee.
    found = [who for who in found if fold(people[who].name) == fold(" ".join(words))] or found
    if len(found) > 1:
        raise which(words, (told_apart(people)[who].name for who in found))
    if not found:
        raise Refusal("no-such-person", words=quote(words)) if words else Refusal("whom")
    return found[0]


def matching(people: People, among: Collection[int], words: Words) -> list[int]:
    """Everyone whom the words could name, if they are a name and no more."""
    known = names(people, among)
    # With no card to follow it, the number in "Ann (2)" needs no brackets.
    known = {name.replace("(", "").replace(")", ""): found for name, found in known.items()} | known
    return next((known[key(attempt)] for attempt in trimmings(words) if key(attempt) in known), [])


def names(people: People, among: Collection[int]) -> dict[str, list[int]]:
    """Every way to name them: as they are shown, by the start of a name, or by a username."""
    shown = told_apart(people)
    known: dict[str, list[int]] = {}
    mentions: dict[str, list[int]] = {}
    for who in (who for who in among if who in people):
        username = fold(people[who].username or "")
        for name in {*_starts(people[who].name), *_starts(shown[who].name), username} - {""}:
            known.setdefault(f"@{name}", []).append(who)
            if not name.isdecimal():
                known.setdefault(name, []).append(who)
        for name in {username, fold(people[who].handle)} - {""}:
            mentions.setdefault(f"@{name}", []).append(who)
    return known | mentions


def which(words: Words, choices: Iterable[str]) -> Refusal:
    return Refusal("which-person", words=quote(words), names=", ".join(choices))


def _starts(name: str) -> set[str]:
    """The whole name, and each start of it that is more than a "The"."""
    parts = name.removeprefix("@").split()
    starts = [parts[:size] for size in range(1, len(parts))]
    starts.append(fold(name).split()[:1])  # Jean, for Jean-Luc
    return {key(parts), *(key(start) for start in starts if not all(are_small(start)))}
