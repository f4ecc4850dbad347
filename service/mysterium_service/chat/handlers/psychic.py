"""The psychics' moves."""

from ...engine import moves
from ...engine.play import check
from ...engine.psychics import searching_seat, tokens_in_hand
from ...engine.refusal import Refusal
from ...engine.rules import Colour
from ...engine.state import Phase
from .. import arguments
from ..arguments import card_names
from ..commands import Verb
from ..turn import Asking


def guess(turn: Asking) -> None:
    game = turn.table.playing
    check(game, moves.Guess, turn.player)
    colour, words = _guessing_seat(turn)
    kind = searching_seat(game, colour).seeks
    assert kind
    numbers = set(arguments.numbers(turn.say, words, game.candidates[kind]))
    if len(numbers) != 1:
        raise Refusal("which-number", most=len(game.candidates[kind]))
    number = numbers.pop()
    turn.move(moves.Guess(turn.player, colour, number))
    name = turn.say.card(game.candidates[kind][number - 1])
    turn.done("you-point", number=number, name=name, seat=colour, two=game.setup.small)


def token(turn: Asking) -> None:
    game, agrees = turn.table.playing, turn.command.verb is Verb.AGREE
    check(game, moves.PlaceToken, turn.player)
    if game.setup.small:
        raise Refusal("no-tokens-here")
    others = [seat.colour for seat in game.seats if seat.guess and seat.player != turn.player]
    colour, words = arguments.seat(turn.mine, turn.people, turn.command.words, others)
    theirs = searching_seat(game, colour)
    assert theirs.seeks
    row = game.candidates[theirs.seeks]
    meant = arguments.numbers(turn.say, words, row)
    if theirs.guess and meant and set(meant) != {row.index(theirs.guess) + 1}:
        raise Refusal("guess-changed", seat=colour, card=turn.mine.candidate(theirs.guess))
    turn.move(moves.PlaceToken(turn.player, colour, agrees))
    after = turn.table.playing
    left = tokens_in_hand(after.seats_of(turn.player)[0], after.tokens, agrees)
    turn.done("you-agree" if agrees else "you-doubt", seat=colour, left=left)


def withdraw(turn: Asking) -> None:
    game = turn.table.playing
    check(game, moves.WithdrawToken, turn.player)
    if game.setup.small:
        raise Refusal("no-tokens-here")
    (mine,) = game.seats_of(turn.player)
    placed = [token.on for token in game.tokens if token.by is mine.colour]
    colour, _ = arguments.seat(turn.mine, turn.people, turn.command.words, placed)
    turn.move(moves.WithdrawToken(turn.player, colour))
    turn.done("you-withdraw", seat=colour)


def ready(turn: Asking) -> None:
    turn.move(moves.SayReady(turn.player))
    turn.done("you-are-ready")


def vote(turn: Asking) -> None:
    game = turn.table.playing
    if turn.request.overheard and not game.setup.small:
        raise Refusal("secret")
    check(game, moves.Vote, turn.player)
    group, _ = arguments.group(turn.mine, turn.people, turn.command.words)
    turn.move(moves.Vote(turn.player, group))
    still_open = turn.table.playing.phase is Phase.VOTE
    turn.done("you-vote", group=turn.say.group(group), open=still_open)


def _guessing_seat(turn: Asking) -> tuple[Colour, list[str]]:
    """The seat that is named; else the only one of the sender's that the guess could be for."""
    game, say = turn.table.playing, turn.say
    typed = arguments.tokens(turn.command.words)
    mine = game.seats_of(turn.player)
    if len(typed) > 1:
        named, rest = arguments.take(typed, arguments.seat_names(turn.mine, turn.people))
        cards = (n for row in game.candidates.values() for c in row for n in card_names(say, c))
        if named and rest and (rest[0].isdecimal() or " ".join(typed) not in cards):
            mine, typed = [seat for seat in mine if seat.colour in named], rest
            if len(mine) < 2:
                return mine[0].colour if mine else named[0], typed
    searching = [seat for seat in mine if seat.seeks]
    served = [seat for seat in searching if seat.fresh is not None]
    likely = [seat for seat in served if not seat.guess] or served or searching[:1] or mine[:1]
    if len(likely) > 1:
        raise Refusal("which-of-yours", first=likely[0].colour, second=likely[1].colour)
    return likely[0].colour, typed
