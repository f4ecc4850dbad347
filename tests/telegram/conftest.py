import pytest

from tests.harness.service import Service
from tests.standins.telegram import Telegram


@pytest.fixture(scope="package")
def running(tmp_path_factory):
    """One service, since aiogram is slow to import. Each test plays in a group of its own."""
    folder = tmp_path_factory.mktemp("telegram")
    with Telegram() as tg, Service(folder, **tg.env, MYSTERIUM_RATE_FACTOR=1000) as service:
        service.start()
        yield tg, service


@pytest.fixture
def tg(running):
    tg, service = running
    tg.refusals.clear()
    logged = len(service.log)
    yield tg
    assert "Traceback" not in service.log[logged:]
    assert tg.token not in service.log


@pytest.fixture
def service(running):
    return running[1]
