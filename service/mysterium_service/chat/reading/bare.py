"""A number typed alone answers the question that is open."""

from dataclasses import replace

from ...engine.refusal import Refusal
from ...engine.rules import GHOST
from ...engine.state import SEARCH, Phase
from ...words import quote
from ..asked import Asked
from ..commands import Command, Verb
from . import arguments


def meant(asked: Asked) -> Command:
    return replace(asked.command, verb=_verb(asked))


def _verb(asked: Asked) -> Verb:
    game, words = asked.mine.table.game, quote(asked.command.words)
    if game and game.player == GHOST:
        if game.phase is Phase.CULPRIT:
            raise Refusal("bare-culprit", words=words)
        if game.phase is Phase.VISIONS:
            if not _surely_a_vision(asked):
                raise Refusal("bare-vision", words=words)
            return Verb.VISION
    elif game and game.mine:
        if game.phase is Phase.VOTE:
            return Verb.VOTE
        if game.phase in SEARCH and any(seat.seeks for seat in game.mine):
            return Verb.GUESS
    raise Refusal("no-question", words=words)


def _surely_a_vision(asked: Asked) -> bool:
    """It is sent for good, so nothing may be in doubt: not the seat, nor whether 15 is cards."""
    seat, rest = arguments.take(asked.command.words, arguments.seat_names(asked.mine, asked.people))
    waiting = [seat for seat in asked.mine.game.searching if seat.fresh is None]
    numbers = [word for word in arguments.tokens(rest) if word.isdecimal()]
    are_cards = bool(numbers) and all(len(number) == 1 for number in numbers)
    return are_cards and (seat is not None or len(waiting) == 1) and not asked.request.overheard
