"""A command's words as seats, groups and cards."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import TypeVar

from ...engine.refusal import Refusal
from ...engine.rules import Colour, Kind
from ...people.namesakes import told_apart
from ...words import fold
from ...words import quote as quote
from ..catalog import Voice
from ..viewer import Viewer
from . import people as naming
from .durations import seconds as seconds
from .people import People
from .vocabulary import NAMESAKE, any_of, are_small, key, margins, names, trimmed
from .vocabulary import Words as Words

T = TypeVar("T")

_GAP = re.compile(r"(?<=\d)[,./:+&](?=\d)|(?<=[^\W\d])[-./:=](?=\d)")  # 1,3 and red:1
_RANGE = re.compile(r"\d+(?:-\d+)+")
_NUMERO = re.compile(r"^(\D*?)\bno\.? ?(?=\d)", re.IGNORECASE)  # After a number it may mean "not".
_LONGEST_NAME = 12  # words
_MOST_CARDS = 20  # in a range


def tokens(words: Words) -> list[str]:
    """The words without case, accents or punctuation."""
    return fold(" ".join(words)).split()


def split(words: Words) -> list[str]:
    """The words as typed, with each number of a list apart, and each range as one word."""
    through = rf"(?<=\d)(?: ?(?:[-‐–—−~]+|\.\.+) ?| {any_of('typed-through')} (?:la )?)(?=\d)"
    text = re.sub(through, "-", _NUMERO.sub(r"\1", " ".join(words)), flags=re.IGNORECASE)
    return _GAP.sub(" ", text).split()


def take(words: Words, known: Mapping[str, T]) -> tuple[T | None, list[str]]:
    """The longest name at either end of the words, small ones aside, and the words left."""
    typed = split(words)
    first, last = margins(typed)
    spans = [
        (start, end)
        for start in range(len(typed))
        for end in range(start + 1, min(start + _LONGEST_NAME, len(typed)) + 1)
        if (start <= first or end >= last) and key(typed[start:end]) in known
    ]
    if not spans:
        return None, typed
    # A name that is also a small word comes last: "con azul" is not about Con.
    start, end = min(spans, key=lambda s: (not trimmed(typed[s[0] : s[1]]), s[0] - s[1], s[0]))
    return known[key(typed[start:end])], typed[:start] + typed[end:]


def colours(say: Voice) -> dict[str, Colour]:
    """Those words for them that the reader is shown, and that a player's name cannot displace."""
    return {name: c for c in Colour for name in (c, fold(say.words(f"group-{c}")), say.emblem(c))}


def seat_names(viewer: Viewer, people: People) -> dict[str, list[Colour]]:
    """Every way to name a seat. A player's name may stand for two, or be shared."""
    seats = {seat.colour: viewer.table.players[seat.player].person for seat in viewer.game.seats}
    players = {
        name: [colour for colour, person in seats.items() if person in named]
        for name, named in naming.names(people, set(filter(None, seats.values()))).items()
    }
    any_language = {name: [colour] for name, colour in names(Colour).items()}
    return any_language | players | {name: [c] for name, c in colours(viewer.say).items()}


def seat(
    viewer: Viewer, people: People, words: Words, likely: Sequence[Colour] = ()
) -> tuple[Colour, list[str]]:
    """The seat that the words name, settled by `likely` where they leave it open."""
    named, rest = take(words, seat_names(viewer, people))
    unread = [word for word in trimmed(rest) if not (_is_number(word) or all(are_small([word])))]
    if named is None and unread and (len(likely) != 1 or unread[0].startswith("@")):
        raise Refusal("no-such-seat", words=quote(trimmed(words)))
    options = named or likely
    if len(options) > 1 and not any(map(NAMESAKE.fullmatch, rest)):
        options = [colour for colour in options if colour in likely] or options
    players = {s.player for s in viewer.game.seats if s.colour in options}
    if named and len(players) > 1:
        name = list(takewhile(lambda word: not _is_number(word), trimmed(words)))
        raise naming.which(name or words, (label(viewer, people, colour) for colour in options))
    if len(options) != 1 and not (named and not likely):
        raise Refusal("which-seat")
    return options[0], rest


def label(viewer: Viewer, people: People, colour: Colour) -> str:
    """A seat as one of several that a name could mean."""
    person = viewer.table.players[viewer.game.seat(colour).player].person
    assert person
    return f"{viewer.say.words(f'group-{colour}')} · {told_apart(people)[person].name}"


def group(viewer: Viewer, people: People, words: Words) -> tuple[str, list[str]]:
    """The finale's group that the words name, and the words that are left."""
    groups = list(viewer.game.groups)
    known = {name: [str(c) for c in seats] for name, seats in seat_names(viewer, people).items()}
    for name in groups:  # A colleague may be both a player and another group's suspect.
        for alias in card_names(viewer.say, viewer.game.groups[name][0]):
            known[alias] = [*dict.fromkeys((*known.get(alias, ()), name))]
    for name in groups:
        known[fold(name)] = known[fold(viewer.say.words(f"group-{name}"))] = [name]
    if len(words) > 2 and not fold(words[1]):  # "2 - 3 4 6" has no range.
        words = [words[0], *words[2:]]
    typed = trimmed(split(words))
    if typed and (first := fold(typed[0])).isdecimal() and 1 <= int(first) <= len(groups):
        return groups[int(first) - 1], list(typed[1:])
    named, rest = take(words, known)
    if named is None and not typed:
        raise Refusal("no-such-group", most=len(groups))
    if named is None or len(named) > 1:
        raise Refusal("unread-group", words=quote(words), most=len(groups))
    return named[0], rest


def numbers(say: Voice, words: Words, row: Sequence[str | None]) -> tuple[int, ...]:
    """Positions in a row of cards, given by number, by range or by name."""
    typed, found, unread = split(words), list[int](), []
    if len(typed) == 1 and _is_number(typed[0]):  # as from a button
        return _numbers(typed[0])
    known = defaultdict[str, set[int]](set)
    for n, card in enumerate(row, 1):
        for name in card_names(say, card) if card else ():
            known[name].add(n)
    # Beside a number a colour is a seat, and not a part of some card's name.
    seats = colours(say) if any(map(_is_number, typed)) else {}
    small, at = are_small(typed), 0
    while at < len(typed):
        ends = range(min(len(typed), at + _LONGEST_NAME), at, -1)
        end = next((end for end in ends if key(typed[at:end]) in known), at)
        word = key(typed[at : at + 1])
        partly = {n for name in known if f" {word} " in f" {name} " for n in known[name]}
        if _is_number(typed[at]) and end <= at + 1:
            found += _numbers(typed[at])
        elif end > at:
            if len(named := known[key(typed[at:end])]) > 1:
                raise Refusal("several-cards", words=quote(typed[at:end]))
            found += named
        elif len(partly) == 1 and len(word) > 2 and not small[at] and word not in seats:
            found += partly
        elif not small[at]:
            unread.append(at)
        at = max(end, at + 1)
    if unread:
        raise Refusal("no-such-card", words=quote(typed[unread[0] : unread[-1] + 1]))
    return tuple(found)


def number(say: Voice, words: Words, row: Sequence[str | None]) -> int | None:
    """The one position that the words give, if they give any."""
    found = set(numbers(say, words, row))
    if len(found) > 1:
        raise Refusal("one-card", words=quote(trimmed(words)))
    return next(iter(found), None)


def kind(say: Voice, words: Words) -> tuple[Kind | None, list[str]]:
    return take(words, names(Kind) | {fold(say.words("kinds", kind=kind)): kind for kind in Kind})


def card_names(say: Voice, card: str) -> set[str]:
    known = {key([say.card(card)]), key([say.deck.cards[card].name])}
    return known | {name.removeprefix("the ") for name in known}


def _is_number(word: str) -> bool:
    if word.startswith("@") or word.endswith(("-", "–", "—")):  # a person, or half a range
        return False
    return bool(_RANGE.fullmatch(word)) or fold(word).isdecimal()


def _numbers(word: str) -> tuple[int, ...]:
    ends = [int(part) for part in fold(word).split()]
    if len(ends) > 2 or not 0 <= ends[-1] - ends[0] < _MOST_CARDS:
        raise Refusal("unread-range", words=quote([word]))
    if ends[-1] > 999:
        raise Refusal("no-such-card", words=quote([word]))
    return tuple(range(ends[0], ends[-1] + 1))
