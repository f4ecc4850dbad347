"""Two games that differ only in what a viewer may not know look the same to that viewer."""

import secrets
from random import Random

import pytest

from mysterium_service.chat import presenter
from mysterium_service.chat.asked import Asked
from mysterium_service.chat.commands import Command, Request, Verb
from mysterium_service.chat.panels import hour
from mysterium_service.engine.rules import GHOST
from mysterium_service.pipeline import loading
from mysterium_service.store import people, places
from mysterium_service.store.decks import Decks
from mysterium_service.tables.step import Actor
from mysterium_service.views.private import private_view
from mysterium_service.views.table import public_view
from tests.harness import chaos
from tests.harness.memory import ACCOUNT
from tests.harness.party import Party, find
from tests.harness.twins import other_secrets, other_unseen_cards, rewrite

NAMES = ["Ann", "Bob", "Cy", "Di", "Eve", "Fay", "Gus"]
LOOKS = ["status", "hand", "recap", "describe", "card 1", "card place 2", "games", "guess", "crow"]
NOT_NOW = (
    "skip",
    "end",
    "leave",
    "forgetme",
    "solo",
    "event",
    "away",
)  # A bot may act on the seed.


def seat(twins, players, options, monkeypatch):
    monkeypatch.setattr(secrets, "token_hex", lambda _: f"seed {players}")
    return [Party(b.person(name) for name in NAMES[:players]).begin(options) for b in twins]


def seen_by(bench, viewer):
    """Their views, and whole panels: words, buttons, pictures' recipes and their descriptions."""
    table = bench.table()
    with bench.database.read() as db:
        me = people.find(db, ACCOUNT, viewer.handle)
        known, games_of_mine = people.load(db, [me.id, *table.people]), loading.my_games(db, me)
    mine = private_view(table, Actor(me.id), known)
    views = [public_view(table, known), mine, mine.actions, mine.card_actions, games_of_mine]
    chats = (bench.chats.get(address, ()) for address in (viewer.chat, viewer.handle))
    panels = [posted.panel for chat in chats for posted in chat]
    return [repr(each).replace(table.id, "id") for each in (*views, *panels, *viewer.answers())]


def look_around(viewer):
    for command in LOOKS:
        viewer.type(command)
        viewer.type(command, private=True)


@pytest.mark.parametrize(
    ("players", "hours", "options"),
    [(2, 0, ""), (2, 0, "days hard"), (3, 1, ""), (4, 2, "days hard"), (5, 0, "days"), (7, 1, "")],
)
def test_psychics_and_onlookers_learn_nothing_of_the_ghosts(
    twins, monkeypatch, players, hours, options
):
    parties = seat(twins, players, options, monkeypatch)
    for party in parties:
        for number in range(hours):
            party.play_hour(right=number == 0)
        party.send_visions()
    rewrite(twins[1].database, twins[1].table().id, other_secrets)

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

    rewrite(twins[1].database, twins[1].table().id, other_unseen_cards)
    for party in parties:
        for viewer in party.viewers:
            look_around(viewer)

    for one, other in zip(*(party.psychics[1:] for party in parties), strict=True):
        assert seen_by(twins[0], one) == seen_by(twins[1], other)


def test_the_cache_of_visions_gives_each_viewer_what_would_be_built_for_them(bench, monkeypatch):
    cached, served = hour.vision, []

    def checked(viewer, seat):
        served.append(panel := cached(viewer, seat))
        assert panel == cached.__wrapped__(viewer, seat)
        return panel

    monkeypatch.setattr(hour, "vision", checked)
    party, chance = Party(bench.person(name) for name in NAMES[:5]).begin("days"), Random(1)
    party.psychics[0].type("settings language uk", private=True)
    party.send_visions()
    for _ in range(120):
        chaos.act(chance, chance.choice([*party.viewers, party.ghost]))

    assert len(set(map(id, served))) < len(served) / 2  # So the cache was at work.
    assert len({panel.to for panel in served}) == 5


def test_a_panel_made_from_a_private_view_cannot_be_shown_to_anyone_else(bench):
    Party(bench.person(name) for name in NAMES[:2]).begin()
    with bench.database.read() as db:
        place, ann = places.find(db, ACCOUNT, "club"), people.find(db, ACCOUNT, "@Ann")
        loaded = loading.load(db, Decks(bench.database), bench.now, place, None)
        viewers, bob = loaded.viewers(loaded.table), people.find(db, ACCOUNT, "@Bob")
    (screen,) = presenter.standing(viewers)

    def asked(sender, origin):
        request = Request(Command(Verb.STATUS), origin)
        return Asked(request, sender, place, bench.now, loaded.people, viewers)

    assert asked(ann, ann.place).show_here(screen).posts == (screen,)
    for wrong in (asked(ann, place.id).show_here, asked(bob, bob.place).show_here):
        with pytest.raises(ValueError, match="private panel"):
            wrong(screen)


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
