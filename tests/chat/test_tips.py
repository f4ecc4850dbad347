"""An event's table explains each step to whoever is new to it."""

import re
from collections import Counter

import pytest

from mysterium_service.chat.catalog import Voice
from mysterium_service.deck.cards import builtin_deck
from tests.chat.catalogs import messages
from tests.harness.party import Party, find
from tests.teams.company import party_in, play, sign_up, threads

SAY = Voice("en", builtin_deck())
TIPS = {
    name.removeprefix("tip-"): SAY.words(name, count=2, back=True)[:30]
    for name in messages("en")
    if name.startswith("tip-")
}
GHOSTS = ["hand", "ghost", "refill", "ghost-next", "groups", "culprit"]
ANSWERS = ["answers", "goal", "place", "weapon"]


@pytest.fixture
def seen(bench, monkeypatch):
    """The tips in each chat's messages as they were posted, since a retired panel drops its own."""
    found, post = {}, bench.account.post

    async def noting(letter):
        ref, address = await post(letter), letter.place.address
        tips = re.findall("💡.*", bench.chats[address][-1].message.text)
        assert not (letter.panel.to is None and re.search(r"(?i)\b(you|your|bots?)\b", str(tips)))
        found.setdefault(address, Counter()).update(n for n in TIPS if TIPS[n] in " ".join(tips))
        return ref

    monkeypatch.setattr(bench.account, "post", noting)
    return found


def seated(bench, count, words="in 10m 45m"):
    sign_up(bench, count, words)
    bench.wait(601)
    return party_in(bench, threads(bench)[0])


def test_a_first_game_explains_each_step_and_a_second_only_the_new_ghosts_part(bench, seen):
    party = seated(bench, 4)
    (thread,) = threads(bench)
    party.play_hour(right=False)
    ending = party.win(hours=4)

    assert seen[party.ghost.handle] == Counter(GHOSTS)
    # Each psychic's own vision has one, and the bets take the place of the hourglass's panel.
    assert seen[thread] == Counter(["vision", "guess"] * 3 + ["ready"] * 2 + ["bets", *ANSWERS])
    assert all(seen[each.handle] == Counter(["verdict"]) for each in party.psychics)

    seen.clear()
    party.ghost.tap(ending, "Play again")
    second = party_in(bench, thread)
    second.win()
    assert {chat: tips for chat, tips in seen.items() if tips} == {
        second.ghost.handle: Counter(["hand", "ghost", "refill"])
    }


def test_over_days_each_player_is_told_in_private_and_the_thread_is_not(bench, seen):
    party = seated(bench, 4, "in 10m 5d")
    party.play_hour()
    for _ in range(10):
        play(bench, party.viewers)

    (thread,) = threads(bench)
    assert bench.record(thread)["result"]
    assert not seen[thread]
    assert seen[party.ghost.handle] == Counter(GHOSTS)
    steps = {"vision", "guess", "bets", "ready", *ANSWERS, "verdict"}
    for psychic in party.psychics:
        assert set(seen[psychic.handle]) == steps
        assert all(seen[psychic.handle][name] == 1 for name in steps - {"bets", "ready"})


def test_a_small_table_hears_nothing_of_bets_or_hidden_cards(bench, seen):
    party = seated(bench, 2)
    party.win()
    assert seen[threads(bench)[0]] == Counter(["vision", "guess", "ready", *ANSWERS, "verdict"])
    assert seen[party.ghost.handle] == Counter(GHOSTS[:-1])


def test_a_latecomer_has_a_first_hour_of_their_own(bench, seen):
    party = seated(bench, 4)
    (thread,) = threads(bench)
    for _ in range(3):
        party.play_hour(right=False)
    party.psychics[0].type("leave")
    eve = bench.person("Eve", thread)
    eve.tap(find(eve.group, button="Take the seat"), "Take the seat")
    party.viewers[1] = party.psychics[0] = eve
    seen.clear()
    tasks = party.send_visions()
    assert [task.name for task in tasks if "💡" in party.vision(task).text] == ["Eve"]
    for task in tasks:
        party.guess(task, right=False)
    assert "2 of each at most" in party.hourglass().text  # They have come back already.
    assert "A right guess moves" in party.finish_hour([]).text

    seen.clear()
    party.play_hour(right=False)
    assert set(seen[thread]) <= {"place"}  # Only the right card may have been left.


def test_with_a_bot_ghost_nobody_is_told_that_the_vote_is_theirs_alone(bench, seen):
    party = seated(bench, 4)
    for _ in range(2):
        party.play_hour()
    tasks = party.send_visions()
    party.ghost.type("leave")
    party.finish_hour(tasks)
    bench.wait(10)
    assert all(seen[each.handle] == Counter(["verdict"]) for each in party.psychics)


def test_a_game_among_friends_has_no_tips(bench, seen):
    Party(bench.person(name) for name in ("Ann", "Bob", "Cy", "Di")).begin().win()
    assert not any(seen.values())
