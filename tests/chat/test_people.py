"""A person's language, record and privacy."""

import pytest
from sqlalchemy import select

from mysterium_service.chat.catalog import languages
from mysterium_service.chat.commands import Verb
from mysterium_service.chat.panel import MAX_TEXT
from mysterium_service.pipeline.requests import HANDLERS
from mysterium_service.store import games, outbox
from mysterium_service.store.schema import metadata
from tests.harness.bench import Bench, answer
from tests.harness.party import Party, find


def everything(database):
    with database.read() as db:
        return repr([db.execute(select(table)).all() for table in metadata.sorted_tables])


def test_forgetme_leaves_no_trace_and_the_game_whole(bench):
    zelda = bench.person("Zelda", handle="90210777", zone="Asia/Tbilisi")
    ann, bob, cy = (bench.person(name) for name in ("Ann", "Bob", "Cy"))
    first = Party([ann, zelda, bob, cy]).begin()
    first.win()
    bench.wait(1)
    ann.type("again")
    for viewer in (zelda, bob, cy):
        viewer.type("join")
    zelda.type("begin")
    zelda.type("next")
    zelda.type("settings zone Reykjavik", private=True)
    assert "Zelda" in everything(bench.database)

    zelda.type("forgetme", private=True)
    zelda.tap(find(zelda.private, button="Yes"), "Yes")

    stored = everything(bench.database).casefold()
    assert not [t for t in ("zelda", "90210777", "tbilisi", "reykjavik") if t in stored]
    assert bench.table().open
    assert bench.table().game.phase == "hourglass"  # A bot has taken over as the ghost.
    ann.type("stats", private=True)
    assert "1" in ann.private()[-1].text


def test_stats_count_a_persons_and_a_chats_games(bench):
    party = Party(bench.person(name) for name in ("Ann", "Bob", "Cy", "Di")).begin()
    party.play_hour(right=False)
    party.win(hours=4)
    party.psychics[0].type("stats")

    shown = party.ghost.group()[-1].text
    assert (
        shown.count("67% of first") == 2
    )  # two cards of three at the first guess, for Bob and for all


def test_the_chat_follows_its_host_and_each_person_has_their_own_language(bench):
    ana, bob = bench.person("Ana", locale="es-MX"), bench.person("Bob", locale="en")
    ana.type("new")
    bob.type("join")
    bob.type("settings language uk", private=True)
    ana.type("begin")

    assert {posted.panel.language for posted in bench.chats["club"]} == {"es"}
    assert bench.chats[bob.handle][-1].panel.language == "uk"


@pytest.mark.parametrize("language", languages())
def test_the_fullest_panels_fit_in_every_language(bench, language):
    ghost, *psychics = (bench.person(f"{n}{'W' * 40}", locale=language) for n in range(7))
    ghost.type("new hard days")
    for viewer in psychics:
        viewer.type("join")
    ghost.type("ghost")
    ghost.type("begin")
    for viewer in (ghost, psychics[1]):
        viewer.type("rules")
        viewer.type("help")
    for _ in range(7):
        game = bench.table().game
        for seat in game.seats:
            ghost.type(f"vision {seat.colour} 1 2", private=True)
        for seat, viewer in zip(game.seats, psychics, strict=True):
            right = answer(game, seat)
            viewer.type(f"guess {right if game.hour > 4 else (right + game.hour) % 9 + 1}")
            viewer.type("agree red")
        for command in ("describe", "recap", "status", "ready"):
            for viewer in (ghost, psychics[1]):
                viewer.type(command)
        for viewer in psychics:
            viewer.type("ready")
    ghost.type("culprit 1 1 2 3", private=True)
    for viewer in psychics:
        viewer.type("vote 1", private=True)

    assert bench.table().game.result == "won"
    for chat in bench.chats.values():
        for message in (posted.message for posted in chat):
            limit = 1024 if message.picture else MAX_TEXT + 200
            assert len(message.text.encode("utf-16-le")) // 2 <= limit, message.text
            assert all(len(button.data) <= 64 for button in message.buttons)


def test_forgetme_spares_other_peoples_commands_unless_they_name_you(database, monkeypatch):
    bench = Bench(database)
    monkeypatch.setitem(HANDLERS, Verb.SKIP, lambda _: 1 / 0)
    ann, ty = bench.person("Ann"), bench.person("Ty")
    ann.type("new")
    ann.type("skip red")
    ann.type("skip TY")

    ty.type("forgetme sure", private=True)
    assert len(bench.set_aside()) == 1


def test_a_forgotten_ghost_cannot_come_back_as_a_psychic(bench):
    ann, bob, *_ = Party(bench.person(n) for n in ("Ann", "Bob", "Cy", "Di")).begin().viewers
    bob.type("leave")
    ann.type("forgetme sure", private=True)

    ann.type("join")
    assert not bench.table().players[1].present
    bob.type("join")
    assert bench.table().players[1].present


def test_forgetme_in_a_solo_game_leaves_nothing_waiting(bench):
    ann = bench.person("Ann")
    ann.type("solo", private=True)
    ann.type("forgetme sure", private=True)

    with bench.database.read() as db:
        assert [game["phase"] for game in games.listing(db)] == ["over"]
        assert outbox.oldest_waiting(db, bench.now) is None
