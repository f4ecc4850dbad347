"""Damaged files, a full disk and an idle account are named for what they are."""

import itertools
import shutil
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from mysterium_service.store import leases, schema
from mysterium_service.store.migrate import migrate
from tests.harness.bench import Bench
from tests.harness.service import one_line
from tests.standins.viewer import until

PAGE = 4096


@pytest.fixture
def file(service):
    """The database of a service that has been played on."""
    (service.folder / "data").mkdir()
    with service.database() as database:
        migrate(database)
        Bench(database).person("Ann").type("new")
    return service.folder / "data" / "mysterium.db"


def faults(service):
    result = service.run("doctor")
    assert result.returncode == 1
    return [line for line in result.stdout.splitlines() if line.startswith("FAULT")]


@pytest.mark.parametrize("part", ["sqlite_schema", "games", "ix_games_place_id"])
def test_doctor_names_a_damaged_database(service, file, part):
    with closing(sqlite3.connect(file)) as db:
        pages = dict(db.execute("SELECT name, rootpage FROM sqlite_schema"))
    with file.open("r+b") as damaged:
        damaged.seek((pages.get(part, 1) - 1) * PAGE)
        damaged.write(b"\xff" * PAGE)

    (fault,) = faults(service)
    assert "is damaged" in fault
    assert "mysterium restore" in fault


def test_doctor_names_a_full_disk(service):
    service.customise(
        "import shutil; real = shutil.disk_usage\n"
        "shutil.disk_usage = lambda path: real(path)._replace(free=4096)"
    )

    (fault,) = faults(service)
    assert f"The disk that holds {service.folder / 'data'} is full" in fault


def test_a_backup_that_lacks_its_last_bytes_is_refused(service, file):
    assert service.run("backup", "whole.db").returncode == 0
    whole = (service.folder / "whole.db").read_bytes()
    shutil.rmtree(file.parent)

    for lacking in (1, PAGE, len(whole)):
        (service.folder / "cut.db").write_bytes(whole[:-lacking])
        assert "not a whole backup" in one_line(service.run("restore", "cut.db"))
    assert service.run("restore", "whole.db").returncode == 0


def test_health_and_doctor_fail_while_nobody_holds_an_account(service):
    service.start()
    with service.database() as database:
        ends = itertools.count(time.time() + 3600)

        def unhealthy():
            with database.write() as db:  # A lease by another clock, which never stands still.
                db.execute(schema.leases.delete().where(schema.leases.c.account == "web"))
                leases.hold(db, "web", "a stranger", 0, next(ends))
            return service.get("/healthz") == (503, "No process is delivering for: web.\n")

        until(unhealthy)
        with ThreadPoolExecutor(1) as hands:
            asking = hands.submit(faults, service)
            until(lambda: unhealthy() and asking.done())

    assert "No process is delivering for: web" in asking.result()[0]
    until(lambda: service.get("/healthz")[0] == 200)
