"""Signed HTTP, and many workspaces by OAuth."""

import json
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest
from sqlalchemy import select

from mysterium_service.store import people, schema, workspaces
from tests.harness.party import find
from tests.harness.service import Service, free_port
from tests.slack.company import party, signed
from tests.standins.slack import Slack
from tests.standins.viewer import until


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    """The host's own workspace has a bot token, and others may install the app."""
    folder = tmp_path_factory.mktemp("slack-http")
    with Slack() as slack, Service(folder, MYSTERIUM_RATE_FACTOR=1000, HOME=folder) as service:
        service.env |= slack.http_env(f"{service.url}/slack/events", oauth=True)
        service.start(SLACK_BOT_TOKEN=slack.token)
        yield slack, service


def request(service, method, path, body=None, headers=()):
    with closing(HTTPConnection("127.0.0.1", service.port)) as connection:
        connection.request(method, path, body, dict(headers))
        response = connection.getresponse()
        return response.status, response.read().decode(), response.headers


def installed(slack, service):
    team = slack.workspace("Other")
    assert team.install(f"{service.url}/slack/install") == 200
    return team


def stored(service, work, *arguments):
    with service.database() as database, database.read() as db:
        return work(db, *arguments)


def test_a_whole_game_over_http(slack, service):
    ending = party(slack.channel(), 4).begin().win()

    assert "You win!" in ending.text
    assert service.record()["result"] == "won"
    assert not slack.refusals


@pytest.mark.parametrize(
    "spoil",
    [
        lambda body: {},
        lambda body: signed(body, secret="another"),
        lambda body: signed(body, age=301),
        lambda body: signed(body, age=-900),
        lambda body: signed(body + "&text=help"),
        lambda body: signed(body) | {"X-Slack-Request-Timestamp": "soon"},
        lambda body: signed(body) | {"X-Slack-Signature": "v0=é"},
    ],
    ids=["missing", "wrong", "stale", "early", "of another body", "timeless", "not ASCII"],
)
def test_a_bad_signature_gets_401_and_does_nothing(slack, service, spoil):
    channel = slack.channel()
    ann = channel.person("Ann")
    fields = {"command": "/mysterium", "text": "new", "team_id": slack.team.id, "user_id": ann.id}
    fields |= {"channel_id": channel.id, "trigger_id": ann.id, "response_url": slack.url}
    body = urlencode(fields)

    assert request(service, "POST", "/slack/events", body, spoil(body))[0] == 401
    assert stored(service, people.find, f"slack:{slack.team.id}", ann.id) is None
    assert request(service, "POST", "/slack/events", body, signed(body))[0] == 200
    assert find(ann.group, button="Join")


def test_slack_can_verify_the_url(service):
    body = json.dumps({"type": "url_verification", "challenge": "open sesame"})
    status, text, _ = request(service, "POST", "/slack/events", body, signed(body))

    assert (status, json.loads(text)) == (200, {"challenge": "open sesame"})


@pytest.mark.parametrize("body", ["{", "payload={", "payload=[]"])
def test_nonsense_is_turned_away(slack, service, body):
    assert request(service, "POST", "/slack/events", body)[0] == 401
    assert request(service, "POST", "/slack/events", body, signed(body))[0] == 400


def test_a_retried_request_acts_once(slack):
    ann = slack.channel().person("Ann")
    ann.type("new")
    lobby = find(ann.group, button="Join")
    ann.tap(lobby, "Add a bot")
    slack.redeliver()
    ann.tap(lobby, "Be the ghost")

    assert len(ann.answers()) == 2
    assert "Players: 2" in find(ann.group, "👻").text


def test_workspaces_install_and_play_apart_with_their_tokens_encrypted(slack, service):
    teams = [installed(slack, service) for _ in range(2)]
    tables = [party(team.channel(), 2).begin() for team in teams]

    assert all(find(table.ghost.private, "Your screen").picture for table in tables)
    assert {team.id for team in teams} <= set(stored(service, workspaces.tokens))
    for path in Path(service.folder).rglob("*"):  # which is also the service's HOME
        assert not path.is_file() or b"xoxb-" not in path.read_bytes(), path
    assert not slack.refusals


def test_only_the_browser_that_began_an_install_can_finish_it(slack, service):
    team = slack.workspace("Other")
    (_, _, mine), (_, _, theirs) = (request(service, "GET", "/slack/install") for _ in range(2))
    state = dict(parse_qsl(urlsplit(mine["Location"]).query))["state"]
    cookie, other = (headers["Set-Cookie"].partition(";")[0] for headers in (mine, theirs))

    def finish(cookie, **query):
        path = f"/slack/oauth_redirect?{urlencode(query)}"
        return request(service, "GET", path, None, {"Cookie": cookie})[0]

    assert finish("", code=team.code(), state=state) == 400
    assert finish(other, code=team.code(), state=state) == 400
    assert finish("mysterium-slack-install=x", code=team.code(), state="x") == 400
    assert finish(cookie, error="access_denied", state=state) == 400
    assert finish(cookie, code="spent", state=state) == 502
    assert team.id not in stored(service, workspaces.tokens)
    assert finish(cookie, code=team.code(), state=state) == 200


def test_an_uninstall_erases_that_workspace_alone(slack, service):
    leaving, staying = installed(slack, service), installed(slack, service)
    gone, kept = (party(team.channel(), 2).begin() for team in (leaving, staying))
    find(gone.ghost.private, "Your screen")
    before = len(service.games())
    leaving.uninstall()

    until(lambda: leaving.id not in stored(service, workspaces.tokens))
    for table in (schema.people, schema.places):
        theirs = select(table).where(table.c.account == f"slack:{leaving.id}")
        assert not stored(service, lambda db, query=theirs: db.execute(query).all())
    assert len(service.games()) == before - 1
    assert kept.play_hour()


def test_late_news_of_an_uninstall_does_not_undo_a_new_install(slack, service):
    team = installed(slack, service)
    team.uninstall()
    until(lambda: team.id not in stored(service, workspaces.tokens))
    team.install(f"{service.url}/slack/install")
    slack.redeliver()

    ann = team.channel().person("Ann")
    ann.type("new")
    assert find(ann.group, button="Join")


@pytest.mark.parametrize("announced", [True, False])
def test_a_revoked_token_is_dropped_and_a_new_one_finds_the_game(slack, service, announced):
    team = installed(slack, service)
    ann = team.channel().person("Ann")
    ann.type("new")
    find(ann.group, button="Join")
    team.revoke(announced)
    if not announced:
        ann.type("addbot")

    until(lambda: team.id not in stored(service, workspaces.tokens))
    team.install(f"{service.url}/slack/install")
    ann.type("ghost")
    assert find(ann.group, "👻", "Join")


def test_a_workspace_without_the_app_is_told_so(slack):
    ann = slack.workspace("Stranger").channel().person("Ann")
    ann.type("new")

    assert "not installed" in until(ann.answers)[0]


def test_advice_reaches_someone_whose_command_went_to_another_process(tmp_path, redis):
    with Slack() as slack, Service(tmp_path, MYSTERIUM_REDIS_URL=redis.url) as service:
        service.env |= slack.http_env(f"{service.url}/slack/events")
        service.start(MYSTERIUM_PORT=free_port())  # It holds the workspace, and gets no request.
        service.start("serve")
        channel = slack.channel()
        channel.kick_bot()
        ann = channel.person("Ann")
        ann.type("new")

        assert find(ann.ephemerals, "/invite @Mysterium")
