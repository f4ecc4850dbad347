"""The one way to ask a bot for a move."""

from ..engine.moves import Move
from ..engine.rules import GHOST
from ..engine.state import SEARCH, Phase
from ..engine.view import View
from . import ghost, psychic
from .affinity import Affinities


def next_move(view: View, links: Affinities, *, abstain: bool = False) -> Move | None:
    """The next legal move for the view's player, or None if there is nothing to do now.

    With `abstain`, a psychic leaves the vote to the others.
    """
    if view.player == GHOST:
        if view.phase is Phase.VISIONS:
            return ghost.give_vision(view, links)
        if view.phase is Phase.CULPRIT:
            return ghost.name_culprit(view, links)
    elif view.player is not None and view.mine:
        if view.phase in SEARCH:
            return psychic.search(view, view.player, links)
        if view.phase is Phase.VOTE:
            return psychic.vote(view, view.player, links, abstain)
    return None
