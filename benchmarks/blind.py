"""The blind test: can a judge who sees only the pictures read the bots, and be read by them?

python -m benchmarks.blind deal DIR --seed S --count N [--reverse]
python -m benchmarks.blind score ANSWERS.json --seed S --count N [--reverse]

Answers are never written down: scoring deals again from the seed, so the deck and the bots must
not change in between.
"""

import argparse
import json
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from statistics import NormalDist

from PIL import Image

from mysterium_service.bots.affinity import affinities
from mysterium_service.bots.brain import next_move
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.engine import moves
from mysterium_service.engine.deal import deal
from mysterium_service.engine.play import play
from mysterium_service.engine.refusal import Refusal
from mysterium_service.engine.rules import GHOST, KINDS, Colour, Difficulty, Setup
from mysterium_service.engine.state import Game, Phase, chance
from mysterium_service.engine.view import view
from mysterium_service.pictures import recipes
from mysterium_service.pictures.render import render

SETUP = Setup(players=5, difficulty=Difficulty.EASY)  # four seats, six candidates
DECK = builtin_deck()
LINKS = affinities(DECK)


@dataclass(frozen=True)
class Trial:
    """One seat of a deal of its own, so that no trial says anything about another."""

    game: Game  # as the hour begins
    colour: Colour

    @classmethod
    def numbered(cls, number: int, seed: str) -> "Trial":
        game = deal(SETUP, f"blind/{seed}/{number}", DECK.candidates, DECK.visions)
        # Earlier hours are played out, so the ghost has the leftover hand and crows of a real game.
        for _ in range((number - 1) % len(KINDS)):
            game = _all_guess_right(_with_visions(game))
        return cls(game, chance(game.seed, "trial").choice(game.seats).colour)

    @property
    def target(self) -> str:
        ghost = view(self.game, GHOST)
        return ghost.target(ghost.seat(self.colour))

    def vision_picture(self) -> recipes.VisionPicture:
        table = view(_with_visions(self.game), None)
        seat = table.seat(self.colour)
        visions = tuple(recipes.Tile(card, mark="new") for card in seat.visions)
        shelf = recipes.Shelf(f"Which {seat.seeks}?", self._candidates())
        return recipes.VisionPicture(self._who(), table.hour, visions, shelf)

    def ghost_picture(self) -> recipes.GhostPicture:
        (target,) = (tile for tile in self._candidates() if tile.card == self.target)
        rivals = tuple(tile for tile in self._candidates() if tile != target)
        hand = tuple(recipes.Tile(card, place) for place, card in enumerate(self.game.held, 1))
        return recipes.GhostPicture(
            "The ghost's screen",
            self.game.hour,
            (recipes.Target(self._who(), target, rivals, ()),),
            recipes.Shelf("Your hand", hand),
        )

    def after_guess(self, number: object) -> Game:
        if type(number) is not int:
            raise ValueError("a guess is one candidate's number")
        guess = moves.Guess(self._player(), self.colour, number)
        return play(_with_visions(self.game), guess)[0]

    def after_clue(self, places: object) -> Game:
        places = places if isinstance(places, list) else [places]
        if not 1 <= len(places) <= 2 or any(type(place) is not int for place in places):
            raise ValueError("a clue is one or two numbers from the hand")
        game, _ = play(self.game, moves.GiveVision(GHOST, self.colour, tuple(places)))
        return _bot_moves(game, self._player())

    def _player(self) -> int:
        return view(self.game, None).seat(self.colour).player

    def _who(self) -> recipes.Who:
        return recipes.Who(self.colour, self.colour.title())

    def _candidates(self) -> tuple[recipes.Tile, ...]:
        table = view(self.game, None)
        return tuple(
            recipes.Tile(card, table.number(card), DECK.cards[card].name)
            for card in table.open_to(table.seat(self.colour))
        )


def _bot_moves(game: Game, player: int) -> Game:
    move = next_move(view(game, player), LINKS)
    assert move
    return play(game, move)[0]


def _with_visions(game: Game) -> Game:
    while game.phase is Phase.VISIONS:
        game = _bot_moves(game, GHOST)
    return game


def _all_guess_right(game: Game) -> Game:
    ghost = view(game, GHOST)
    for seat in game.seats:
        game, _ = play(
            game, moves.Guess(seat.player, seat.colour, ghost.number(ghost.target(seat)))
        )
    return play(game, moves.TimeUp())[0]


def write_pictures(folder: Path, seed: str, count: int, reverse: bool) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(1, count + 1):
        trial = Trial.numbered(number, seed)
        recipe = trial.ghost_picture() if reverse else trial.vision_picture()
        # The very pixels of the JPEG that players get, in a format that any judge can open.
        Image.open(BytesIO(render(recipe, DECK, {}))).save(folder / f"{number:03}.png")


def misses(answers: dict[int, object], seed: str, count: int, reverse: bool) -> list[str]:
    """A line for each wrong guess, with what linked the clue to the target and to the guess."""
    if unmatched := sorted(answers.keys() ^ set(range(1, count + 1))):
        raise ValueError(f"answers must be for pictures 1 to {count}; check {unmatched}")
    lines = []
    for number, answer in sorted(answers.items()):
        trial = Trial.numbered(number, seed)
        try:
            game = trial.after_clue(answer) if reverse else trial.after_guess(answer)
        except (Refusal, ValueError) as error:
            raise ValueError(f"picture {number}: {answer!r} is no answer ({error})") from error
        seat = view(game, None).seat(trial.colour)
        assert seat.guess
        if seat.guess != trial.target:
            lines.append(
                f"{number}: {' + '.join(seat.visions)} meant {_why(seat.visions, trial.target)}, "
                f"read as {_why(seat.visions, seat.guess)}"
            )
    return lines


def _why(visions: tuple[str, ...], candidate: str) -> str:
    strength = sum(LINKS.strength(vision, candidate) for vision in visions)
    reasons = filter(None, (LINKS.reason(vision, candidate) for vision in visions))
    pairs = "".join(f", {reason.seen} for {reason.meant}" for reason in reasons)
    return f"{candidate} ({strength:.1f}{pairs})"


def interval(right: int, count: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share."""
    z = NormalDist().inv_cdf(0.975)
    middle = right + z**2 / 2
    reach = z * (right * (count - right) / count + z**2 / 4) ** 0.5
    return (middle - reach) / (count + z**2), (middle + reach) / (count + z**2)


def main() -> None:
    parser = argparse.ArgumentParser(description="Deal or score the blind test.")
    parser.add_argument("action", choices=("deal", "score"))
    parser.add_argument("path", type=Path, help="a folder to deal into, or the answers as JSON")
    parser.add_argument("--seed", required=True)
    parser.add_argument("--count", type=int, required=True)
    parser.add_argument("--reverse", action="store_true", help="the judge gives the clues")
    given = parser.parse_args()
    if given.count < 1:
        parser.error("--count must be at least 1")
    try:
        if given.action == "deal":
            write_pictures(given.path, given.seed, given.count, given.reverse)
            return
        answers = json.loads(given.path.read_bytes())
        if not isinstance(answers, dict) or not all(map(str.isdecimal, answers)):
            raise ValueError('answers look like {"1": 3, "2": 5}, or {"1": [2, 5]} in reverse')
        numbered = {int(number): answer for number, answer in answers.items()}
        wrong = misses(numbered, given.seed, given.count, given.reverse)
    except (OSError, ValueError) as error:
        parser.error(f"{given.path}: {error}")
    right = given.count - len(wrong)
    low, high = interval(right, given.count)
    share = f"{right / given.count:.0%} (95% interval {low:.0%} to {high:.0%})"
    print(f"{right} of {given.count} right: {share}", *wrong, sep="\n")


if __name__ == "__main__":
    main()
