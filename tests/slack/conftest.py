import pytest

from tests.harness.service import Service
from tests.slack.office import simulated
from tests.standins.slack import Slack


@pytest.fixture(scope="package")
def running(tmp_path_factory):
    """One service over Socket Mode. Each test plays in a channel of its own."""
    folder = tmp_path_factory.mktemp("slack")
    with Slack() as slack, Service(folder, **slack.env, MYSTERIUM_RATE_FACTOR=1000) as service:
        service.start()
        yield slack, service


@pytest.fixture
def slack(running):
    slack, service = running
    slack.refusals.clear()
    slack.unacked.clear()
    logged = len(service.log)
    yield slack
    assert "Traceback" not in service.log[logged:]
    assert slack.token not in service.log
    assert not slack.unacked


@pytest.fixture
def office(database, caplog):
    with simulated(database) as office:
        yield office
    assert not [each for each in caplog.get_records("call") if each.exc_info]
    assert not office.slack.unacked


@pytest.fixture
def service(running):
    return running[1]
