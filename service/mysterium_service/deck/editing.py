"""What a group may write on its deck page."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ..engine.refusal import Refusal
from ..words import fold, tidy_name
from .cards import BUILTIN, Card, CardKind, builtin_deck
from .filling import filled
from .limits import CARD_NAME_LENGTH, DECK_NAME_LENGTH, DESCRIPTION_LENGTH
from .names import deck_key


def title(typed: str) -> str:
    """A deck's name, in any alphabet."""
    name = _line(typed, DECK_NAME_LENGTH)
    if not (fold(name) and deck_key(name)):
        raise Refusal("deck-unnamed")
    if deck_key(name).replace("-", "") == BUILTIN:
        raise Refusal("deck-name-taken")
    return name


def reworded(card: Card, kind: CardKind | None, name: str | None, description: str | None) -> Card:
    """None leaves a part as it is."""
    changed = replace(
        card,
        kind=kind or card.kind,
        name=card.name if name is None else _line(name, CARD_NAME_LENGTH),
        description=(
            card.description if description is None else _line(description, DESCRIPTION_LENGTH)
        ),
    )
    # A built-in card's translations would hide the new words.
    return card if changed == card else replace(changed, builtin=False)


def twins(cards: Sequence[Card]) -> set[str]:
    """The ids of those that share a name, if only with a built-in card that fills up."""
    dealt = filled("", cards, builtin_deck().picture).cards.values()
    names = {card.id: fold(card.name) or card.name for card in dealt}
    counts = Counter(names.values())
    return {card for card, name in names.items() if counts[name] > 1}


def _line(typed: str, most: int) -> str:
    if len(" ".join(typed.split())) > most:
        raise Refusal("words-too-long", most=most)
    line = tidy_name(typed, most)
    return "" if line == "?" and "?" not in typed else line
