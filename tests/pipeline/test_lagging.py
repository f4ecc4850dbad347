"""Commands that are journalled before those ahead of them have been applied."""

import pytest

from mysterium_service.chat.parser import parse
from tests.harness.party import Party, find
from tests.teams.company import sign_up


def unapplied(bench, person, *lines, private=True):
    """Returns the streams that they went to."""
    return [s for line in lines for s in bench.submit(person.incoming(parse(line), private))]


@pytest.fixture
def ann(bench):
    """The host of a game in a group."""
    return Party(bench.person(name) for name in ("Ann", "Bob")).begin().ghost


@pytest.mark.parametrize("then", ["end", "leave", "pause"])
@pytest.mark.parametrize("first", ["solo", "again"])
def test_a_command_that_follows_a_solo_game_does_not_go_to_the_group(bench, ann, first, then):
    ann.type("solo", private=True)
    ann.press(f"1_{bench.table(ann.handle).id}__end_sure", private=True)
    before = bench.table()

    unapplied(bench, ann, first, then)
    bench.settle()

    assert bench.table() == before
    assert len(find(ann.private, "Which game").buttons) == 2


def test_a_command_that_follows_a_seat_in_another_group_is_asked_about(bench, ann):
    unapplied(bench, bench.person("Ann", "pub"), "new", private=False)
    unapplied(bench, ann, "end")
    bench.settle()

    assert bench.table().open
    assert bench.table("pub").open
    assert find(ann.private, "Which game")


def test_it_is_asked_about_even_if_the_private_chat_is_applied_first(bench):
    cy = bench.person("Cy")
    cy.type("solo", private=True)
    unapplied(bench, cy, "new", private=False)
    list(bench.applier.drain(*unapplied(bench, cy, "end")))
    bench.settle()

    assert bench.table(cy.handle).open


def test_a_command_that_follows_ones_only_seat_goes_to_it(bench):
    cy = bench.person("Cy")
    unapplied(bench, cy, "new", private=False)
    unapplied(bench, cy, "addbot")
    bench.settle()

    assert len(bench.table().players) == 2


def test_a_seat_that_is_asked_for_later_diverts_nothing(bench):
    cy = bench.person("Cy")
    cy.type("solo", private=True)
    (private,) = unapplied(bench, cy, "end")
    unapplied(bench, cy, "new", private=False)
    list(bench.applier.drain(private))

    assert not bench.table(cy.handle).open


def test_in_an_events_chat_a_command_behind_a_new_seat_is_not_taken_for_another_game(bench):
    olga, crowd = sign_up(bench, 4)
    bench.wait(10 * 60 + 5)
    crowd[-1].type("leave")
    crowd[0].type("leave")  # One of the two was a psychic.
    bench.person("Zed").type("new")
    unapplied(bench, olga, "event join", "end", private=False)
    bench.settle()

    assert "type it again" in olga.answers()[-1]
    assert bench.table().open


def test_other_commands_that_wait_do_not_divert_a_move(bench, ann):
    unapplied(bench, bench.person("Ann", "pub"), "new", private=False)
    *_, stream = unapplied(bench, ann, "games", "help", "vision red 1")
    assert stream == bench.table().place


@pytest.mark.parametrize(("others", "players"), [(["Bob", "Cy"], 2), (["Bob"], None)])
def test_begin_leaves_out_someone_who_has_just_been_forgotten(bench, others, players):
    ann, bob, *_ = Party(bench.person(name) for name in ("Ann", *others)).gather().viewers
    unapplied(bench, ann, "begin", private=False)
    list(bench.applier.drain(*unapplied(bench, bob, "forgetme yes")))
    bench.settle()

    game = bench.table().game
    assert (game and game.setup.players) == players
    assert ann.answers()[-1].startswith("It takes two") == (players is None)
