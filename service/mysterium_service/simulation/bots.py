"""Games in which every player is a bot.

The ghost and the psychics share one table of affinities, so these games say how the rules play
out, and nothing about how readable the clues are to a person.
"""

from collections.abc import Iterator

from ..bots.affinity import affinities
from ..bots.brain import next_move
from ..deck.cards import Deck
from ..engine.play import play
from ..engine.state import Game
from ..engine.view import view


def play_with_bots(game: Game, deck: Deck) -> Game:
    """The game at its end."""
    return [game, *positions(game, deck)][-1]


def positions(game: Game, deck: Deck) -> Iterator[Game]:
    """The game after each move. Players take one move in turn, so all get to place tokens."""
    links = affinities(deck)
    moved = True
    while moved:
        moved = False
        for player in range(game.setup.players):
            if move := next_move(view(game, player), links):
                game, _ = play(game, move)
                moved = True
                yield game
