"""What a person can do now. Every refusal in a chat ends with this."""

from ..engine.rules import GHOST
from ..engine.state import Phase
from .text import Text
from .viewer import PrivateViewer


def next_step(viewer: PrivateViewer) -> Text:
    table, say = viewer.table, viewer.say
    seated = table.number is not None
    if table.person in table.waiting:
        return say("next-wait-seat")
    if table.game is None:
        return say("next-begin") if seated else say("next-join")
    game = table.game
    if game.player is None:
        if not table.joins:
            return say("next-watch-only")
        return say("next-return") if seated else say("next-watch")
    if game.player == GHOST:
        return say("next-give") if GHOST in game.awaited else say("next-ghost-waits")
    if game.phase is Phase.VOTE:
        return say("next-wait-votes") if game.player in game.voted else say("next-vote")
    unguessed = [seat for seat in game.mine if seat.seeks and not seat.guess]
    if any(seat.fresh is not None for seat in unguessed):
        return say("next-guess")
    if game.phase in (Phase.VISIONS, Phase.CULPRIT):
        return say("next-wait-ghost")
    return say("next-ready") if game.player in game.awaited else say("next-wait-others")
