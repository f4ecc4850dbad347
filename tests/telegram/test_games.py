"""Whole games through `mysterium up`, played by tapping."""

import pytest

from tests.harness.party import Party

NAMES = ["Ann", "Bob", "Cy", "Di", "Eve", "Fay", "Gus"]


def party(tg, players, **group):
    chat = tg.group("Friends", **group)
    return Party(chat.person(name) for name in NAMES[:players])


@pytest.mark.parametrize("players", [2, 3])
def test_a_win(tg, service, players):
    """Larger tables win in the contract's tests, and under rate limits in those of hosting."""
    ending = party(tg, players).begin().win()

    assert "You win!" in ending.text
    assert ending.picture.startswith(b"\xff\xd8")
    record = service.record()
    assert (record["players"], record["result"], len(record["hours"])) == (players, "won", 3)
    assert not tg.refusals


def test_a_loss_at_hour_seven(tg, service):
    friends = party(tg, 4, kind="group").begin()
    for _ in range(7):
        friends.play_hour(right=False)

    assert "The mystery stays unsolved" in friends.ending().text
    assert service.record()["result"] == "lost"
    assert not tg.refusals


def test_a_tied_finale_in_a_forum_topic(tg):
    ending = party(tg, 5, topic=7).begin().win(votes=[2, 2, 1, 1])

    assert "A tie, settled by ❤️ Red · Bob" in ending.text
    assert "Your verdict: 🔷 Blue" in ending.text
    assert "You win!" not in ending.text
    assert not tg.refusals
