import gc
import os
import shutil
import sys
from contextlib import closing

import pytest

from mysterium_service.store.database import Database
from mysterium_service.store.migrate import migrate
from tests.harness.bench import Bench
from tests.harness.servers import PostgresServer, RedisServer, postgres_programs
from tests.harness.service import Service


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="use PostgreSQL in place of SQLite")


def pytest_configure():
    Service.forks = True
    # Else each process would compile the source and the tests again.
    sys.dont_write_bytecode, os.environ["PYTHONDONTWRITEBYTECODE"] = False, ""


def pytest_collection_modifyitems(items):
    """Tests that wait on real processes go first, so that no core idles at the end."""
    items.sort(key=lambda item: item.path.parent.name not in ("cli", "slack", "telegram", "web"))


def pytest_collection_finish():
    """Else each full collection walks every SDK and every test."""
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.fixture(scope="session")
def postgres(request):
    if not postgres_programs() and not request.config.getoption("--postgres"):
        pytest.skip("PostgreSQL is not installed")
    with PostgresServer() as server:
        yield server


@pytest.fixture
def database_url(request, tmp_path, monkeypatch):
    if request.config.getoption("--postgres"):
        # A starved test looks hung, and unlike a worker it would not try again.
        monkeypatch.setattr("mysterium_service.store.database._LONGEST_IDLE", 0)
        server = request.getfixturevalue("postgres")
        if "database" in request.fixturenames:
            return server.new_database(like=request.getfixturevalue("migrated_postgres"))
        return server.new_database()
    return f"sqlite:///{tmp_path / 'test.db'}"


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """An empty SQLite database, since copying one is quicker than migrating it."""
    file = tmp_path_factory.mktemp("migrated") / "empty.db"
    with closing(Database(f"sqlite:///{file}")) as database:
        migrate(database)
    return file


@pytest.fixture(scope="session")
def migrated_postgres(postgres):
    with closing(Database(url := postgres.new_database())) as database:
        migrate(database)
    return url


@pytest.fixture
def database(database_url, migrated):
    if database_url.startswith("sqlite"):
        shutil.copy(migrated, database_url.removeprefix("sqlite:///"))
    with closing(Database(database_url)) as database:
        yield database


@pytest.fixture
def bench(database):
    bench = Bench(database)
    yield bench
    assert not bench.set_aside()


@pytest.fixture
def twins(tmp_path, migrated):
    """Two benches that deal the same game. Its ids differ, or they would share cached panels."""
    with (
        closing(Database(f"sqlite:///{shutil.copy(migrated, tmp_path / 'a')}")) as a,
        closing(Database(f"sqlite:///{shutil.copy(migrated, tmp_path / 'b')}")) as b,
    ):
        yield Bench(a), Bench(b)


@pytest.fixture
def redis():
    with RedisServer() as server:
        yield server


@pytest.fixture
def service(tmp_path):
    """Not yet started. The platforms' tests have one of their own, which is."""
    with Service(tmp_path) as service:
        yield service
