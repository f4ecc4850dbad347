"""A bot psychic. It only ever adds what is missing, so it settles, and a person's moves stand."""

from collections.abc import Collection

from ..engine import moves
from ..engine.psychics import tokens_in_hand
from ..engine.rules import HOURS, KINDS, TOKENS_RETURN_AT, Colour
from ..engine.state import Phase, Seat
from ..engine.view import View
from .affinity import Affinities
from .reading import chances, evidence, likeliest_group

TRUST = 1.0  # whoever made a guess read the vision too, which is evidence of its own
SURE = 0.7  # what a token needs while there are more guesses to come than tokens


def search(
    view: View, player: int, links: Affinities, spare: Collection[Colour] = ()
) -> moves.Move | None:
    for seat in view.mine:
        if seat.seeks and seat.fresh is not None and seat.guess is None:
            strengths = evidence(view, seat, links)
            best = max(strengths, key=strengths.__getitem__)
            return moves.Guess(player, seat.colour, view.number(best))
    if view.phase is Phase.LAST_CALL:
        return None
    if token := _token(view, view.mine[0], links, spare):
        return token
    return moves.SayReady(player) if player in view.awaited else None


def vote(view: View, player: int, links: Affinities, abstain: bool) -> moves.Move | None:
    if abstain:
        return moves.Abstain(player) if player in view.awaited else None
    if player not in view.voted:
        return moves.Vote(player, likeliest_group(view, links))
    # Still awaited after voting: an open vote in which the two disagree.
    return moves.SayReady(player) if player in view.awaited else None


def _token(
    view: View, mine: Seat, links: Affinities, spare: Collection[Colour]
) -> moves.PlaceToken | None:
    covered = {mine.colour, *spare} | {token.on for token in view.tokens if token.by is mine.colour}
    supply = {agrees: tokens_in_hand(mine, view.tokens, agrees) for agrees in (True, False)}
    others = [seat for seat in view.searching if seat.colour not in covered]
    options = []
    for seat in others:
        if seat.guess and any(supply.values()):
            strengths = evidence(view, seat, links)
            strengths[seat.guess] += TRUST
            right = chances(strengths)[seat.guess]
            options += [(right, seat.colour, True), (1 - right, seat.colour, False)]
    # Tokens cannot be saved past their return or the search, so at the end any hunch will do.
    to_come = sum(_guesses_to_come(view, seat) for seat in view.searching if seat is not mine)
    needed = SURE if to_come >= sum(supply.values()) else 0.5 if to_come else 0.0
    for sureness, colour, agrees in sorted(options, reverse=True):
        if supply[agrees] and sureness > needed:
            return moves.PlaceToken(mine.player, colour, agrees)
    return None


def _guesses_to_come(view: View, seat: Seat) -> int:
    """The fewest guesses that a seat will make after this hour, while these tokens last."""
    last_hour = TOKENS_RETURN_AT - 1 if view.hour < TOKENS_RETURN_AT else HOURS
    return min(last_hour - view.hour, len(KINDS) - len(seat.sleeve) - 1)
