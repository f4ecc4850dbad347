"""Two games that differ only in what a viewer may not know send that viewer the same frames."""

import json
import secrets

import pytest

from tests.harness.twins import other_secrets, other_unseen_cards, rewrite
from tests.web.board.boards import House, play_hour, send_visions


@pytest.fixture
def parties(twins, monkeypatch):
    def seat(players, options=""):
        monkeypatch.setattr(secrets, "token_hex", lambda _: f"{players:032x}")
        houses = [House(bench) for bench in twins]
        seated = [house.party(players, options) for house in houses]
        return [
            [*b, house.guest(b[0], "Onlooker")] for house, b in zip(houses, seated, strict=True)
        ]

    return seat


def sent_to(board):
    """All frames so far, and then those that a reload brings."""
    board.news()
    frames = board.frames
    board.reload()
    return json.dumps([frames, board.news()]).replace(board.stored().id, "id")


@pytest.mark.parametrize(
    ("players", "hours", "options"), [(2, 0, ""), (4, 1, "days"), (7, 0, "hard")]
)
def test_psychics_and_onlookers_learn_nothing_of_the_ghosts(parties, players, hours, options):
    one, other = parties(players, options)
    for ghost, *psychics, _ in (one, other):
        for _ in range(hours):
            play_hour(ghost, *psychics)
        ghost.play("vision", [1])
    rewrite(other[0].bench.database, other[0].stored().id, other_secrets)
    # The Text view's buttons change the table, and its revision, in secret.
    assert other[0].send(move=f"1_{other[0].stored().id}__select_3") is None

    for _, first, *rest in (one, other):
        for board in (first, *rest):
            board.type("/card 2")
            board.type("/vision blue 1")
        first.play("guess")

    for mine, twin in zip(one[1:], other[1:], strict=True):
        assert sent_to(mine) == sent_to(twin)
    assert sent_to(one[0]) != sent_to(other[0])


def test_the_finale_hides_the_culprit_the_votes_and_unearned_cards(parties):
    one, other = parties(4)
    for group, (ghost, *psychics, onlooker) in zip(("red", "blue"), (one, other), strict=True):
        for _ in range(3):
            play_hour(ghost, *psychics)
        ghost.play("culprit", [1, 2, 3], group=group)
        psychics[0].play("vote", group="green")
        for board in (*psychics, onlooker):
            board.news()
    rewrite(other[0].bench.database, other[0].stored().id, other_unseen_cards)
    other[1].play("vote", group="red")

    for mine, twin in zip(one[2:], other[2:], strict=True):
        assert sent_to(mine) == sent_to(twin)
    assert [len(board.game["finalCards"]) for board in one] == [3, 1, 1, 1, 0]


def test_a_ghost_whose_seat_a_bot_has_is_shown_no_more_than_an_onlooker(house):
    ghost, *_ = house.party(3)
    send_visions(ghost)

    ghost.play("leave")

    assert ghost.game == house.guest(ghost, "Onlooker").game
    assert (ghost.game["hand"], {seat["target"] for seat in ghost.game["seats"]}) == ([], {None})
