import pytest

from tests.harness.service import Service
from tests.standins.telegram import Telegram


@pytest.fixture(scope="module")
def tg():
    with Telegram() as telegram:
        yield telegram


@pytest.fixture
def service(tmp_path):
    with Service(tmp_path) as running:
        yield running
