"""The words of `card`."""

from ...engine.refusal import Refusal
from ..viewer import Viewer
from . import arguments


def named_card(viewer: Viewer, typed: arguments.Words) -> str:
    """The candidate, or the decoy's card, that the words name."""
    game = viewer.game
    kind, words = arguments.kind(viewer.say, typed)
    if kind is None and any(word.isdecimal() for word in arguments.tokens(words)):
        kind = next((seat.seeks for seat in game.mine if seat.seeks), None)
        if kind is None:
            raise Refusal("which-card")
    candidates = sum(game.candidates.values(), ())
    decoys = tuple(c for group in game.groups.values() for c in group if c not in candidates)
    row = game.candidates[kind] if kind else candidates + decoys
    number = arguments.number(viewer.say, words, row)
    if number is None:
        raise Refusal("which-card")
    if not 1 <= number <= len(row):
        raise Refusal("no-such-number", number=number, most=len(row))
    return row[number - 1]
