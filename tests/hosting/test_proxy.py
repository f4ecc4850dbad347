"""On a network whose only way out is a proxy."""

import asyncio
import ssl

import pytest
import trustme

from mysterium_adapters.adapter import SetupError
from mysterium_adapters.slack import adapter as slack_adapter
from mysterium_adapters.telegram import adapter as telegram_adapter
from mysterium_service.settings import Settings
from tests.harness.party import Party
from tests.harness.service import Service
from tests.standins.proxy import CREDENTIALS, proxy
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram


def test_every_call_to_either_platform_goes_through_it(tmp_path):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(trusted := tmp_path / "authority.pem")
    with (
        Telegram(tls=tls) as tg,
        Slack(tls=tls) as slack,
        proxy(tg, slack) as address,
        Service(tmp_path, **tg.env, **slack.env, SSL_CERT_FILE=trusted) as service,
    ):
        (tmp_path / ".env").write_text(f"HTTPS_PROXY={CREDENTIALS}@{address}")
        service.start(MYSTERIUM_RATE_FACTOR=1000)
        for chat in (tg.group(), slack.channel()):
            friends = Party(map(chat.person, ("Ann", "Bob"))).begin()
            task, *_ = friends.send_visions()
            assert friends.vision(task).picture
            assert "points at" in friends.guess(task)

        said = service.run("doctor").stdout
        assert said.count(f"through the proxy at {address}") == 2
        assert "hunter2" not in said + service.log
        assert "WARNING" not in service.log


@pytest.mark.parametrize(
    ("platform", "adapter"), [(Telegram, telegram_adapter), (Slack, slack_adapter)]
)
def test_a_proxy_that_refuses_is_named_and_one_can_be_passed_by(monkeypatch, platform, adapter):
    def check(**env):
        for name, value in (stand_in.env | env).items():
            monkeypatch.setenv(name, value)
        return asyncio.run(adapter.check(Settings(_env_file=None)))

    with platform() as stand_in, proxy() as address:
        with pytest.raises(SetupError, match=f"through the proxy at {address}"):
            check(HTTPS_PROXY=f"http://{address}", NO_PROXY="")
        with pytest.raises(SetupError, match="SOCKS is not supported"):
            check(HTTPS_PROXY=f"socks5://{address}")
        assert "proxy" not in check(NO_PROXY="example.org, 127.0.0.1")
