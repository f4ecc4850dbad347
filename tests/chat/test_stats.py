"""What counts in a record, and a chat's leaderboard."""

import pytest

from mysterium_service.engine.moves import EndGame
from mysterium_service.engine.rules import Colour
from mysterium_service.people.stats import Score, Stats, leaders, scores
from mysterium_service.store import people, places, results
from tests.engine.scenes import Scene


@pytest.mark.parametrize(("hours", "won"), [(4, []), (5, [False] * 3)])
def test_a_stopped_game_is_a_loss_only_once_it_could_not_be_won(hours, won):
    game = Scene(2).hours(hours, silent=Colour).play(EndGame()).game

    assert [score.won for score in scores(game, [1, 2])] == won


def test_wins_rank_before_first_guesses_and_equals_share_a_rank():
    records = {
        1: Stats(5, 1, 4, 4),
        2: Stats(9, 2, 4, 1),
        3: Stats(2, 2, 8, 2),
        4: Stats(2, 2, 2, 1),
    }

    ranked = [(leader.rank, leader.person) for leader in leaders(records, asker=9)]
    assert ranked == [(1, 4), (2, 2), (2, 3), (4, 1)]


def test_the_asker_is_listed_even_below_the_first_ten():
    records = {person: Stats(20, 20 - person, 0, 0) for person in range(1, 16)}

    assert [leader.rank for leader in leaders(records, asker=14)] == [*range(1, 11), 14]
    assert [leader.rank for leader in leaders(records, asker=3)] == [*range(1, 11)]


def played(bench, address, won, *members):
    """A game in which each had one first guess of two right."""
    with bench.database.write() as db:
        place = places.find_or_add(db, bench.account.name, address)
        ids = [people.meet(db, bench.account.name, member.sender).id for member in members]
        results.add(db, "game", place.id, [Score(who, False, won, 2, 1) for who in (None, *ids)])


def leaderboard(member):
    member.type("stats")
    shown = member.group()[-1]
    assert not shown.pinged
    return shown.text.partition("Leaders")[2].splitlines()[1:]


@pytest.mark.parametrize("asked_in", ["club", "club/7"])
def test_the_leaderboard_counts_a_chat_with_its_threads_and_no_other(bench, asked_in):
    ann, bob, cy = (bench.person(name, chat=asked_in) for name in ("Ann", "Bob", "Cy"))
    played(bench, "club", False, ann, bob)
    played(bench, "club/3", True, bob)
    played(bench, "clubhouse", True, ann, cy)

    assert leaderboard(ann) == ["1. Bob · 1 of 2 won · 50%", "2. Ann · 0 of 1 won · 50%"]


def test_namesakes_are_told_apart_and_the_forgotten_vanish(bench):
    ann, other = bench.person("Ann"), bench.person("Ann", handle="@other")
    played(bench, "club", True, ann, other)
    assert [line.split(" · ")[0] for line in leaderboard(ann)] == ["1. Ann (1)", "1. Ann (2)"]

    other.type("forgetme yes", private=True)
    assert leaderboard(ann) == ["1. Ann · 1 of 1 won · 50%"]


def test_there_is_no_leaderboard_before_the_first_game(bench):
    ann = bench.person("Ann")
    ann.type("stats")

    assert ann.group()[-1].text.endswith("no games yet")
