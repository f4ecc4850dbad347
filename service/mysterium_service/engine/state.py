"""A game as immutable data. It is stored as it stands, so a field's name is part of the format."""

import random
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from .rules import HOURS, KINDS, Colour, Kind, Setup

Cards = tuple[str, ...]
Hand = tuple[str | None, ...]  # a gap stays a gap, so unplayed cards keep their numbers


class Phase(StrEnum):
    VISIONS = "visions"
    HOURGLASS = "hourglass"
    LAST_CALL = "last-call"
    CULPRIT = "culprit"
    VOTE = "vote"
    OVER = "over"


SEARCH = frozenset({Phase.VISIONS, Phase.HOURGLASS, Phase.LAST_CALL})


class Result(StrEnum):
    WON = "won"
    LOST = "lost"
    ENDED = "ended"


class TieBreak(StrEnum):
    CLAIRVOYANCE = "clairvoyance"
    HOUR = "hour"
    SEAT = "seat"


@dataclass(frozen=True)
class Seat:
    """Everything here is public; the solutions are kept apart, in the game."""

    colour: Colour
    player: int
    agrees: int  # tokens not yet spent, counting those placed this hour
    doubts: int
    sleeve: Cards = ()
    visions: Cards = ()
    fresh: Cards | None = None  # this hour's vision; None until it is given
    ruled_out: Cards = ()
    guess: str | None = None
    clairvoyance: int = 0
    finished_in: int | None = None

    @property
    def seeks(self) -> Kind | None:
        return KINDS[len(self.sleeve)] if self.finished_in is None else None


@dataclass(frozen=True)
class Token:
    by: Colour
    on: Colour
    agrees: bool


@dataclass(frozen=True)
class Answer:
    seat: Colour
    kind: Kind
    vision: Cards
    guess: str | None
    right: bool


@dataclass(frozen=True)
class Hour:
    """A resolved hour, as the whole table saw it."""

    number: int
    answers: tuple[Answer, ...]
    tokens: tuple[Token, ...]
    clairvoyance: dict[Colour, int]

    @property
    def paid(self) -> tuple[Token, ...]:
        right = {answer.seat: answer.right for answer in self.answers}
        return tuple(token for token in self.tokens if token.agrees == right[token.on])


@dataclass(frozen=True)
class GhostMove:
    hour: int | None  # None in the finale
    hand: Cards
    cards: Cards
    to: Colour | None = None  # None for a crow


@dataclass(frozen=True)
class Finale:
    hand: Cards
    culprit: str
    cards: Cards
    seen: dict[Colour, Cards]
    votes: dict[int, str]  # by player
    abstaining: tuple[int, ...] = ()
    verdict: str | None = None
    tie_break: tuple[Colour, TieBreak] | None = None


@dataclass(frozen=True)
class Game:
    setup: Setup
    seed: str
    candidates: dict[Kind, Cards]
    solutions: dict[Colour, Cards]
    decoys: dict[str, Cards]
    seats: tuple[Seat, ...]
    hand: Hand
    pile: Cards
    crows: int
    discards: Cards = ()
    shuffles: int = 0
    phase: Phase = Phase.VISIONS
    hour: int = 1
    tokens: tuple[Token, ...] = ()
    ready: tuple[int, ...] = ()
    ghost_moves: tuple[GhostMove, ...] = ()
    hours: tuple[Hour, ...] = ()
    finale: Finale | None = None
    result: Result | None = None

    @property
    def psychics(self) -> range:
        return range(1, self.setup.players)

    @property
    def searching(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.finished_in is None]

    @property
    def held(self) -> Cards:
        return tuple(card for card in self.hand if card)

    @property
    def groups(self) -> dict[str, Cards]:
        return {colour.value: cards for colour, cards in self.solutions.items()} | self.decoys

    @property
    def doomed(self) -> bool:
        """Some seat lacks more cards than there are hours left."""
        left = HOURS - len(self.hours)
        return any(len(KINDS) - len(seat.sleeve) > left for seat in self.seats)

    @property
    def all_guessed(self) -> bool:
        return all(seat.guess for seat in self.searching)

    def lacks_guess(self, player: int) -> bool:
        return any(seat.seeks and not seat.guess for seat in self.seats_of(player))

    def seats_of(self, player: int) -> list[Seat]:
        return [seat for seat in self.seats if seat.player == player]

    def with_seat(self, changed: Seat, **changes: Any) -> "Game":
        seats = tuple(changed if seat.colour is changed.colour else seat for seat in self.seats)
        return replace(self, seats=seats, **changes)


def chance(seed: str, purpose: str) -> random.Random:
    """A stream of its own for each purpose, so that one draw says nothing about another."""
    return random.Random(f"{seed}/{purpose}")
