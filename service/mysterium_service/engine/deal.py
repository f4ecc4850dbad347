"""Setting up a game."""

from collections.abc import Container, Mapping, Sequence
from random import Random

from .rules import DECOYS, HAND_SIZE, KINDS, Colour, Kind, Setup
from .state import Game, Seat, chance


def deal(
    setup: Setup,
    seed: str,
    cards: Mapping[Kind, Sequence[str]],
    visions: Sequence[str],
    pool: Mapping[Kind, Sequence[str]] | None = None,
    first: Container[str] = (),
) -> Game:
    """Deal a game from a deck. Tables that share a `pool` take its first cards as candidates.

    The cards in `first` are laid out, and reach the ghost's hand, before any others.
    """
    count = setup.candidates
    pool = pool or {
        kind: drawn(chance(seed, f"candidates/{kind}"), cards[kind], count, first) for kind in KINDS
    }
    candidates = {kind: tuple(pool[kind][:count]) for kind in KINDS}
    if any(len(set(row)) < count for row in candidates.values()):
        raise ValueError(f"this game needs {count} different candidates of each kind")

    colours = list(Colour)[: setup.size.seats]
    secret = chance(seed, "solutions")
    answers = [secret.sample(candidates[kind], len(colours)) for kind in KINDS]
    decoys = {}
    if setup.players == 2:
        spare = [
            secret.sample([card for card in cards[kind] if card not in used], len(DECOYS))
            for kind, used in zip(KINDS, answers, strict=True)
        ]
        decoys = dict(zip(DECOYS, zip(*spare, strict=True), strict=True))

    seats_each = len(colours) // (setup.players - 1)
    tokens = setup.size.tokens
    pile = drawn(chance(seed, "visions"), visions, len(visions), first)
    return Game(
        setup=setup,
        seed=seed,
        candidates=candidates,
        solutions=dict(zip(colours, zip(*answers, strict=True), strict=True)),
        decoys=decoys,
        seats=tuple(
            Seat(colour, player=1 + index // seats_each, agrees=tokens, doubts=tokens)
            for index, colour in enumerate(colours)
        ),
        hand=tuple(pile[:HAND_SIZE]),
        pile=tuple(pile[HAND_SIZE:]),
        crows=setup.crows,
    )


def drawn(luck: Random, cards: Sequence[str], count: int, first: Container[str]) -> list[str]:
    """So many at random, of which those in `first` come first."""
    ahead = [card for card in cards if card in first]
    rest = [card for card in cards if card not in first]
    top = luck.sample(ahead, min(count, len(ahead)))
    return top + luck.sample(rest, count - len(top))
