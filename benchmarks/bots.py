"""How long a bot takes over a move at the fullest table: python -m benchmarks.bots"""

import json
import time
from collections import defaultdict
from dataclasses import replace
from statistics import median, quantiles

from mysterium_service.bots.affinity import affinities
from mysterium_service.bots.brain import next_move
from mysterium_service.deck.cards import Deck, builtin_deck
from mysterium_service.engine.deal import deal
from mysterium_service.engine.rules import MAX_PLAYERS, Difficulty, Setup
from mysterium_service.engine.view import view
from mysterium_service.simulation.bots import positions

GAMES = 20
SETUP = Setup(MAX_PLAYERS, Difficulty.HARD)
BUDGET_MS = 20


def _as_a_groups_own(deck: Deck) -> Deck:
    cards = {card.id: replace(card, builtin=False) for card in deck.cards.values()}
    return Deck("own", cards, deck.picture)


def _measure(deck: Deck) -> dict[str, dict[str, float]]:
    start = time.process_time()
    links = affinities(deck)
    loading = (time.process_time() - start) * 1000
    times: dict[str, list[float]] = defaultdict(list)
    for seed in range(GAMES):
        dealt = deal(SETUP, f"benchmark/{seed}", deck.candidates, deck.visions)
        for game in (dealt, *positions(dealt, deck)):
            for player in range(SETUP.players):
                seen = view(game, player)
                start = time.process_time()
                move = next_move(seen, links)
                spent = (time.process_time() - start) * 1000
                if move:
                    times[type(move).__name__].append(spent)
    every = [spent for sort in times.values() for spent in sort]
    return {
        "all": {
            "moves": len(every),
            "p99_ms": round(quantiles(every, n=100)[-1], 2),
            "worst_ms": round(max(every), 2),
            "loading_ms": round(loading, 1),
        },
        "median_ms": {sort: round(median(spent), 2) for sort, spent in sorted(times.items())},
    }


def measure() -> dict[str, object]:
    """CPU time for each move of whole games, by the shipped table and by tags alone."""
    deck = builtin_deck()
    decks = {"builtin": _measure(deck), "own": _measure(_as_a_groups_own(deck))}
    worst = max(figures["all"]["worst_ms"] for figures in decks.values())
    return {"worst_ms": worst, "share_of_budget": round(worst / BUDGET_MS, 2), "decks": decks}


if __name__ == "__main__":
    print(json.dumps(measure(), indent=2))
