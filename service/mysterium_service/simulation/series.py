"""Many games from one seed, and what they add up to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle

from ..deck.cards import Deck
from ..engine.deal import deal
from ..engine.rules import Setup
from ..engine.state import Game, Result, chance
from ..people.stats import first_guesses
from .bots import play_with_bots
from .scripted import Script


def series(
    setups: Sequence[Setup], count: int, seed: str, deck: Deck, accuracy: float | None
) -> Iterator[Game]:
    """`count` finished games, of each setup in turn. With no `accuracy`, bots play."""
    for number, setup in zip(range(count), cycle(setups)):
        game = deal(setup, f"{seed}/{number}", deck.candidates, deck.visions, first=deck.own)
        if accuracy is None:
            yield play_with_bots(game, deck)
        else:
            yield Script(game, accuracy, chance(game.seed, "script")).finish()


@dataclass
class Tally:
    games: int = 0
    first_guesses: int = 0
    first_right: int = 0
    finales: int = 0
    wins: int = 0

    def add(self, game: Game) -> None:
        guesses = first_guesses(game)
        self.games += 1
        self.first_guesses += len(guesses)
        self.first_right += sum(answer.right for answer in guesses)
        self.finales += game.finale is not None
        self.wins += game.result is Result.WON
