"""Playing again, and what an event comes to."""

import pytest

from mysterium_service.pace.calendar import MINUTE
from mysterium_service.tables.table import Tally
from mysterium_service.teams import ranking
from mysterium_service.teams.event import EventTable, Score
from tests.harness.party import find
from tests.teams.company import event_of, party_in, posted, posts, sign_up, threads


@pytest.fixture
def party(bench):
    sign_up(bench, 5)
    bench.wait(601)
    return party_in(bench, threads(bench)[0])


@pytest.mark.parametrize("votes", [([1] * 4, [2] * 4), ([2] * 4, [1] * 4)])
def test_a_table_plays_again_with_the_next_ghost_and_its_best_game_counts(bench, party, votes):
    (thread,) = threads(bench)
    ending, first = party.win(votes[0]), bench.record(thread)
    assert "time to play again" in ending.text
    bench.wait(5)
    assert "a seat at table 1" in party.psychics[2].tap(ending, "Play again")
    assert "You are at table 1" in party.psychics[1].tap(ending, "Play again")

    second = party_in(bench, thread)
    assert second.ghost.name == party.psychics[0].name
    assert {each.name for each in second.viewers} == {each.name for each in party.viewers}
    assert bench.record(thread)["table"] != first["table"]
    bench.wait(30)
    assert "best so far" in posted(bench, "Scoreboard").message.text
    second.win(votes[1])
    bench.wait(4 * MINUTE)

    assert threads(bench) == [thread]
    assert "🥇 Table 1 · solved in hour 3" in posted(bench, "🏆").message.text
    assert "That event is over" in party.ghost.tap(ending, "Play again")


def test_again_can_be_typed_in_the_channel_but_only_by_its_players(bench, party):
    ending = party.win()
    assert "not in this game" in bench.person("Eve", threads(bench)[0]).tap(ending, "Play again")
    assert "a seat at table 1" in bench.person(party.ghost.name).type("again")


def test_late_in_the_event_there_is_no_other_game_and_the_results_come_at_once(bench, party):
    olga = bench.person("Olga")
    olga.type("event table 1 pause")
    bench.wait(34 * MINUTE)
    olga.type("event table 1 resume")
    assert not party.win().buttons
    assert "too little time" in bench.person(party.ghost.name).type("again")
    bench.wait(30)
    assert event_of(bench) is None


def test_the_results_name_everyone_and_the_scoreboard_ends_by_matching_them(bench):
    olga, crowd = sign_up(bench, 15)
    bench.wait(625)
    keen, slow, blind = (party_in(bench, thread) for thread in threads(bench))
    keen.win()
    blind.play_hour(right=False)
    tasks = slow.send_visions()
    for task in tasks:
        slow.guess(task, right=task is tasks[0])
    for task in tasks[:3]:
        slow.named(tasks[3].name).type(f"{'agree' if task is tasks[0] else 'doubt'} {task.colour}")
    for psychic in slow.psychics:
        psychic.type("ready")
    olga.type("event end")
    bench.wait(5)

    results = " ".join(each.message.text for each in posts(bench, "Table 1 ·")[1:])
    assert all(person.name in results.replace(",", " ").split() for person in crowd)
    assert f"clearest ghost: {keen.ghost.name}, with 12 of 12" in results
    assert f"best bets: {tasks[3].name}, with 3 of 3" in results
    places = find(olga.group, "Scoreboard: final").text.splitlines()[1:]
    assert [line[:9] for line in places] == ["🥇 Table 1", "🥈 Table 2", "3. Table "]
    assert all(line in results for line in places)


def test_moves_that_a_bot_made_count_for_nobody(bench, party):
    for viewer in party.viewers:
        viewer.type("status")
    bench.wait(12 * MINUTE)

    tallies = bench.table(threads(bench)[0]).tallies
    assert [(each.hours, each.visions, each.guesses) for each in tallies] == [(1, 0, 0)] * 5


def honoured(*records):
    tallies = tuple(Tally(n, guesses=tries, right=hits) for n, (hits, tries) in enumerate(records))
    return [each.people for each in ranking.honours([EventTable("game", (), tallies=tallies)])]


def test_an_honour_needs_a_record_that_stands_out():
    assert honoured((2, 2), (5, 6), (3, 7)) == [(1,)]
    assert honoured((3, 3), (3, 3), (3, 4)) == [(0, 1)]
    assert honoured(*[(3, 3)] * 4) == honoured((1, 1), (0, 5)) == []


def test_bots_alone_win_no_medal():
    bots, people = Score(3, 12, 12, won=True, deserted=True), Score(7, 1, 12)
    tables = [EventTable("a", (), score=bots), EventTable("b", (), score=people)]
    assert [(each.number, each.medal) for each in ranking.standings(tables)] == [
        (2, True),
        (1, False),
    ]


def test_the_picture_gets_its_names_at_delivery_so_the_forgotten_have_none(bench, monkeypatch):
    olga, _ = sign_up(bench, 0)
    crowd = [
        bench.person(name, handle=f"@{n}") for n, name in enumerate(["Kim", "Kim", "Zed", "Al"])
    ]
    for person in crowd:
        person.type("event join")
    bench.wait(601)
    for person in crowd:
        person.type("hand")
    crowd[2].type("forgetme yes", private=True)
    drawn, image = [], bench.hub.painter.image

    def noting(picture, names):
        drawn.append((picture.recipe.layout, sorted(names.values())))
        return image(picture, names)

    monkeypatch.setattr(bench.hub.painter, "image", noting)
    olga.type("event end")
    bench.wait(5)

    results = posted(bench, "🏆")
    assert dict(drawn)["results"] == ["Al", "Kim (1)", "Kim (2)", "Someone"]
    assert "Kim (2)" in results.message.text
    assert "1. Table 1: unsolved, hour 1" in results.panel.picture.alt
    assert "Kim" not in repr(results.panel)
