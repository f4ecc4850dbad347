from dataclasses import replace

import pytest

from mysterium_service.engine.events import GameOver
from mysterium_service.engine.moves import Abstain, NameCulprit, SayReady, Vote
from mysterium_service.engine.play import awaited
from mysterium_service.engine.rules import GHOST
from mysterium_service.engine.view import view
from tests.engine.scenes import BLUE, GREEN, RED, YELLOW, Scene


def finale(clairvoyance, finished=None, **setup):
    """The vote on a red culprit, with one seat for each clairvoyance."""
    scene = Scene(len(clairvoyance) + 1, **setup).find_all()
    hours = finished or [3] * len(clairvoyance)
    for seat, points, hour in zip(scene.game.seats, clairvoyance, hours, strict=True):
        scene.game = scene.game.with_seat(replace(seat, clairvoyance=points, finished_in=hour))
    return scene.final_cards()


def seen(scene):
    return [view(scene.game, player).final_cards for player in scene.game.psychics]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (NameCulprit(GHOST, "red", (1, 2)), "three-cards"),
        (NameCulprit(GHOST, "red", (1, 2, 3, 4)), "three-cards"),
        (NameCulprit(GHOST, "red", (1, 2, 2)), "card-twice"),
        (NameCulprit(GHOST, "yellow", (1, 2, 3)), "no-such-group"),
        (NameCulprit(GHOST, "decoy-1", (1, 2, 3)), "no-such-group"),
        (NameCulprit(1, "red", (1, 2, 3)), "ghost-only"),
        (Vote(1, "red"), "not-now"),
    ],
)
def test_before_the_final_cards_a_move_is_refused(move, reason):
    assert Scene().find_all().refusal(move) == reason


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (NameCulprit(GHOST, "blue", (4, 5, 6)), "not-now"),
        (Vote(GHOST, "red"), "psychics-only"),
        (Vote(1, "white"), "no-such-group"),
        (SayReady(1), "just-vote"),
    ],
)
def test_in_the_vote_a_move_is_refused(move, reason):
    assert Scene().final_cards().refusal(move) == reason


def test_the_final_cards_are_shuffled_whatever_order_they_were_picked_in():
    orders = set()
    for seed in map(str, range(40)):
        game = Scene(2, seed=seed).final_cards().game
        other = Scene(2, seed=seed).find_all().play(NameCulprit(GHOST, "red", (3, 1, 2))).game
        assert game == other
        orders.add(tuple(map(game.finale.hand.index, game.finale.cards)))
    assert len(orders) == 6
    assert {frozenset(order) for order in orders} == {frozenset({0, 1, 2})}


@pytest.mark.parametrize("rules", ["standard", "rulebook"])
@pytest.mark.parametrize(
    ("players", "two", "three"), [(4, 5, 7), (5, 5, 7), (6, 7, 10), (7, 7, 10)]
)
def test_clairvoyance_decides_how_many_cards_a_psychic_sees(players, two, three, rules):
    for points, count in [(0, 1), (two - 1, 1), (two, 2), (three - 1, 2), (three, 3), (20, 3)]:
        scene = finale([points] * (players - 1), rules=rules)
        for cards in seen(scene):
            assert len(set(cards) & set(scene.game.finale.cards)) == len(cards) == count


def test_the_rulebook_shows_the_first_cards_of_one_order():
    scene = finale([0, 0, 0, 7, 7, 10], rules="rulebook")
    assert seen(scene) == [scene.game.finale.cards[:count] for count in (1, 1, 1, 2, 2, 3)]


def test_the_standard_rules_show_each_psychic_their_own_subset_and_it_stays():
    scene = finale([0] * 6)
    before = seen(scene)
    assert len(set(before)) > 1
    assert seen(scene.vote("red", "blue")) == before


def test_a_vote_is_secret_and_may_change_until_the_last_is_in():
    scene = Scene().final_cards().vote("blue", "blue").play(Vote(1, "red"))
    assert view(scene.game, 1).votes == {RED: "red"}
    for viewer in (None, GHOST, 3):
        assert (view(scene.game, viewer).voted, view(scene.game, viewer).votes) == ((1, 2), {})
    table = view(scene.play(Vote(3, "red")).game, None)
    assert table.votes == {RED: "red", BLUE: "blue", GREEN: "red"}
    assert (table.culprit, table.result, scene.events) == ("red", "won", [GameOver()])
    assert scene.refusal(Vote(1, "blue")) == "not-now"


@pytest.mark.parametrize(
    ("clairvoyance", "finished", "votes", "verdict", "tie_break"),
    [
        ([9, 0, 0], [3, 3, 3], ["red", "blue", "blue"], "blue", None),
        ([9, 0, 0, 0], [3] * 4, ["green", "red", "red", "blue"], "red", None),
        ([1, 2, 3], [3, 3, 7], ["blue", "green", "red"], "red", (GREEN, "clairvoyance")),
        ([5, 5, 4], [5, 4, 3], ["red", "blue", "green"], "blue", (BLUE, "hour")),
        ([4, 5, 5], [3, 4, 4], ["blue", "red", "green"], "red", (BLUE, "seat")),
        # The most clairvoyant voted for no tied group, or not at all.
        (
            [9, 1, 2, 3, 0],
            [3] * 5,
            ["green", "blue", "blue", "red", "red"],
            "red",
            (YELLOW, "clairvoyance"),
        ),
        ([9, 1, 2], [3, 3, 3], [None, "red", "blue"], "blue", (GREEN, "clairvoyance")),
        ([0, 0, 0], [3, 3, 3], [None, None, "red"], "red", None),
        ([0, 0, 0], [3, 3, 3], [None, None, None], None, None),
    ],
)
def test_the_verdict(clairvoyance, finished, votes, verdict, tie_break):
    game = finale(clairvoyance, finished).vote(*votes).game
    assert (game.finale.verdict, game.finale.tie_break) == (verdict, tie_break)
    assert game.result == ("won" if verdict == "red" else "lost")


def test_abstaining_takes_a_vote_back_and_a_skipped_voter_may_still_vote():
    scene = Scene().final_cards().play(Vote(1, "blue"), Abstain(1), Abstain(2), Vote(2, "red"))
    assert (scene.game.finale.votes, scene.game.finale.abstaining) == ({2: "red"}, (1,))
    assert awaited(scene.game) == (3,)


@pytest.mark.parametrize("players", [2, 3])
def test_in_a_small_game_the_three_cards_are_open(players):
    game = Scene(players).final_cards().game
    assert {view(game, viewer).final_cards for viewer in (None, 1)} == {game.finale.cards}
    assert view(game, 1).culprit is None


@pytest.mark.parametrize(("vote", "result"), [("decoy-2", "won"), ("red", "lost")])
def test_with_two_players_one_vote_decides_and_a_decoy_may_be_the_culprit(vote, result):
    assert Scene(2).final_cards("decoy-2").vote(vote).game.result == result


def test_with_three_players_votes_are_open_and_close_when_the_two_agree():
    scene = Scene(3).final_cards().vote("blue", "red")
    assert view(scene.game, None).votes == {RED: "blue", BLUE: "blue", GREEN: "red", YELLOW: "red"}
    assert scene.game.result is None
    assert scene.play(Vote(1, "red")).game.result == "won"


@pytest.mark.parametrize(
    ("late", "verdict", "tie_break"),
    [([], "blue", (RED, "seat")), ([RED, BLUE], "red", (GREEN, "hour"))],
)
def test_with_three_players_who_disagree_both_say_ready(late, verdict, tie_break):
    scene = Scene(3).hours(1, silent=late).final_cards()
    assert scene.refusal(SayReady(1)) == "vote-first"
    scene.vote("green", "red").play(SayReady(1), Vote(1, "blue"), SayReady(2))
    assert awaited(scene.game) == (1,)
    closed = scene.play(SayReady(1)).game.finale
    assert (closed.verdict, closed.tie_break) == (verdict, tie_break)


def test_with_three_players_a_skipped_voter_leaves_it_to_the_other():
    assert Scene(3).final_cards().vote("red", None).game.result == "won"
