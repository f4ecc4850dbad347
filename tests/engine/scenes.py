"""A short way to write a position: deal a scene, then make moves by the seats' colours."""

import pytest

from mysterium_service.engine import moves
from mysterium_service.engine.deal import deal
from mysterium_service.engine.play import play
from mysterium_service.engine.refusal import Refusal
from mysterium_service.engine.rules import GHOST, KINDS, Colour, Difficulty, Preset, Setup
from mysterium_service.engine.state import Phase
from mysterium_service.engine.view import view

RED, BLUE, GREEN, YELLOW, PURPLE, WHITE = Colour
CARDS = {kind: [f"{kind}-{n}" for n in range(18)] for kind in KINDS}
VISIONS = [f"vision-{n}" for n in range(84)]


class Scene:
    def __init__(self, players=4, difficulty="medium", rules="standard", seed="a", days=False):
        setup = Setup(players, Difficulty(difficulty), Preset(rules), unhurried=days)
        self.game = deal(setup, seed, CARDS, VISIONS)
        self.events = []

    def __getitem__(self, colour):
        return next(seat for seat in self.game.seats if seat.colour is colour)

    def play(self, *made):
        """`events` holds what the last move caused."""
        for move in made:
            self.game, self.events = play(self.game, move)
        return self

    def refusal(self, move):
        with pytest.raises(Refusal) as refused:
            play(self.game, move)
        return refused.value.reason

    def right(self, colour):
        ghost, seat = view(self.game, GHOST), self[colour]
        return moves.Guess(seat.player, colour, ghost.number(ghost.target(seat)))

    def wrong(self, colour):
        ghost, seat = view(self.game, GHOST), self[colour]
        card = next(card for card in ghost.open_to(seat) if card != ghost.target(seat))
        return moves.Guess(seat.player, colour, ghost.number(card))

    def agree(self, by, on):
        return moves.PlaceToken(self[by].player, on, agrees=True)

    def doubt(self, by, on):
        return moves.PlaceToken(self[by].player, on, agrees=False)

    def give_visions(self, each=1):
        while self.game.phase is Phase.VISIONS:
            seat = next(seat for seat in self.game.searching if seat.fresh is None)
            places = [place for place, card in enumerate(self.game.hand, 1) if card]
            self.play(moves.GiveVision(GHOST, seat.colour, tuple(places[:each])))
        return self

    def guess(self, wrong=(), silent=()):
        """The visions, then a right guess from every seat that is not named."""
        self.give_visions()
        for colour in [seat.colour for seat in self.game.searching if seat.colour not in silent]:
            self.play(self.wrong(colour) if colour in wrong else self.right(colour))
        return self

    def run_out(self):
        hours = len(self.game.hours)
        while len(self.game.hours) == hours:
            self.play(moves.TimeUp())
        return self

    def hours(self, count, wrong=(), silent=()):
        for _ in range(count):
            self.guess(wrong, silent).run_out()
        return self

    def find_all(self):
        while self.game.searching:
            self.hours(1)
        return self

    def final_cards(self, culprit="red"):
        return self.find_all().play(moves.NameCulprit(GHOST, culprit, (1, 2, 3)))

    def vote(self, *groups):
        """One vote for each psychic in turn; None abstains."""
        for player, group in enumerate(groups, 1):
            self.play(moves.Vote(player, group) if group else moves.Abstain(player))
        return self
