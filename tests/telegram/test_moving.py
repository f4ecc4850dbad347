from mysterium_adapters.telegram import incoming
from tests.harness.bench import ACCOUNT
from tests.harness.party import Party


def test_a_late_update_from_the_old_group_does_not_unseat_the_game(bench, monkeypatch):
    monkeypatch.setattr(incoming, "ACCOUNT", ACCOUNT)
    party = Party(bench.person(name, "-5") for name in ("Ann", "Bob")).begin()
    game = bench.table("-5").id

    for _ in range(2):  # A refused call tells of the move first, and Telegram's message later.
        with bench.database.write() as db:
            incoming.move_chat(db, -5, -1005)
        assert bench.table("-1005").id == game
        party.ghost.type("status")
