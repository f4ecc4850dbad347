"""What a finished game adds to a person's and a chat's record."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ..engine.rules import GHOST
from ..engine.state import Answer, Game, Result

LEADERS = 10


@dataclass(frozen=True)
class Score:
    person: int | None  # None for the table as a whole
    ghost: bool
    won: bool
    first_guesses: int  # for the ghost, everyone's
    first_right: int


@dataclass(frozen=True)
class Stats:
    games: int
    wins: int
    first_guesses: int
    first_right: int

    @property
    def first_percent(self) -> int:
        return round(100 * self.first_right / self.first_guesses) if self.first_guesses else 0


@dataclass(frozen=True)
class Record:
    """One person's games in each role."""

    psychic: Stats
    ghost: Stats


@dataclass(frozen=True)
class Leader:
    rank: int
    person: int
    record: Stats


def first_guesses(game: Game) -> list[Answer]:
    """Each seat's first guess at each of its cards."""
    first: dict[tuple[str, str], Answer] = {}
    for hour in game.hours:
        for answer in hour.answers:
            if answer.guess:
                first.setdefault((answer.seat, answer.kind), answer)
    return list(first.values())


def scores(game: Game, people: Iterable[int | None]) -> list[Score]:
    """`people` is who held each player number at the end.

    A game that was stopped has none, unless it could no longer be won: that is a loss.
    """
    if game.result is None or (game.result is Result.ENDED and not game.doomed):
        return []
    guesses = first_guesses(game)

    def score(person: int | None, player: int) -> Score:
        seats = {seat.colour for seat in game.seats if player in (GHOST, seat.player)}
        right = [answer.right for answer in guesses if answer.seat in seats]
        return Score(person, player == GHOST, game.result is Result.WON, len(right), sum(right))

    theirs = [score(person, player) for player, person in enumerate(people) if person is not None]
    return [score(None, GHOST), *theirs]


def leaders(records: Mapping[int, Stats], asker: int) -> list[Leader]:
    """The first few people, and the asker even if lower. Equals share a rank."""

    def merit(record: Stats) -> tuple[int, int]:
        return record.wins, record.first_percent

    ranks: dict[tuple[int, int], int] = {}
    listed = []
    best_first = sorted(sorted(records), key=lambda person: merit(records[person]), reverse=True)
    for position, person in enumerate(best_first, 1):
        rank = ranks.setdefault(merit(records[person]), position)
        if position <= LEADERS or person == asker:
            listed.append(Leader(rank, person, records[person]))
    return listed
