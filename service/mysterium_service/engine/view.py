"""What one viewer may know. Nothing reaches a view unless it is copied in here by name."""

from dataclasses import dataclass

from .finale import votes_by_seat
from .play import awaited
from .rules import GHOST, Colour, Kind, Setup
from .state import Cards, Game, Hand, Hour, Phase, Result, Seat, TieBreak, Token


@dataclass(frozen=True)
class View:
    player: int | None  # None for the table and for onlookers
    setup: Setup
    phase: Phase
    hour: int
    candidates: dict[Kind, Cards]
    seats: tuple[Seat, ...]
    tokens: tuple[Token, ...]
    ready: tuple[int, ...]
    awaited: tuple[int, ...]
    crows: int
    ghost_moves: int  # how many there have been
    hours: tuple[Hour, ...]
    doomed: bool
    result: Result | None
    # The finale, empty until it begins.
    groups: dict[str, Cards]
    voted: tuple[int, ...]
    abstaining: tuple[int, ...]
    verdict: str | None
    tie_break: tuple[Colour, TieBreak] | None
    # Secrets: empty, or partial, for a viewer who may not know them.
    hand: Hand
    solutions: dict[Colour, Cards]
    culprit: str | None
    final_cards: Cards
    votes: dict[Colour, str]

    @property
    def mine(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.player == self.player]

    @property
    def searching(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.seeks]

    @property
    def taken(self) -> set[str]:
        return {card for seat in self.seats for card in seat.sleeve}

    def seat(self, colour: Colour) -> Seat:
        return next(seat for seat in self.seats if seat.colour is colour)

    def number(self, card: str) -> int:
        return next(row.index(card) + 1 for row in self.candidates.values() if card in row)

    def open_to(self, seat: Seat) -> Cards:
        """The candidates that this seat can still point at."""
        gone = self.taken.union(seat.ruled_out)
        row = self.candidates[seat.seeks] if seat.seeks else ()
        return tuple(card for card in row if card not in gone)

    def target(self, seat: Seat) -> str:
        """The card that a searching seat must find next. Only the ghost's view knows."""
        return self.solutions[seat.colour][len(seat.sleeve)]


def view(game: Game, player: int | None) -> View:
    over = game.phase is Phase.OVER
    knows_all = over or player == GHOST
    finale = game.finale
    mine = [seat.colour for seat in game.seats if seat.player == player]
    final_cards: Cards = ()
    if finale and (knows_all or game.setup.small):
        final_cards = finale.cards
    elif finale and mine:
        final_cards = finale.seen[mine[0]]
    return View(
        player=player,
        setup=game.setup,
        phase=game.phase,
        hour=game.hour,
        candidates=game.candidates,
        seats=game.seats,
        tokens=game.tokens,
        ready=game.ready,
        awaited=awaited(game),
        crows=game.crows,
        ghost_moves=len(game.ghost_moves),
        hours=game.hours,
        doomed=game.doomed,
        result=game.result,
        groups={} if game.searching else game.groups,
        voted=tuple(sorted(finale.votes)) if finale else (),
        abstaining=finale.abstaining if finale else (),
        verdict=finale.verdict if finale else None,
        tie_break=finale.tie_break if finale else None,
        hand=game.hand if player == GHOST else (),
        solutions=game.solutions if knows_all else {},
        culprit=finale.culprit if finale and knows_all else None,
        final_cards=final_cards,
        votes={
            colour: group
            for colour, group in votes_by_seat(game).items()
            if over or game.setup.small or colour in mine
        },
    )
