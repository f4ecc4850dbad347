from collections import Counter

import pytest

from mysterium_service.engine.deal import deal
from mysterium_service.engine.rules import HOURGLASS_SECONDS, KINDS, Setup
from tests.engine.scenes import CARDS, RED, VISIONS, Scene

COLOURS = ["red", "blue", "green", "yellow", "purple", "white"]
# Players: who holds each seat, the candidates by difficulty, the tokens of each sort.
TABLE = {
    2: ([1, 1], {"easy": 4, "medium": 5, "hard": 6}, 0),
    3: ([1, 1, 2, 2], {"easy": 5, "medium": 6, "hard": 7}, 0),
    4: ([1, 2, 3], {"easy": 5, "medium": 6, "hard": 7}, 2),
    5: ([1, 2, 3, 4], {"easy": 6, "medium": 7, "hard": 8}, 2),
    6: ([1, 2, 3, 4, 5], {"easy": 6, "medium": 8, "hard": 9}, 3),
    7: ([1, 2, 3, 4, 5, 6], {"easy": 7, "medium": 8, "hard": 9}, 3),
}


@pytest.mark.parametrize("rules", ["standard", "rulebook"])
@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
@pytest.mark.parametrize("players", TABLE)
def test_the_table_is_laid_for_its_players_and_difficulty(players, difficulty, rules):
    holders, candidates, tokens = TABLE[players]
    game = Scene(players, difficulty, rules).game
    assert [(seat.colour, seat.player) for seat in game.seats] == list(
        zip(COLOURS, holders, strict=False)
    )
    assert {(s.agrees, s.doubts, s.clairvoyance) for s in game.seats} == {(tokens, tokens, 0)}
    for index, kind in enumerate(KINDS):
        row = set(game.candidates[kind])
        answers = {solution[index] for solution in game.solutions.values()}
        assert len(row) == len(game.candidates[kind]) == candidates[difficulty]
        assert len(answers) == len(holders)
        assert answers < row < set(CARDS[kind])
    assert (len(game.held), len(game.pile), game.hour) == (7, 77, 1)


def test_the_defaults_are_medium_and_standard():
    assert (Setup(4).difficulty, Setup(4).preset) == ("medium", "standard")


def test_each_preset_has_its_hourglass():
    assert HOURGLASS_SECONDS == {"standard": 60, "rulebook": 120}


def test_the_seed_decides_the_deal():
    one, same, other = (Scene(seed=seed).game for seed in "aab")
    assert one == same
    assert one.candidates != other.candidates
    assert one.hand != other.hand


def test_a_number_says_nothing_about_a_solution():
    numbers = Counter(Scene(seed=str(seed)).right(RED).number for seed in range(600))
    assert sorted(numbers) == [1, 2, 3, 4, 5, 6]
    assert all(70 < count < 130 for count in numbers.values())


def test_tables_that_share_a_pool_share_candidates_but_not_solutions():
    pool = {kind: cards[9:] for kind, cards in CARDS.items()}
    one, other = (deal(Setup(5), seed, CARDS, VISIONS, pool) for seed in "ab")
    assert one.candidates == other.candidates == {k: tuple(row[:7]) for k, row in pool.items()}
    assert one.solutions != other.solutions


@pytest.mark.parametrize("spoil", [lambda row: row[:6], lambda row: row[:6] * 2])
def test_a_pool_needs_enough_different_cards(spoil):
    with pytest.raises(ValueError, match="7 different candidates"):
        deal(Setup(5), "a", CARDS, VISIONS, {kind: spoil(row) for kind, row in CARDS.items()})


def test_two_players_get_two_decoys_from_cards_in_no_solution():
    for seed in range(40):
        groups = Scene(2, seed=str(seed)).game.groups
        assert list(groups) == ["red", "blue", "decoy-1", "decoy-2"]
        for kind, cards in zip(KINDS, zip(*groups.values(), strict=True), strict=True):
            assert len(set(cards) & set(CARDS[kind])) == 4


@pytest.mark.parametrize("players", range(3, 8))
def test_larger_games_have_a_group_for_each_seat_and_no_decoy(players):
    assert list(Scene(players).game.groups) == COLOURS[: len(TABLE[players][0])]
