from contextlib import closing
from dataclasses import replace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import exc, text

from mysterium_service.store import games, leases, migrate
from mysterium_service.store.copying import NotEmptyError, copy_all, metadata
from mysterium_service.store.database import Database
from tests.harness.bench import Bench
from tests.harness.party import Party


def test_the_migrations_build_the_schema_that_the_code_uses(database):
    with database.read() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []


def test_what_a_later_release_wrote_is_refused(bench, database):
    bench.person("Ann").type("new")
    with database.write() as db:
        db.execute(text("UPDATE alembic_version SET version_num = 'future'"))
        db.execute(text("UPDATE games SET format = format + 1"))

    with pytest.raises(migrate.NewerSchemaError):
        migrate.migrate(database)
    with pytest.raises(games.NewerFormatError):
        bench.table()


def test_a_place_has_one_open_game(bench, database):
    bench.person("Ann").type("new")
    second = replace(bench.table(), id="another")

    with pytest.raises(exc.IntegrityError), database.write() as db:
        games.save(db, second, None, {}, bench.now)


def test_a_lease_has_one_owner_until_it_runs_out(database):
    with database.write() as db:
        assert leases.hold(db, "bot", "a", now=0, until=8)
        assert not leases.hold(db, "bot", "b", now=7, until=15)
        assert leases.hold(db, "bot", "a", now=7, until=15)
        assert leases.hold(db, "bot", "b", now=16, until=24)
        assert not leases.hold(db, "bot", "a", now=17, until=25)


def test_a_game_carries_on_in_a_copy_of_its_database(database, tmp_path):
    with closing(Database(f"sqlite:///{tmp_path / 'old.db'}")) as old:
        migrate.migrate(old)
        bench = Bench(old)
        friends = Party(bench.person(name) for name in ("Ann", "Bob", "Cy", "Di")).begin()
        tasks = friends.send_visions()
        copy_all(old, database)
        with pytest.raises(NotEmptyError):
            copy_all(old, database)

    bench.use(database)
    friends.finish_hour(tasks)
    assert "You win!" in friends.win().text
    assert bench.person("Eve", "elsewhere").type("new") is None


def test_a_forgotten_persons_number_is_not_given_again_in_a_copy(bench, tmp_path):
    bench.person("Ann").type("new")
    bench.person("Bob").type("forgetme sure", private=True)
    with closing(Database(f"sqlite:///{tmp_path / 'copy.db'}")) as copy:
        migrate.migrate(copy)
        copy_all(bench.database, copy)
        later = Bench(copy)
        later.person("Cy").type("join")

        assert list(later.table().people) == [1, 3]
