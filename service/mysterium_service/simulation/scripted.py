"""Players who use every kind of legal move, and guess right with a set probability.

They read the answers from the game itself, so they say nothing about how readable clues are.
"""

import random
from collections.abc import Iterator

from ..engine import moves
from ..engine.play import awaited, play
from ..engine.psychics import tokens_in_hand
from ..engine.rules import FINAL_CARDS, GHOST, Preset
from ..engine.state import SEARCH, Game, Phase, Seat
from ..engine.view import view


class Script:
    def __init__(self, game: Game, accuracy: float, rng: random.Random) -> None:
        self.game = game
        self.accuracy = accuracy
        self.rng = rng

    def run(self) -> Iterator[moves.Move]:
        """Play to the end, yielding each move once it is made."""
        while self.game.phase is not Phase.OVER:
            for move in self._hour() if self.game.phase in SEARCH else self._finale():
                self.game, _ = play(self.game, move)
                yield move

    def finish(self) -> Game:
        for _ in self.run():
            pass
        return self.game

    def _hour(self) -> Iterator[moves.Move]:
        resolved = len(self.game.hours)
        for move in self._moves_of_an_hour():
            yield move
            if len(self.game.hours) > resolved:
                return

    def _moves_of_an_hour(self) -> Iterator[moves.Move]:
        while self.game.phase is Phase.VISIONS:
            yield from self._crow()
            seat = self.rng.choice([seat for seat in self.game.searching if seat.fresh is None])
            yield moves.GiveVision(GHOST, seat.colour, self._places(self.rng.choice((1, 1, 2, 3))))
            if self._sometimes():
                yield self._guess(seat)  # an early guess, to be made again
        yield from self._crow()
        seats = self.game.searching
        silent = [seat for seat in seats if not seat.guess]
        late = self.rng.choice(silent) if silent and self._sometimes() else None
        prompt = [seat for seat in seats if seat is not late]
        yield from map(self._guess, prompt)
        yield from self._tokens()
        if prompt and self._sometimes():
            yield self._guess(self.rng.choice(prompt))
        if late:
            yield moves.TimeUp()
            yield self._guess(late)
        elif self._sometimes():
            yield moves.TimeUp()
        yield from map(moves.SayReady, awaited(self.game))

    def _finale(self) -> Iterator[moves.Move]:
        yield from self._crow()
        groups = list(self.game.groups)
        culprit = self.rng.choice(groups)
        yield moves.NameCulprit(GHOST, culprit, self._places(FINAL_CARDS))
        while players := awaited(self.game):
            assert self.game.finale
            player = self.rng.choice(players)
            if player in self.game.finale.votes:
                yield moves.SayReady(player)
                continue
            if len(players) > 1 and not self.game.setup.small and self._sometimes():
                second_thoughts = moves.Vote(player, self.rng.choice(groups)), moves.Abstain(player)
                yield self.rng.choice(second_thoughts)
            yield moves.Vote(player, self._pick(culprit, groups))

    def _crow(self) -> Iterator[moves.Move]:
        if self.game.crows and self.game.held and self._sometimes():
            chooses = self.game.setup.preset is Preset.RULEBOOK
            yield moves.SendCrow(GHOST, self._places(self.rng.randint(1, 7)) if chooses else ())

    def _guess(self, seat: Seat) -> moves.Guess:
        seen = view(self.game, GHOST)
        card = self._pick(seen.target(seat), list(seen.open_to(seat)))
        return moves.Guess(seat.player, seat.colour, seen.number(card))

    def _tokens(self) -> Iterator[moves.Move]:
        guessed = [seat for seat in self.game.seats if seat.guess]
        for seat in self.game.seats:
            for other in guessed:
                if other is seat or self.rng.random() > 0.4:
                    continue
                agrees = self.rng.random() < self.accuracy
                if tokens_in_hand(seat, self.game.tokens, agrees):
                    yield moves.PlaceToken(seat.player, other.colour, agrees)
                    if self._sometimes():
                        yield moves.WithdrawToken(seat.player, other.colour)
                    elif self._sometimes() and tokens_in_hand(seat, self.game.tokens, not agrees):
                        yield moves.PlaceToken(seat.player, other.colour, not agrees)

    def _pick(self, right: str, options: list[str]) -> str:
        wrong = [option for option in options if option != right]
        return self.rng.choice(wrong) if wrong and self.rng.random() >= self.accuracy else right

    def _places(self, count: int) -> tuple[int, ...]:
        slots = [slot for slot, card in enumerate(self.game.hand, 1) if card]
        return tuple(self.rng.sample(slots, min(count, len(slots))))

    def _sometimes(self) -> bool:
        return self.rng.random() < 0.1
