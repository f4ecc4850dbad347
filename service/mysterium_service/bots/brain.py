"""The one way to ask a bot for a move."""

from collections.abc import Collection

from ..engine.moves import Move
from ..engine.rules import GHOST, Colour
from ..engine.state import SEARCH, Phase
from ..engine.view import View
from . import ghost, psychic
from .affinity import Affinities


def next_move(
    view: View, links: Affinities, *, abstain: bool = False, spare: Collection[Colour] = ()
) -> Move | None:
    """The next legal move for the view's player, or None if there is nothing to do now.

    With `abstain`, a psychic leaves the vote to the others. It puts no token on the seats in
    `spare`.
    """
    if view.player == GHOST:
        if view.phase is Phase.VISIONS:
            return ghost.give_vision(view, links)
        if view.phase is Phase.CULPRIT:
            return ghost.name_culprit(view, links)
    elif view.player is not None and view.mine:
        if view.phase in SEARCH:
            return psychic.search(view, view.player, links, spare)
        if view.phase is Phase.VOTE:
            return psychic.vote(view, view.player, links, abstain)
    return None
