"""Two games that differ only in what a viewer may not know look the same to that viewer."""

import secrets
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from mysterium_service.chat.handlers import lobby
from mysterium_service.chat.panels import hour
from mysterium_service.engine.rules import GHOST
from mysterium_service.store import games
from mysterium_service.store.database import Database
from mysterium_service.store.migrate import migrate
from tests.harness import chaos
from tests.harness.bench import Bench
from tests.harness.party import Party, find

NAMES = ["Ann", "Bob", "Cy", "Di", "Eve", "Fay", "Gus"]
LOOKS = ["status", "hand", "recap", "describe", "card 1", "card place 2", "games", "guess", "crow"]
NOT_NOW = ("skip", "end", "leave", "forgetme", "solo", "event")  # A bot may act on the seed.


@pytest.fixture
def twins(tmp_path, monkeypatch):
    """Two benches that deal the same game."""
    monkeypatch.setattr(lobby, "new_id", lambda: "same")
    monkeypatch.setattr(hour, "vision", hour.vision.__wrapped__)  # Else they would share panels.
    with (
        closing(Database(f"sqlite:///{tmp_path}/a")) as a,
        closing(Database(f"sqlite:///{tmp_path}/b")) as b,
    ):
        migrate(a)
        migrate(b)
        yield Bench(a), Bench(b)


def seat(twins, players, options, monkeypatch):
    monkeypatch.setattr(secrets, "token_hex", lambda _: f"seed {players}")
    return [Party(b.person(name) for name in NAMES[:players]).begin(options) for b in twins]


def rewrite(bench, change):
    with bench.database.write() as db:
        stored = games.open_at(db, bench.table().place)
        table = replace(stored.table, game=change(stored.table.game))
        games.save(db, table, stored.table, stored.panels, bench.now)


def other_secrets(game):
    """The same public game with another hand, pile and seed, and other unfound cards."""
    solutions = {colour: list(cards) for colour, cards in game.solutions.items()}
    for step in range(3):
        unfound = [seat.colour for seat in game.seats if len(seat.sleeve) <= step]
        cards = [solutions[colour][step] for colour in unfound]
        for colour, card in zip(unfound, cards[1:] + cards[:1], strict=True):
            solutions[colour][step] = card
    hidden = (*game.pile, *game.hand)
    return replace(
        game,
        seed="other",
        solutions={colour: tuple(cards) for colour, cards in solutions.items()},
        hand=hidden[: len(game.hand)],
        pile=hidden[len(game.hand) :],
    )


def seen_by(bench, viewer):
    """Whole panels: words, buttons, pictures' recipes and their descriptions."""
    chats = (bench.chats.get(address, ()) for address in (viewer.chat, viewer.handle))
    return [[posted.panel for posted in chat] for chat in chats], viewer.answers()


def look_around(viewer):
    for command in LOOKS:
        viewer.type(command)
        viewer.type(command, private=True)


@pytest.mark.parametrize("options", ["", "days hard"])
@pytest.mark.parametrize(("players", "hours"), [(2, 0), (3, 1), (4, 2), (5, 0), (7, 1)])
def test_psychics_and_onlookers_learn_nothing_of_the_ghosts(
    twins, monkeypatch, players, hours, options
):
    parties = seat(twins, players, options, monkeypatch)
    for party in parties:
        for number in range(hours):
            party.play_hour(right=number == 0)
        party.send_visions()
    rewrite(twins[1], other_secrets)

    for bench, party in zip(twins, parties, strict=True):
        party.psychics.append(bench.person("Onlooker"))
        for viewer in party.viewers[:1] + party.psychics:
            look_around(viewer)
        # The last psychic holds back, since the end of the hour tells who was right.
        chance = Random(players)
        for _ in range(40 if players > 2 else 0):
            chaos.act(chance, chance.choice([*party.psychics[:-2], party.psychics[-1]]), NOT_NOW)
        assert len(bench.table().game.hours) == hours

    for one, other in zip(*(party.psychics for party in parties), strict=True):
        assert seen_by(twins[0], one) == seen_by(twins[1], other)
    assert seen_by(twins[0], parties[0].ghost) != seen_by(twins[1], parties[1].ghost)


@pytest.mark.parametrize("players", [4, 7])
def test_the_finale_hides_the_culprit_the_votes_and_unearned_cards(twins, monkeypatch, players):
    parties = seat(twins, players, "", monkeypatch)
    for party in parties:
        for _ in range(3):
            party.play_hour()
    for group, party in enumerate(parties, 1):
        party.ghost.type(f"culprit {group} 1 2 3", private=True)
        party.psychics[0].type(f"vote {group}", private=True)

    def other_unseen_cards(game):
        first, *unseen = game.finale.cards  # Nobody has earned more than one.
        return replace(game, finale=replace(game.finale, cards=(first, *reversed(unseen))))

    rewrite(twins[1], other_unseen_cards)
    for party in parties:
        for viewer in party.viewers:
            look_around(viewer)

    for one, other in zip(*(party.psychics[1:] for party in parties), strict=True):
        assert seen_by(twins[0], one) == seen_by(twins[1], other)


def test_secret_moves_typed_in_the_group_are_refused(bench):
    party = Party(bench.person(name) for name in NAMES[:4]).begin()
    for _ in range(3):
        party.play_hour()

    assert party.ghost.type("culprit 2 1 2 3").startswith("Hush")
    assert bench.table().game.phase == "culprit"
    party.ghost.type("culprit 2 1 2 3", private=True)
    assert party.psychics[0].type("vote 3").startswith("Hush")
    assert not bench.table().game.finale.votes


def test_whoever_saw_the_ghosts_screen_never_becomes_a_psychic(bench):
    party = Party(bench.person(name) for name in NAMES[:4]).begin()
    ann, bob, *_ = party.viewers
    ann.type("leave")
    bob.type("leave")

    assert "ghost" in bob.type("ghost")
    bench.person("Eve").type("ghost")
    assert ann.type("join")
    table = bench.table()
    assert [bool(player.present) for player in table.players] == [True, False, True, True]
    assert table.players[GHOST].person not in table.past_psychics
    assert find(bench.person("Eve").private, "You are the ghost")
