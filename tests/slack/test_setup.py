"""The manifest, and what `doctor` says of the tokens."""

import json
import os
import re
from contextlib import aclosing

import pytest
from typer.testing import CliRunner

from mysterium_adapters.adapter import SetupError
from mysterium_adapters.caution import Caution
from mysterium_adapters.hub import Hub
from mysterium_adapters.slack.adapter import check
from mysterium_adapters.slack.api import Api
from mysterium_adapters.slack.installs import Installs
from mysterium_cli.main import app
from mysterium_cli.problems import Problem
from mysterium_service.settings import Settings
from tests.harness.service import Service, free_port
from tests.standins.slack import Slack
from tests.standins.slack.workspace import SCOPES
from tests.standins.viewer import until


@pytest.fixture(autouse=True)
def configure(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.startswith(("SLACK_", "MYSTERIUM_", "TELEGRAM_")):
            monkeypatch.delenv(name)

    def configure(**env):
        for name, value in env.items():
            monkeypatch.setenv(name, value)
        return Settings()

    return configure


@pytest.fixture
def stand_in():
    with Slack() as slack:
        yield slack


def manifest(*options):
    return json.loads(
        CliRunner().invoke(app, ["slack", "manifest", *options], catch_exceptions=False).stdout
    )


def test_the_manifest_needs_no_settings_and_no_public_url():
    printed = manifest()

    assert printed["oauth_config"] == {"scopes": {"bot": list(SCOPES)}}
    assert printed["settings"]["event_subscriptions"] == {"bot_events": list(Slack.events)}
    assert printed["settings"]["socket_mode_enabled"]
    assert printed["features"]["slash_commands"][0]["command"] == "/mysterium"
    assert "url" not in json.dumps(printed)


def test_the_manifest_for_http_and_oauth_names_the_public_url(configure):
    with pytest.raises(Problem, match="MYSTERIUM_PUBLIC_URL"):
        manifest("--http")
    configure(MYSTERIUM_PUBLIC_URL="https://games.test/")
    printed = manifest("--http", "--oauth")

    assert not printed["settings"]["socket_mode_enabled"]
    assert json.dumps(printed).count('"https://games.test/slack/events"') == 3
    assert printed["oauth_config"]["redirect_urls"] == ["https://games.test/slack/oauth_redirect"]


def test_doctor_names_the_workspace(slack, service):
    assert "ok     Slack: @mysterium in Acme, by Socket Mode" in service.run("doctor").stdout


def test_a_second_service_on_the_app_is_warned_of_but_a_second_process_is_not(
    stand_in, tmp_path, redis
):
    (tmp_path / "laptop").mkdir()
    settings = stand_in.env | {"MYSTERIUM_REDIS_URL": redis.url}
    with Service(tmp_path, **settings) as ours, Service(tmp_path / "laptop", **settings) as other:
        ours.start("serve")
        ours.start("serve", MYSTERIUM_PORT=free_port())
        until(lambda: stand_in.connected == 2)
        assert "ok     Slack:" in ours.run("doctor").stdout

        other.start("serve")
        until(lambda: "Another service" in other.log)
        assert "not ours: 2" in other.log
        assert "Another service" not in ours.log
        assert re.search("WARN   Slack:.*not ours: 1", ours.run("doctor").stdout)
        stand_in.reconnect(most=1)
        until(lambda: "Another service" in ours.log)


@pytest.mark.asyncio
@pytest.mark.parametrize(
    ("name", "value", "cure"),
    [
        ("SLACK_BOT_TOKEN", "xoxb-wrong", "Bot User OAuth Token"),
        ("SLACK_BOT_TOKEN", Slack.app_token, "Bot User OAuth Token"),
        ("SLACK_BOT_TOKEN", "xoxb-one\ntwo", "Bot User OAuth Token"),
        ("SLACK_APP_TOKEN", "xapp-wrong", "connections:write"),
    ],
)
async def test_a_wrong_token_has_a_cure_of_one_line(stand_in, configure, name, value, cure):
    with pytest.raises(SetupError, match=f"^[^\n]*{name}[^\n]*{cure}[^\n]*$") as raised:
        await check(configure(**stand_in.env | {name: value}))
    assert value not in str(raised.value)


@pytest.mark.asyncio
async def test_missing_scopes_are_named(stand_in, configure):
    stand_in.team.grant(SCOPES[:-3])
    with pytest.raises(SetupError, match="lacks im:write, users:read"):
        await check(configure(**stand_in.env))


@pytest.mark.asyncio
async def test_an_install_that_cannot_hear_direct_messages_earns_only_a_caution(
    stand_in, configure
):
    stand_in.team.grant(SCOPES[:-1])
    said = await check(configure(**stand_in.env))

    assert isinstance(said, Caution)
    assert "lacks im:history" in said


@pytest.mark.asyncio
async def test_a_slack_that_is_away_is_not_blamed_on_a_token(stand_in, configure):
    stand_in.down()
    with pytest.raises(SetupError, match="Cannot reach Slack"):
        await check(configure(**stand_in.env))


@pytest.mark.asyncio
async def test_tokens_outlive_a_new_client_secret_only_with_their_key(
    stand_in, configure, database, tmp_path
):
    async def tokens(add=None, **env):
        hub = Hub(configure(**env), database, f"unix://{tmp_path}/unused", lambda: 0)
        async with aclosing(Api(stand_in.api_url)) as api:
            installs = Installs(hub, api, lambda: True)
            if add:
                await installs.add("T1", add)
            found = [account.client.token for account in (await installs.all()).values()]
        await hub.close()
        return found

    first = stand_in.http_env(stand_in.url, oauth=True)
    assert await tokens("xoxb-1", **first) == ["xoxb-1"]
    assert await tokens(SLACK_CLIENT_SECRET="new") == []
    assert await tokens(SLACK_TOKEN_KEY=first["SLACK_CLIENT_SECRET"]) == ["xoxb-1"]
