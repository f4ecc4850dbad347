"""Small tables whose cards share only the tags that a test gives them."""

from dataclasses import replace

from mysterium_service.bots.affinity import affinities
from mysterium_service.bots.brain import next_move
from mysterium_service.deck.cards import Card, Deck
from mysterium_service.engine.deal import deal
from mysterium_service.engine.play import play
from mysterium_service.engine.rules import HAND_SIZE, KINDS, Setup
from mysterium_service.engine.state import Phase
from mysterium_service.engine.view import view

WORDS = {
    "character": "cook nun pilot judge monk actor miner clown baron",
    "location": "barn cave dock farm hall mill park shed tower",
    "object": "axe bell comb drum fork harp jug key lamp",
}


def own_deck(*cards):
    return Deck("own", {card.id: card for card in cards}, lambda card: b"")


def own_card(name, kind="vision", **tags):
    return Card(name, kind, "", builtin=False, **tags)


class Table:
    """Red's solution is cook, barn and axe; Blue's nun, cave and bell; and so on, in order.

    A vision named "cook+nun" shows those things, equally large. One named "blank" shows nothing.
    """

    def __init__(self, hand, players=4, crows=0, **setup):
        rows = {kind: WORDS[kind].split() for kind in KINDS}
        visions = [f"{shows}/{place}" for place, shows in enumerate(hand.split())]
        visions += [f"blank/pile-{place}" for place in range(40)]
        deck = own_deck(
            *(own_card(word, kind.value, things=(word,)) for kind in KINDS for word in rows[kind]),
            *(Card(card, "vision", card.split("/")[0], builtin=False) for card in visions),
        )
        game = deal(Setup(players, **setup), "seed", rows, visions, pool=rows)
        self.links = affinities(deck)
        self.game = replace(
            game,
            solutions={
                seat.colour: tuple(rows[kind][index] for kind in KINDS)
                for index, seat in enumerate(game.seats)
            },
            hand=tuple(visions[:HAND_SIZE]),
            pile=tuple(reversed(visions[HAND_SIZE:])),
            crows=crows,
        )

    def play(self, *moves):
        for move in moves:
            self.game, _ = play(self.game, move)
        return self

    def change(self, **changes):
        self.game = replace(self.game, **changes)
        return self

    def finale(self):
        seats = tuple(replace(seat, finished_in=3) for seat in self.game.seats)
        return self.change(seats=seats, phase=Phase.CULPRIT)

    def ask(self, player, **options):
        return next_move(view(self.game, player), self.links, **options)

    def settle(self, player, **options):
        """Make, and return, all the moves that one bot has now."""
        made = []
        while move := self.ask(player, **options):
            assert move not in made
            made.append(move)
            self.play(move)
        return made
