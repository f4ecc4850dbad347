"""Sharing a workspace's limits, on a simulated clock."""

import asyncio
import heapq
from itertools import pairwise

import pytest

from mysterium_adapters.slack.pacing import Pacing


def edits(wanting, seconds):
    """`wanting` says of each place whether its edits can wait. Each always has another."""
    now, made = 0.0, []
    pacing = Pacing(1, lambda: now)
    asking = [(place / 1000, place) for place in wanting]
    while now < seconds:
        now, place = heapq.heappop(asking)
        if not (wait := pacing.claim_edit(place, wanting[place])):
            made.append((now, place))
        heapq.heappush(asking, (now + max(wait, 0.001), place))
    return made


def test_six_busy_tables_and_a_scoreboard_each_get_an_edit_within_ten_seconds():
    made = edits(dict.fromkeys(range(7), False), 600)

    for place in range(7):
        mine = [0, *(at for at, who in made if who == place), 600]
        assert max(later - earlier for earlier, later in pairwise(mine)) < 10
    assert all(
        later - earlier > 60 for (earlier, _), (later, _) in zip(made, made[50:], strict=False)
    )


def test_tidying_gives_way_to_what_people_are_watching():
    made = edits({0: True, 1: True, 2: False}, 60)

    assert {place for _, place in made[1:]} == {2}
    assert {place for _, place in edits({0: True, 1: True}, 60)} == {0, 1}


def test_a_place_that_stops_asking_holds_nobody_up():
    now = 0
    pacing = Pacing(1, lambda: now)
    assert pacing.claim_edit(1, False) == 0
    assert pacing.claim_edit(2, False) > 0
    now = 2

    assert pacing.claim_edit(3, False) == 0


@pytest.mark.asyncio
async def test_the_threads_of_a_channel_take_turns_to_post():
    pacing, posted = Pacing(1000), []

    async def table(name, posts):
        for _ in range(posts):
            async with pacing.posting("C1"):
                posted.append(name)
                await asyncio.sleep(0)

    await asyncio.gather(table("a", 5), table("b", 2), table("c", 2))
    assert "".join(posted) == "abcabcaaa"
