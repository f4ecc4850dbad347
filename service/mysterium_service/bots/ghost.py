"""A bot ghost. It values a card by the chance that a reader picks the target over its rivals."""

from collections.abc import Sequence
from itertools import permutations

from ..engine import moves
from ..engine.rules import FINAL_CARDS, GHOST, KINDS, Preset
from ..engine.state import Seat
from ..engine.view import View
from .affinity import CLEAR, Affinities
from .reading import chances, evidence

# The best chance below which a crow flies: when crows are scarce, and when there is one a vision.
HOPELESS, POOR = 0.2, 0.6
POOR_FINALE = 0.4  # a crow saved past the finale is wasted
SECOND_CARD_GAIN = 0.1  # less than this does not repay the confusion of a second picture

Worth = dict[int, float]  # by slot in the hand


def give_vision(view: View, links: Affinities) -> moves.Move:
    waiting = [seat for seat in view.searching if seat.fresh is None]
    worths = [
        {slot: _chance(view, seat, [card], links) for slot, card in _held(view).items()}
        for seat in waiting
    ]
    plan = share_out(worths)
    # The best-served seat goes first, so that the others gain from the cards drawn after it.
    first = max(plan, key=lambda index: worths[index][plan[index]])
    seat, slot = waiting[first], plan[first]
    chance = worths[first][slot]
    if view.crows and chance < _worth_a_crow(view, len(waiting)):
        return _crow(view, links)

    held, target = _held(view), view.target(seat)
    pairs = {
        spare: _chance(view, seat, [held[slot], card], links)
        for spare, card in held.items()
        if spare not in plan.values() and links.strength(card, target) >= CLEAR / 2
    }
    second = max(pairs, key=pairs.__getitem__, default=None)
    if second and pairs[second] - chance >= SECOND_CARD_GAIN:
        return moves.GiveVision(GHOST, seat.colour, (slot, second))
    return moves.GiveVision(GHOST, seat.colour, (slot,))


def name_culprit(view: View, links: Affinities) -> moves.Move | None:
    held = _held(view)
    if len(held) < FINAL_CARDS:
        return None
    # A psychic may see just one of the three, so each must stand out among all the groups' cards.
    table = [card for group in view.groups.values() for card in group]
    reads = {
        slot: chances({card: links.strength(vision, card) for card in table})
        for slot, vision in held.items()
    }
    total, group, places = max(
        (reads[a][character] + reads[b][location] + reads[c][thing], group, (a, b, c))
        for group, (character, location, thing) in view.groups.items()
        for a, b, c in permutations(held, FINAL_CARDS)
    )
    if view.crows and total / FINAL_CARDS < POOR_FINALE:
        return _crow(view, links)
    return moves.NameCulprit(GHOST, group, places)


def share_out(worths: Sequence[Worth]) -> dict[int, int]:
    """A different slot for each seat's index, with the greatest total worth.

    A short hand leaves some seats out.
    """
    plans: dict[int, tuple[float, dict[int, int]]] = {0: (0.0, {})}  # by the places used, as bits
    for index, worth in enumerate(worths):
        for used, (total, plan) in list(plans.items()):
            for slot, gain in worth.items():
                after = used | 1 << slot
                if after != used and (after not in plans or total + gain > plans[after][0]):
                    plans[after] = (total + gain, plan | {index: slot})
    return max(plans.values(), key=lambda entry: (len(entry[1]), entry[0]))[1]


def _chance(view: View, seat: Seat, cards: list[str], links: Affinities) -> float:
    strengths = {
        candidate: before + sum(links.strength(card, candidate) for card in cards)
        for candidate, before in evidence(view, seat, links).items()
    }
    return chances(strengths)[view.target(seat)]


def _worth_a_crow(view: View, waiting: int) -> float:
    later = sum(len(KINDS) - len(seat.sleeve) - 1 for seat in view.searching)
    to_give = waiting if view.setup.crows_renew else waiting + later
    return HOPELESS + (POOR - HOPELESS) * min(1, view.crows / to_give)


def _crow(view: View, links: Affinities) -> moves.SendCrow:
    if view.setup.preset is not Preset.RULEBOOK:
        return moves.SendCrow(GHOST)
    held = _held(view)
    to_find = [
        card for seat in view.searching for card in view.solutions[seat.colour][len(seat.sleeve) :]
    ] or [card for group in view.groups.values() for card in group]
    use = {
        slot: max(links.strength(vision, card) for card in to_find) for slot, vision in held.items()
    }
    # Keep the two most promising cards, if they promise anything.
    kept = [slot for slot in sorted(use, key=use.__getitem__)[-2:] if use[slot] >= CLEAR]
    return moves.SendCrow(GHOST, tuple(slot for slot in held if slot not in kept) or tuple(held))


def _held(view: View) -> dict[int, str]:
    return {slot: card for slot, card in enumerate(view.hand, 1) if card}
