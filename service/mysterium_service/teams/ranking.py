"""How tables compare: a win, then the share of cards found, then fewer hours. And who stood out."""

from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from ..engine.rules import KINDS
from ..engine.state import Game, Phase, Result
from ..tables.table import Tally
from ..tables.tallies import summed
from .event import EventTable, Score

MEDALS = 3
_FEWEST_TRIES = 2  # for an honour
_MOST_SHARING = 3  # An honour that more would share singles nobody out.


class Ranked(NamedTuple):
    rank: int
    number: int  # of the table
    score: Score  # of its best game
    medal: bool


class Title(StrEnum):
    GHOST = "ghost"  # the clearest
    PSYCHIC = "psychic"  # the sharpest
    BETS = "bets"  # the best


class Honour(NamedTuple):
    title: Title
    people: tuple[int, ...]
    hits: int
    tries: int


_RECORDS: dict[Title, Callable[[Tally], tuple[int, int]]] = {
    Title.GHOST: lambda tally: (tally.read, tally.visions),
    Title.PSYCHIC: lambda tally: (tally.right, tally.guesses),
    Title.BETS: lambda tally: (tally.paid, tally.bets),
}


def score(game: Game, deserted: bool = False) -> Score:
    found, cards = sum(len(seat.sleeve) for seat in game.seats), len(game.seats) * len(KINDS)
    over = game.phase is Phase.OVER
    finale = game.phase in (Phase.CULPRIT, Phase.VOTE)
    hour = max(1, len(game.hours)) if over or finale else game.hour
    return Score(hour, found, cards, finale, over, game.result is Result.WON, deserted)


def rank(scores: Sequence[Score]) -> list[tuple[int, int]]:
    """Each table's rank and index, best first. Equal tables share a rank."""
    keys = [_order(each) for each in scores]
    return sorted((1 + sum(other < key for other in keys), i) for i, key in enumerate(keys))


def best(table: EventTable) -> Score:
    return min((*table.earlier, table.score), key=_order)


def standings(tables: Sequence[EventTable]) -> list[Ranked]:
    scores = [best(table) for table in tables]
    return [
        Ranked(place, index + 1, scores[index], place <= MEDALS and _earns(scores[index]))
        for place, index in rank(scores)
    ]


def tallies(tables: Sequence[EventTable]) -> tuple[Tally, ...]:
    return summed(tally for table in tables for tally in table.tallies)


def honours(tables: Sequence[EventTable]) -> Iterator[Honour]:
    """By the share of hits, with one miss added so that 5 of 6 beats 2 of 2."""
    everyone = tallies(tables)
    for title, record in _RECORDS.items():
        records = {tally.person: record(tally) for tally in everyone}
        fit = [(hits, tries) for hits, tries in records.values() if hits and tries >= _FEWEST_TRIES]
        top = max(fit, key=lambda each: (Fraction(each[0], each[1] + 1), each), default=None)
        people = tuple(person for person, theirs in records.items() if theirs == top)
        if top and len(people) <= _MOST_SHARING:
            yield Honour(title, people, *top)


def points(tables: Sequence[EventTable]) -> dict[int, int]:
    """For a season: one for playing, up to three for a medal, and one for each honour."""
    earned: dict[int, int] = {}
    for ranked in standings(tables):
        for tally in tables[ranked.number - 1].tallies:
            earned.setdefault(tally.person, 1 + (MEDALS + 1 - ranked.rank if ranked.medal else 0))
    for honour in honours(tables):
        earned |= {person: earned[person] + 1 for person in honour.people}
    return earned


def _order(each: Score) -> tuple[bool, bool, Fraction, int]:
    share = Fraction(each.found, each.cards or 1)
    return not each.played, not each.won, -share, each.hour


def _earns(each: Score) -> bool:
    return each.found > 0 and not each.deserted
