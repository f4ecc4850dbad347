"""The ghost's hand, visions and crows."""

from dataclasses import replace

from .events import CrowFlew, Step
from .moves import GiveVision, SendCrow
from .psychics import searching_seat
from .refusal import Refusal
from .rules import Colour, Preset
from .state import SEARCH, Cards, Game, GhostMove, chance


def give_vision(game: Game, move: GiveVision) -> Step:
    seat = searching_seat(game, move.to)
    if seat.fresh is not None:
        raise Refusal("vision-given", seat=seat.colour)
    cards = cards_at(game, move.places)
    game = game.with_seat(replace(seat, visions=seat.visions + cards, fresh=cards))
    return refill(_play_from_hand(game, cards, seat.colour)), []


def send_crow(game: Game, move: SendCrow) -> Step:
    cards = crow_takes(game, move.places)
    game = _play_from_hand(game, cards, None)
    game = replace(game, discards=game.discards + cards, crows=game.crows - 1)
    return refill(game), [CrowFlew(game.crows)]


def crow_takes(game: Game, places: tuple[int, ...]) -> Cards:
    if not game.crows:
        raise Refusal("no-crow-this-hour" if game.setup.crows_renew else "no-crows")
    if not game.held:
        raise Refusal("empty-hand")
    if game.setup.preset is Preset.RULEBOOK:
        return cards_at(game, places)
    if places and len(cards_at(game, places)) < len(game.held):
        raise Refusal("crow-takes-all")
    return game.held


def cards_at(game: Game, places: tuple[int, ...]) -> Cards:
    if not places:
        raise Refusal("no-cards")
    if len(set(places)) < len(places):
        raise Refusal("card-twice")
    cards = []
    for slot in places:
        card = game.hand[slot - 1] if 1 <= slot <= len(game.hand) else None
        if card is None:
            raise Refusal("not-in-hand", number=slot)
        cards.append(card)
    return tuple(cards)


def refill(game: Game) -> Game:
    """Fill the hand's gaps, as far as the pile and the discards go."""
    if None not in game.hand:
        return game
    hand, pile, discards, shuffles = list(game.hand), list(game.pile), game.discards, game.shuffles
    for index, card in enumerate(hand):
        if card is None and not pile and discards:
            shuffles += 1
            pile = chance(game.seed, f"shuffle/{shuffles}").sample(discards, len(discards))
            discards = ()
        if card is None and pile:
            hand[index] = pile.pop()
    return replace(game, hand=tuple(hand), pile=tuple(pile), discards=discards, shuffles=shuffles)


def _play_from_hand(game: Game, cards: Cards, to: Colour | None) -> Game:
    made = GhostMove(game.hour if game.phase in SEARCH else None, game.held, cards, to)
    return replace(
        game,
        hand=tuple(None if card in cards else card for card in game.hand),
        ghost_moves=(*game.ghost_moves, made),
    )
