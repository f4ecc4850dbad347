"""The fault run's audit finds what it looks for."""

from copy import deepcopy
from types import SimpleNamespace

from benchmarks.faults import audit, board_audit, ledger
from benchmarks.faults.stage import Struck
from mysterium_service.store import schema
from tests.web.board.boards import House, play_hour


def test_a_secret_in_a_frame_is_found_in_any_field(bench):
    ghost, *psychics = boards = House(bench).party(4)
    for _ in range(3):
        play_hour(*boards)
    ghost.play("culprit", [1, 2, 3])
    for psychic in psychics:
        psychic.play("vote")
    game = ghost.stored().game

    def found(frames, player=1):
        return " ".join(board_audit.secrets(iter(frames), player, game))

    assert [found(board.frames, number) for number, board in enumerate(boards)] == [""] * 4
    for breach in ("the view of player 0", "a solution", "the ghost's cards"):
        assert breach in found(ghost.frames)
    assert "another's vote" in found(psychics[1].frames)
    early = deepcopy(next(f for f in psychics[0].frames if f.get("view", {}).get("table")))
    early["preload"] = [{game.finale.cards[0]: True}]
    assert "the ghost's cards" in found([early])


def test_the_ledger_shows_a_command_that_is_lost_doubled_or_held_up(bench):
    with bench.database.write() as db:
        ledger.start(db)
    ann = bench.person("Ann")
    ann.type("new")
    table = SimpleNamespace(typed=1)

    def found(*faults):
        with bench.database.read() as db:
            notes = ledger.read(db)
            return " ".join([*audit.commands(db, notes, [table]), *audit.takeovers(notes, faults)])

    assert found() == ""
    assert "nothing was applied" in found(Struck("freeze a worker", True, 0, 45))
    table.typed = 2
    assert "2 commands were typed, and 1 were journalled" in found()
    with bench.database.write() as db:
        db.execute(schema.journal.update().values(pending=False))
    assert "was applied 2 times" in found()
