from mysterium_adapters.gateway import Gateway
from tests.harness.memory import ACCOUNT
from tests.harness.party import Party


def test_a_late_update_from_the_old_group_does_not_unseat_the_game(bench):
    party = Party(bench.person(name, "-5") for name in ("Ann", "Bob")).begin()
    game = bench.table("-5").id

    for _ in range(2):  # A refused call tells of the move first, and Telegram's message later.
        bench.run(Gateway(bench.hub, ACCOUNT).moved("-5", "-1005", repost=True))
        assert bench.table("-1005").id == game
        party.ghost.type("status")
