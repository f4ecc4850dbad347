"""The psychics' commands."""

from ...engine.psychics import searching_seat
from ...engine.refusal import Refusal
from ...engine.rules import Colour
from ...engine.state import Cards
from ...engine.view import View
from ...tables.actions import Bet, Guess, Vote, Withdraw
from ..asked import Asked
from ..commands import Verb
from . import arguments, spare
from .arguments import card_names
from .vocabulary import key, trimmed


def guess(asked: Asked) -> Guess:
    colour, words = _guessing_seat(asked)
    row = _row(asked.mine.game, colour)
    kind, rest = arguments.kind(asked.say, words)
    if kind is asked.mine.game.seat(colour).seeks and any(map(str.isdecimal, rest)):
        words = rest  # "suspect 3"
    number = arguments.number(asked.say, words, row)
    if number is None:
        raise Refusal("which-number", most=len(row))
    return Guess(colour, number)


def bet(asked: Asked) -> Bet:
    """One that names no card is on whatever that seat points at now."""
    game = asked.mine.game
    others = [seat.colour for seat in game.seats if seat.guess and seat not in game.mine]
    colour, words = arguments.seat(asked.mine, asked.people, asked.command.words, others)
    named = arguments.number(asked.say, words, _row(game, colour))
    now = game.number(card) if (card := game.seat(colour).guess) else 0
    return Bet(colour, now if named is None else named, agrees=asked.command.verb is Verb.AGREE)


def withdraw(asked: Asked) -> Withdraw:
    game = asked.mine.game
    placed = [token.on for token in game.tokens if token.by is game.mine[0].colour]
    colour, rest = arguments.seat(asked.mine, asked.people, asked.command.words, placed)
    spare.refuse(Verb.WITHDRAW, trimmed(rest))
    return Withdraw(colour)


def vote(asked: Asked) -> Vote:
    group, rest = arguments.group(asked.mine, asked.people, asked.command.words)
    spare.refuse(Verb.VOTE, trimmed(rest))
    return Vote(group)


def _row(game: View, colour: Colour) -> Cards:
    kind = searching_seat(game, colour).seeks
    assert kind
    return game.candidates[kind]


def _guessing_seat(asked: Asked) -> tuple[Colour, list[str]]:
    """The seat that is named; else the only one of the sender's that the guess could be for."""
    game, say = asked.mine.game, asked.say
    typed, mine = arguments.split(asked.command.words), game.mine
    if len(typed) > 1:
        named, rest = arguments.take(typed, arguments.seat_names(asked.mine, asked.people))
        cards = (n for row in game.candidates.values() for c in row for n in card_names(say, c))
        if named and rest and (rest[0].isdecimal() or key(typed) not in cards):
            mine, typed = [seat for seat in mine if seat.colour in named], rest
            if len(mine) < 2:
                return mine[0].colour if mine else named[0], typed
    searching = [seat for seat in mine if seat.seeks]
    served = [seat for seat in searching if seat.fresh is not None]
    likely = [seat for seat in served if not seat.guess] or served or searching[:1] or mine[:1]
    if len(likely) > 1:
        raise Refusal("which-of-yours", first=likely[0].colour, second=likely[1].colour)
    return likely[0].colour, typed
