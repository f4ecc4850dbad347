"""Making a whole deck of however few cards a group has."""

from collections import Counter
from collections.abc import Callable, Iterable

from .cards import Card, Deck, builtin_deck
from .limits import FEWEST


def filled(deck_id: str, brought: Iterable[Card], picture: Callable[[str], bytes]) -> Deck:
    """A kind that is short borrows all the built-in ones, so that its games still differ.

    A card that has yet to be named is left out. Borrowed ones are not stored, so a game relies
    on their ids staying, as one with the built-in deck does.
    """
    builtin, cards = builtin_deck(), {card.id: card for card in brought if card.name}
    counts = Counter(card.kind for card in cards.values())
    borrowed = {
        card.id: card
        for card in builtin.cards.values()
        if counts[card.kind] < FEWEST[card.kind] and card.id not in cards
    }
    in_order = (c for kind in FEWEST for c in (cards | borrowed).values() if c.kind == kind)
    return Deck(
        deck_id,
        {card.id: card for card in in_order},
        lambda card: (builtin.picture if card in borrowed else picture)(card),
        frozenset(borrowed),
    )


def unfilled(deck: Deck) -> list[Card]:
    """Its cards, but for those that `filled` would borrow again."""
    builtin = builtin_deck().cards.values()
    counts = Counter(card.kind for card in deck.cards.values() if not card.builtin)
    picked_from = {card.kind for card in builtin if deck.cards.get(card.id) != card}
    return [
        card
        for card in deck.cards.values()
        if not card.builtin or card.kind in picked_from or counts[card.kind] >= FEWEST[card.kind]
    ]
