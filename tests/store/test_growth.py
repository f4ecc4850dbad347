"""A game must cost the same however many came before it. SQLite can count its own steps."""

from contextlib import closing

from sqlalchemy import event

from mysterium_adapters import metrics
from mysterium_service.pipeline import presence, sweep
from mysterium_service.store.database import Database
from mysterium_service.store.migrate import migrate
from tests.harness.bench import Bench
from tests.harness.party import Party


def a_games_life(bench, chat):
    party = Party(bench.person(f"{chat}-{name}", chat) for name in "ABCD").begin()
    party.win()
    for command in ("stats", "games", "again", "end", "forgetme yes"):
        party.ghost.type(command)
    sweep.sweep(bench.database, bench.now)
    sweep.prune(bench.database, bench.now, keep_days=90)
    with bench.database.read() as db:
        presence.applying(db, bench.now)
        metrics.report(db, bench.now)


def test_the_tenth_game_takes_no_more_steps_than_the_second(tmp_path):
    steps = []

    def count():
        steps[-1] += 1

    with closing(Database(f"sqlite:///{tmp_path / 'test.db'}")) as database:
        migrate(database)
        event.listen(database.engine, "checkout", lambda db, *_: db.set_progress_handler(count, 1))
        bench = Bench(database)
        for number in range(10):
            steps.append(0)
            a_games_life(bench, f"chat{number}")

    assert steps[-1] <= 1.005 * steps[1]
