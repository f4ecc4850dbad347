import pytest

from benchmarks import blind


def test_a_judge_is_scored_against_the_pictures_that_were_dealt():
    answers = {}
    for number, kind in enumerate(("character", "location", "object"), 1):
        trial = blind.Trial.numbered(number, "test")
        tiles = trial.vision_picture().candidates.tiles
        assert [blind.DECK.cards[tile.card].kind for tile in tiles] == [kind] * 6
        assert {tile.mark for tile in tiles} == {None}
        answers[number] = next(tile.number for tile in tiles if tile.card == trial.target)
    assert blind.misses(answers, "test", 3, reverse=False) == []
    (miss,) = blind.misses(answers | {2: answers[2] % 6 + 1}, "test", 3, reverse=False)
    assert miss.startswith("2: ")


@pytest.mark.parametrize("reverse", [False, True])
def test_only_pictures_are_dealt(tmp_path, reverse):
    blind.write_pictures(tmp_path, "test", 1, reverse)
    assert [path.name for path in tmp_path.iterdir()] == ["001.png"]


@pytest.mark.parametrize(
    ("answers", "reverse", "message"),
    [
        ({}, False, r"check \[1\]"),
        ({1: 7}, False, "picture 1: 7 is no answer"),
        ({1: [1, 2, 3]}, True, "one or two"),
    ],
)
def test_an_answer_that_cannot_be_scored_is_named(answers, reverse, message):
    with pytest.raises(ValueError, match=message):
        blind.misses(answers, "test", 1, reverse)


def test_the_interval_is_wilsons():
    assert blind.interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
