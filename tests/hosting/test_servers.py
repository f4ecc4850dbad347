"""Servers as a provider rents them out: PostgreSQL behind a pooler, and Redis over TLS."""

from contextlib import ExitStack, closing

import pytest
import trustme
from celery import Celery
from kombu.exceptions import OperationalError
from sqlalchemy import exc

from mysterium_service.pipeline.protocol import celery_settings
from mysterium_service.store import places
from mysterium_service.store.database import TRANSIENT, Database
from mysterium_service.store.migrate import migrate
from tests.harness.party import Party
from tests.harness.servers import RedisServer
from tests.harness.service import free_port
from tests.standins.web import Browsers


@pytest.fixture
def tls(tmp_path):
    """A Redis with a certificate for "localhost": its port, and its authority's file."""
    authority, port = trustme.CA(), free_port()
    trusted, pem = tmp_path / "authority.pem", tmp_path / "redis.pem"
    authority.cert_pem.write_to_path(trusted)
    authority.issue_cert("localhost").private_key_and_cert_chain_pem.write_to_path(pem)
    keys = ("--tls-cert-file", pem, "--tls-key-file", pem, "--tls-auth-clients", "no")
    with RedisServer("--bind", "127.0.0.1", "--tls-port", port, *keys):
        yield port, trusted


def test_a_game_is_played_and_saved_through_pgbouncer_and_rediss(service, postgres, tls):
    port, trusted = tls
    with postgres.pooled(postgres.new_database()) as url, Browsers(service.url) as web:
        service.env["MYSTERIUM_DATABASE_URL"] = url
        service.env["MYSTERIUM_REDIS_URL"] = f"rediss://localhost:{port}?ssl_ca_certs={trusted}"
        service.start(MYSTERIUM_RATE_FACTOR=1000)

        assert "✅" in Party(map(web.group().person, ("Ann", "Bob"))).begin().play_hour().text
        assert service.run("backup", "saved.db").returncode == 0
        assert service.run("doctor").returncode == 0
        assert "WARNING" not in service.log
        assert "ERROR" not in service.log


@pytest.mark.parametrize("begin", [Database.write, Database.jot])
@pytest.mark.parametrize("pooled", [False, True])
def test_a_wait_for_a_lock_is_bounded(postgres, pooled, begin):
    direct = postgres.new_database()
    with (
        postgres.pooled(direct) as url,
        closing(Database(url if pooled else direct, 1)) as database,
    ):
        migrate(database)
        with database.write() as db:
            place = places.find_or_add(db, "bot", "club").id
        with database.write() as db:
            places.lock(db, place)
            with (
                pytest.raises(exc.OperationalError, match="lock timeout"),
                begin(database) as other,
            ):
                places.lock(other, place)


@pytest.mark.parametrize("pooled", [False, True])
def test_a_process_that_hangs_in_a_transaction_loses_its_locks(postgres, monkeypatch, pooled):
    direct = postgres.new_database()
    with postgres.pooled(direct) as url, closing(Database(direct)) as spare:
        migrate(spare)
        with spare.write() as db:
            place = places.find_or_add(db, "bot", "club").id
        monkeypatch.setattr("mysterium_service.store.database._LONGEST_IDLE", 2)
        with closing(Database(url if pooled else direct)) as hanging, ExitStack() as hang:
            places.lock(hang.enter_context(hanging.write()), place)

            with spare.write() as db:
                assert places.lock(db, place)
            with pytest.raises(TRANSIENT):  # Its work is tried again, and gets no strike.
                hang.close()


def test_the_queue_checks_a_certificate_and_its_name(tls):
    port, trusted = tls

    def connect(address):
        app = Celery(set_as_current=False, changes=celery_settings(address))
        with app.connection_for_write() as connection:
            return connection.ensure_connection(max_retries=0).default_channel.client.ping()

    assert connect(f"rediss://localhost:{port}?ssl_ca_certs={trusted}")
    assert connect(f"rediss://localhost:{port}?ssl_cert_reqs=none")
    for address in (
        f"localhost:{port}",
        f"localhost:{port}/1",
        f"127.0.0.1:{port}?ssl_ca_certs={trusted}",
    ):
        with pytest.raises(OperationalError, match="certificate verify failed"):
            connect(f"rediss://{address}")
