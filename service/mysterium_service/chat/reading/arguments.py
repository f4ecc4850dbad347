"""A command's words as seats, cards and options."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import TypeVar

from ...deck.cards import builtin_deck
from ...engine.refusal import Refusal
from ...engine.rules import Colour, Difficulty, Kind, Preset
from ...pace.calendar import DAY, HOUR, MINUTE
from ...people.person import Person
from ...tables.options import LONGEST_HOURGLASS, SHORTEST_HOURGLASS, Options, Pace
from ...words import fold, tidy_name
from ..catalog import Voice
from ..viewer import Viewer

T = TypeVar("T")
Words = Sequence[str]

_FILLER = frozenset({"and", "to", "for", "with", "on", "the", "number", "no"})
_UNITS = {"s": 1, "m": MINUTE, "h": HOUR, "d": DAY}
_SPAN = (
    r"(\d{1,7}(?:\.\d{1,3})?) ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?)"
)
_DURATION = re.compile(rf"(?<![\w.-])(?:{_SPAN} ?)+(?!\w)")
_KIND_WORDS = {"suspect": Kind.CHARACTER, "place": Kind.LOCATION, "weapon": Kind.OBJECT}


def tokens(words: Words) -> list[str]:
    """The words without case, accents or punctuation."""
    return fold(" ".join(words)).split()


def take(words: Words, names: Mapping[str, T]) -> tuple[T | None, list[str]]:
    """The longest name at either end of the words, and the words that are left."""
    typed = tokens(words)
    for attempt in (typed, [word for word in typed if word not in _FILLER]):
        for size in range(len(attempt), 0, -1):
            if (name := " ".join(attempt[:size])) in names:
                return names[name], attempt[size:]
            if (name := " ".join(attempt[-size:])) in names:
                return names[name], attempt[:-size]
    return None, typed


def seat_names(viewer: Viewer, people: Mapping[int, Person]) -> dict[str, list[Colour]]:
    """Every way to name a seat. A player's name may stand for two, or be shared."""
    names: dict[str, list[Colour]] = {}
    for seat in viewer.game.seats:
        if person := people.get(viewer.table.players[seat.player].person or 0):
            full = fold(person.name)
            for name in {full, full.partition(" ")[0], fold(person.username or "")}:
                if name and not name.isdecimal() and name not in _FILLER:
                    names.setdefault(name, []).append(seat.colour)
    return names | {name: [colour] for name, colour in _colours(viewer.say.language).items()}


@cache
def _colours(language: str) -> dict[str, Colour]:
    say = Voice(language, builtin_deck())
    return {name: c for c in Colour for name in (c, fold(say.words(f"group-{c}")))}


def seat(
    viewer: Viewer, people: Mapping[int, Person], words: Words, likely: Sequence[Colour] = ()
) -> tuple[Colour, list[str]]:
    """The seat that the words name, settled by `likely` where they leave it open."""
    named, rest = take(words, seat_names(viewer, people))
    if named is None and any(not word.isdecimal() for word in rest) and len(likely) != 1:
        raise Refusal("no-such-seat", words=quote(words))
    options = named or likely
    if len(options) > 1:
        options = [colour for colour in options if colour in likely] or options
    players = {s.player for s in viewer.game.seats if s.colour in options}
    if len(options) != 1 and not (named and len(players) == 1 and not likely):
        raise Refusal("which-seat")
    return options[0], rest


def group(viewer: Viewer, people: Mapping[int, Person], words: Words) -> tuple[str, list[str]]:
    """The finale's group that the words name, and the words that are left."""
    groups = list(viewer.game.groups)
    names = {name: [str(c) for c in seats] for name, seats in seat_names(viewer, people).items()}
    for name in groups:
        names[fold(name)] = names[fold(viewer.say.words(f"group-{name}"))] = [name]
        names |= {alias: [name] for alias in card_names(viewer.say, viewer.game.groups[name][0])}
    typed = tokens(words)
    if typed and typed[0].isdecimal() and 1 <= int(typed[0]) <= len(groups):
        return groups[int(typed[0]) - 1], typed[1:]
    named, rest = take(words, names)
    if named is None or len(named) > 1:
        raise Refusal("no-such-group", most=len(groups))
    return named[0], rest


def numbers(say: Voice, words: Words, row: Sequence[str | None]) -> tuple[int, ...]:
    """Positions in a row of cards, given by number or by name."""
    typed, found = tokens(words), []
    if len(typed) == 1 and typed[0].isdecimal():  # as from a button
        return (int(typed[0][:6]),)
    names = {name: n for n, card in enumerate(row, 1) if card for name in card_names(say, card)}
    while typed:
        sizes = range(len(typed), 0, -1)
        size = next((size for size in sizes if " ".join(typed[:size]) in names), 0)
        if typed[0].isdecimal() and size <= 1:
            found.append(int(typed[0][:6]))
        elif size:
            found.append(names[" ".join(typed[:size])])
        elif typed[0] not in _FILLER:
            partly = {n for name, n in names.items() if typed[0] in name.split()}
            if len(partly) != 1:
                raise Refusal("no-such-card", words=quote(typed[:3]))
            found += partly
        typed = typed[size or 1 :]
    return tuple(found)


def kind(say: Voice, words: Words) -> tuple[Kind | None, list[str]]:
    names = _KIND_WORDS | {fold(say.words("kinds", kind=kind)): kind for kind in Kind}
    return take(words, names | {kind + end: kind for kind in Kind for end in ("", "s")})


def options(words: Words, defaults: Options) -> Options:
    """The words of `new`, in any order."""
    typed = " ".join(words).casefold()
    chosen = defaults
    for word in fold(_DURATION.sub(" ", typed)).split():
        if word in list(Difficulty):
            chosen = replace(chosen, difficulty=Difficulty(word))
        elif word in list(Preset):
            chosen = replace(chosen, preset=Preset(word))
        elif word in list(Pace):
            chosen = replace(chosen, pace=Pace(word), duration=None)
        elif word != "game":
            raise Refusal("no-such-option", words=quote([word]))
    if match := _DURATION.search(typed):
        chosen = replace(chosen, duration=duration([match[0]]))
    return chosen


def duration(words: Words) -> int:
    """An hourglass's length in seconds, or a refusal."""
    length = seconds(" ".join(words).casefold().strip())
    if length is None or not SHORTEST_HOURGLASS <= length <= LONGEST_HOURGLASS:
        raise Refusal("duration")
    return round(length)


def seconds(typed: str) -> float | None:
    """What "1h 30m" and the like come to."""
    if not _DURATION.fullmatch(typed):
        return None
    return sum(float(count) * _UNITS[unit[0]] for count, unit in re.findall(_SPAN, typed))


def quote(words: Words) -> str:
    """Someone's own words, made fit to be said back to them."""
    return tidy_name(" ".join(words))


def card_names(say: Voice, card: str) -> set[str]:
    names = {fold(say.card(card)), fold(say.deck.cards[card].name)}
    return names | {name.removeprefix("the ") for name in names}
