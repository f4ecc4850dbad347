"""The end of an hour: answers, clairvoyance and the clock."""

from dataclasses import replace

from .events import Event, GameOver, HourResolved, Step, WinBecameImpossible
from .ghost import refill
from .moves import TimeUp
from .rules import HOURS, KINDS, TOKENS_RETURN_AT
from .state import Answer, Game, Hour, Phase, Result, Seat


def time_up(game: Game, _: TimeUp) -> Step:
    if game.phase is Phase.HOURGLASS and any(seat.guess is None for seat in game.searching):
        return replace(game, phase=Phase.LAST_CALL), []
    return resolve(game)


def resolve(game: Game) -> Step:
    answers = tuple(
        Answer(
            seat.colour,
            KINDS[len(seat.sleeve)],
            seat.fresh or (),
            seat.guess,
            right=seat.guess == game.solutions[seat.colour][len(seat.sleeve)],
        )
        for seat in game.searching
    )
    hour = Hour(game.hour, answers, game.tokens, {})
    seats = tuple(_answered(game, _paid(game, seat, hour), hour) for seat in game.seats)
    hour = replace(hour, clairvoyance={seat.colour: seat.clairvoyance for seat in seats})
    spent = [
        card
        for before, after in zip(game.seats, seats, strict=True)
        if not after.visions
        for card in before.visions
    ]
    after = replace(
        game,
        seats=seats,
        discards=(*game.discards, *spent),
        tokens=(),
        ready=(),
        hours=(*game.hours, hour),
        crows=game.setup.crows if game.setup.crows_renew else game.crows,
    )
    events: list[Event] = [HourResolved(hour)]
    if not after.searching:
        return refill(replace(after, phase=Phase.CULPRIT)), events
    if game.hour == HOURS:
        return replace(after, phase=Phase.OVER, result=Result.LOST), [*events, GameOver()]
    if after.doomed and not game.doomed:
        events.append(WinBecameImpossible())
    return refill(replace(after, phase=Phase.VISIONS, hour=game.hour + 1)), events


def _paid(game: Game, seat: Seat, hour: Hour) -> Seat:
    placed = [token.agrees for token in hour.tokens if token.by is seat.colour]
    agrees, doubts = seat.agrees - placed.count(True), seat.doubts - placed.count(False)
    if hour.number + 1 == TOKENS_RETURN_AT:
        agrees = doubts = game.setup.size.tokens
    earned = sum(token.by is seat.colour for token in hour.paid)
    return replace(seat, agrees=agrees, doubts=doubts, clairvoyance=seat.clairvoyance + earned)


def _answered(game: Game, seat: Seat, hour: Hour) -> Seat:
    card = seat.guess
    seat = replace(seat, guess=None, fresh=None)
    if card is None:
        return seat
    if not any(answer.right for answer in hour.answers if answer.seat is seat.colour):
        return replace(seat, ruled_out=(*seat.ruled_out, card))
    seat = replace(seat, sleeve=(*seat.sleeve, card), visions=(), ruled_out=())
    if len(seat.sleeve) < len(KINDS):
        return seat
    bonus = game.setup.early_bonus(hour.number)
    return replace(seat, finished_in=hour.number, clairvoyance=seat.clairvoyance + bonus)
