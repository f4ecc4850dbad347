"""A game's record, with every secret in it. The format is described in docs/record.md."""

from typing import Any

from .finale import votes_by_seat
from .rules import KINDS
from .state import Game

FORMAT = 1


def record(game: Game) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "rules": game.setup.preset,
        "difficulty": game.setup.difficulty,
        "players": game.setup.players,
        "table": {kind: list(cards) for kind, cards in game.candidates.items()},
        "solutions": {
            colour: dict(zip(KINDS, cards, strict=True)) for colour, cards in game.solutions.items()
        },
        "hours": [
            {
                "ghost": _ghost_moves(game, hour.number),
                "guesses": {answer.seat: answer.guess for answer in hour.answers},
                "tokens": [{"by": t.by, "on": t.on, "agrees": t.agrees} for t in hour.tokens],
                "clairvoyance": hour.clairvoyance,
            }
            for hour in game.hours
        ],
        "finale": _finale(game),
        "result": game.result,
    }


def _ghost_moves(game: Game, hour: int | None) -> list[dict[str, Any]]:
    return [
        {"hand": list(move.hand), "to": move.to, "cards": list(move.cards)}
        if move.to
        else {"hand": list(move.hand), "crow": list(move.cards)}
        for move in game.ghost_moves
        if move.hour == hour
    ]


def _finale(game: Game) -> dict[str, Any] | None:
    if game.finale is None:
        return None
    return {
        "ghost": _ghost_moves(game, None),
        "hand": list(game.finale.hand),
        "culprit": game.finale.culprit,
        "cards": list(game.finale.cards),
        "seen": {colour: list(cards) for colour, cards in game.finale.seen.items()},
        "votes": votes_by_seat(game),
        "verdict": game.finale.verdict,
        "decoys": {
            name: dict(zip(KINDS, cards, strict=True)) for name, cards in game.decoys.items()
        },
    }
