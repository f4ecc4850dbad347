"""Naming cards and seats, and asking to see things again."""

import pytest

from mysterium_service.deck.cards import builtin_deck
from tests.harness.party import Party, find


def party_of(bench, players):
    return Party(bench.person(name) for name in ["Ann", "Bob", "Cy", "Di"][:players]).begin()


def at_the_vote(party):
    for _ in range(3):
        party.play_hour()
    party.choose_culprit()


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("3", "You point at 3"),
        ("3 red", "You point at 3"),
        ("Bob, 3", "You point at 3"),
        ("3 cy", "Those numbers are for 🔷 Blue"),
    ],
)
def test_a_guess_may_name_its_seat_or_its_player(bench, words, said):
    party = party_of(bench, 4)
    party.send_visions()

    assert said in party.psychics[0].type(f"guess {words}")


def test_the_lobby_shows_that_a_bot_will_be_the_ghost_unless_someone_offers(bench):
    ann = bench.person("Ann")
    ann.type("new")
    ann.type("addbot")
    assert find(ann.group, "a bot, the ghost")

    ann.type("ghost")
    assert find(ann.group, "Ann, the ghost").text.count("the ghost") == 1


def test_the_ghost_can_enlarge_a_seats_candidates(bench):
    ghost = party_of(bench, 4).ghost
    ghost.tap(find(ghost.private, "Your screen"), "🔍 🔷")

    tiles = bench.chats[ghost.handle][-1].panel.picture.recipe.shelf.tiles
    assert tuple(tile.card for tile in tiles) == bench.table().game.candidates["character"]


def test_the_ghost_can_see_the_culprit_again_during_the_vote(bench):
    party = party_of(bench, 4)
    at_the_vote(party)
    party.ghost.type("hand")

    assert "Culprit: ❤️ Red" in party.ghost.private()[-1].text
    assert party.ghost.private()[-1].picture


def test_every_card_of_a_finale_can_be_seen_by_name(bench):
    party = party_of(bench, 2)
    at_the_vote(party)

    for card in (card for group in bench.table().game.groups.values() for card in group):
        name = builtin_deck().cards[card].name
        party.psychics[0].type(f"card {name}")
        assert name in party.psychics[0].private()[-1].text


def test_a_players_name_does_not_capture_a_cards(bench):
    party = Party(bench.person(name) for name in ("Ann", "Bob", "The Rock", "Di")).begin()
    party.send_visions()

    for number, card in enumerate(bench.table().game.candidates["character"], 1):
        name = builtin_deck().cards[card].name
        assert f"You point at {number}" in party.psychics[0].type(f"guess {name}")


def test_bets_and_an_early_finish_are_told_in_words(bench):
    party = party_of(bench, 4)
    party.play_hour()
    party.play_hour()
    tasks = party.send_visions()
    party.guess(tasks[0])
    for viewer in party.psychics[1:]:
        viewer.type("agree red")

    assert "└ 👍 Blue, Green" in party.hourglass().text
    assert "finishing early: ❤️ +4  🔷 +4  🍀 +4" in party.finish_hour(tasks).text
