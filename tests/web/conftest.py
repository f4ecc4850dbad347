import pytest

from tests.harness.service import Service
from tests.standins.web import Browsers


@pytest.fixture(scope="package")
def running(tmp_path_factory):
    """One service for all these tests, each of which plays in a room of its own."""
    with Service(tmp_path_factory.mktemp("web"), MYSTERIUM_RATE_FACTOR=1000) as service:
        service.start()
        yield service


@pytest.fixture
def service(running):
    logged = len(running.log)
    yield running
    assert "Traceback" not in running.log[logged:]


@pytest.fixture
def web(service):
    with Browsers(service.url) as web:
        yield web
