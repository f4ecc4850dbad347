import random
from itertools import product

import pytest

from mysterium_service.bots.affinity import affinities
from mysterium_service.bots.brain import next_move
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.engine.deal import deal
from mysterium_service.engine.play import play
from mysterium_service.engine.rules import KINDS, SIZES, Difficulty, Preset, Setup
from mysterium_service.engine.state import Phase, Result
from mysterium_service.engine.view import view
from mysterium_service.people.stats import first_guesses
from mysterium_service.simulation.bots import play_with_bots
from mysterium_service.simulation.scripted import Script
from tests.service.bots.tables import own_card, own_deck

DECK = builtin_deck()
FINISHED = (Result.WON, Result.LOST)


def dealt(setup, seed="seed", deck=DECK):
    return deal(setup, seed, deck.candidates, deck.visions)


@pytest.mark.parametrize(("players", "preset"), list(product(SIZES, Preset)))
def test_bots_finish_a_game_taken_over_at_any_point(players, preset):
    rng = random.Random(f"{players}/{preset}")
    setup = Setup(players, rng.choice(list(Difficulty)), preset, unhurried=rng.random() < 0.5)
    script = Script(dealt(setup), 0.8, rng)
    games = [script.game for _ in script.run()]
    for game in [*rng.sample(games, 3), *games[-4:]]:
        assert play_with_bots(game, DECK).result in FINISHED


def test_bots_read_each_other_and_play_the_same_way_twice():
    games = [play_with_bots(dealt(Setup(5), str(seed)), DECK) for seed in range(5)]
    right = [answer.right for game in games for answer in first_guesses(game)]
    assert sum(right) / len(right) > 0.7
    assert play_with_bots(dealt(Setup(5), "0"), DECK) == games[0]


@pytest.mark.parametrize("visions", [8, 446])
def test_a_deck_with_no_tags_can_be_played(visions):
    deck = own_deck(
        *(own_card(f"{kind}-{n}", kind.value) for kind in KINDS for n in range(18)),
        *(own_card(f"vision-{n}") for n in range(visions)),
    )
    assert play_with_bots(dealt(Setup(7), deck=deck), deck).result in FINISHED


def test_onlookers_and_finished_games_have_no_move():
    links, game = affinities(DECK), dealt(Setup(4))
    game, _ = play(game, next_move(view(game, 0), links))
    assert next_move(view(game, None), links) is None
    over = play_with_bots(game, DECK)
    assert over.phase is Phase.OVER
    assert [next_move(view(over, player), links) for player in range(4)] == [None] * 4
