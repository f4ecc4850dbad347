"""Guesses, tokens and being ready."""

from dataclasses import replace
from typing import Protocol

from .events import Event, LastGuessMade, Step, TokenReturned
from .moves import Guess, PlaceToken, SayReady, WithdrawToken
from .refusal import Refusal
from .rules import Colour
from .state import Game, Phase, Seat, Token


def guess(game: Game, move: Guess) -> Step:
    seat = searching_seat(game, move.seat)
    if seat.player != move.player:
        raise Refusal("not-your-seat", seat=seat.colour)
    if seat.fresh is None:
        raise Refusal("no-vision-yet", seat=seat.colour)
    card = _candidate(game, seat, move.number)
    if card == seat.guess:
        return game, []
    if seat.guess and game.phase is Phase.LAST_CALL:
        raise Refusal("locked")
    returned = [token for token in game.tokens if token.on is seat.colour]
    game = _take_back(game.with_seat(replace(seat, guess=card)), returned)
    events: list[Event] = [TokenReturned(token) for token in returned]
    if seat.guess is None and game.all_guessed:
        events.append(LastGuessMade())
    return game, events


def place_token(game: Game, move: PlaceToken) -> Step:
    mine, theirs = _token_seats(game, move.player, move.on)
    if theirs.guess is None:
        raise Refusal("no-guess-there", seat=theirs.colour)
    token = Token(mine.colour, theirs.colour, move.agrees)
    if token in game.tokens:
        return game, []
    if not tokens_in_hand(mine, game.tokens, move.agrees):
        raise Refusal("no-agree-tokens" if move.agrees else "no-doubt-tokens")
    others = [other for other in game.tokens if (other.by, other.on) != (token.by, token.on)]
    return replace(game, tokens=(*others, token)), []


def withdraw_token(game: Game, move: WithdrawToken) -> Step:
    mine, theirs = _token_seats(game, move.player, move.on)
    placed = [t for t in game.tokens if (t.by, t.on) == (mine.colour, theirs.colour)]
    if not placed:
        raise Refusal("no-token-there", seat=theirs.colour)
    return _take_back(game, placed), []


def say_ready(game: Game, move: SayReady) -> Step:
    if game.finale is None:
        if game.lacks_guess(move.player):
            raise Refusal("guess-first")
    elif not game.setup.small:
        raise Refusal("just-vote")
    elif move.player not in game.finale.votes:
        raise Refusal("vote-first")
    return replace(game, ready=tuple(sorted({*game.ready, move.player}))), []


def awaited_psychics(game: Game) -> tuple[int, ...]:
    """The players who keep this hour from ending early."""
    return tuple(sorted({seat.player for seat in game.seats if _is_awaited(game, seat)}))


def tokens_in_hand(seat: Seat, placed: tuple[Token, ...], agrees: bool) -> int:
    out = sum(token.by is seat.colour and token.agrees == agrees for token in placed)
    return (seat.agrees if agrees else seat.doubts) - out


class _Seats(Protocol):
    @property
    def seats(self) -> tuple[Seat, ...]: ...


def searching_seat(game: _Seats, colour: Colour) -> Seat:
    """That seat of a game or a view, or a refusal if it is empty or has finished."""
    seat = next((seat for seat in game.seats if seat.colour is colour), None)
    if seat is None:
        raise Refusal("empty-seat", seat=colour)
    if seat.seeks is None:
        raise Refusal("seat-finished", seat=colour)
    return seat


def _is_awaited(game: Game, seat: Seat) -> bool:
    if seat.seeks and seat.guess is None:
        return True
    if game.phase is Phase.LAST_CALL or seat.player in game.ready:
        return False
    if game.setup.unhurried:
        covered = {seat.colour} | {token.on for token in game.tokens if token.by is seat.colour}
        has_token = any(tokens_in_hand(seat, game.tokens, sort) for sort in (True, False))
        return has_token and any(other.colour not in covered for other in game.searching)
    return bool(seat.seeks or seat.agrees or seat.doubts)


def _candidate(game: Game, seat: Seat, number: int) -> str:
    assert seat.seeks
    row = game.candidates[seat.seeks]
    if not 1 <= number <= len(row):
        raise Refusal("no-such-number", number=number, most=len(row))
    card = row[number - 1]
    if any(card in other.sleeve for other in game.seats):
        raise Refusal("taken", number=number)
    if card in seat.ruled_out:
        raise Refusal("ruled-out", number=number)
    return card


def _token_seats(game: Game, player: int, on: Colour) -> tuple[Seat, Seat]:
    if game.setup.small:
        raise Refusal("no-tokens-here")
    (mine,) = game.seats_of(player)
    if mine.colour is on:
        raise Refusal("own-guess")
    return mine, searching_seat(game, on)


def _take_back(game: Game, tokens: list[Token]) -> Game:
    if not tokens:
        return game
    owners = {seat.player for seat in game.seats for token in tokens if token.by is seat.colour}
    return replace(
        game,
        tokens=tuple(token for token in game.tokens if token not in tokens),
        ready=tuple(player for player in game.ready if player not in owners),
    )
