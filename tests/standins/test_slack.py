"""The Slack stand-in, held to its own rules through the real SDK and Bolt."""

import asyncio
import contextlib

import pytest
from aiohttp.test_utils import TestServer as Receiver
from slack_bolt.adapter.socket_mode.async_handler import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_bolt.oauth.async_oauth_flow import AsyncOAuthFlow
from slack_bolt.oauth.async_oauth_settings import AsyncOAuthSettings
from slack_sdk.errors import SlackApiError
from slack_sdk.oauth.installation_store import FileInstallationStore
from slack_sdk.oauth.state_store import FileOAuthStateStore
from slack_sdk.web.async_client import AsyncWebClient

from tests.standins.slack import Slack
from tests.standins.viewer import until

pytestmark = pytest.mark.asyncio
PNG = b"\x89PNG and so on"


@pytest.fixture
def slack(request):
    with Slack(speed=getattr(request, "param", None)) as slack:
        yield slack


@pytest.fixture
def client(slack):
    return AsyncWebClient(slack.token, base_url=slack.api_url, retry_handlers=[])


def plain(text):
    return {"type": "plain_text", "text": text}


def section(text, **flags):
    return {"type": "section", "text": {"type": "mrkdwn", "text": text, **flags}}


def button(id, **rest):
    return {"type": "button", "action_id": id, "text": plain(id), **rest}


def actions(*elements):
    return {"type": "actions", "elements": list(elements)}


async def refused(call, why):
    with pytest.raises(SlackApiError, match=why) as caught:
        await call
    return caught.value.response


async def soon(condition):
    return await asyncio.to_thread(until, condition, 20)


@contextlib.asynccontextmanager
async def listening(slack, app, transport):
    if transport == "http":
        async with Receiver(app.web_app()) as receiver:
            slack.http_env(str(receiver.make_url("/slack/events")))
            yield receiver
        return
    handler = AsyncSocketModeHandler(app, slack.app_token)
    await handler.connect_async()
    try:
        yield None
    finally:
        await handler.close_async()


@pytest.mark.parametrize("transport", ["socket", "http"])
async def test_commands_taps_and_views(slack, client, transport):
    app = AsyncApp(client=client, signing_secret=slack.signing_secret)
    options = [{"text": plain(n), "value": n} for n in "123"]
    hand = {"type": "checkboxes", "action_id": "hand", "options": options}
    panel = actions(hand, button("Send"), button("Careless"), button("Open")) | {"block_id": "b"}
    events = []

    @app.command("/mysterium")
    async def command(ack, body, say):
        await ack(f"Got {body['text']}")
        await say("Lobby", blocks=[section(f"*Lobby* of <@{body['user_id']}>"), panel])

    @app.action("hand")
    async def toggle(ack):
        await ack()

    @app.action("Send")
    async def send(ack, body, respond):
        await ack()
        chosen = body["state"]["values"]["b"]["hand"]["selected_options"]
        await respond("".join(option["value"] for option in chosen), replace_original=False)

    @app.action("Careless")
    async def careless(ack, respond):
        await ack()
        await respond("Only for you")

    @app.action("Open")
    async def open_modal(ack, body, client):
        await ack()
        field = {"type": "plain_text_input", "action_id": "name"}
        view = {"type": "modal", "callback_id": "m", "title": plain("M"), "submit": plain("Go")}
        view["blocks"] = [{"type": "input", "block_id": "i", "label": plain("N"), "element": field}]
        await client.views_open(trigger_id=body["trigger_id"], view=view)

    @app.view("m")
    async def submitted(ack, view):
        name = view["state"]["values"]["i"]["name"]["value"]
        await (ack() if name else ack(response_action="errors", errors={"i": "Empty"}))

    @app.event("app_home_opened")
    async def home(event, body, client):
        events.append(body["event_id"])
        view = {"type": "home", "blocks": [section("Hello")]}
        await client.views_publish(user_id=event["user"], view=view)

    ann = slack.channel().person("Ann")

    def play():
        ann.type("new")
        (lobby,) = until(ann.group)
        assert (lobby.text, lobby.pinged) == ("Lobby of @Ann", ("Ann",))
        until(ann.answers)
        for number in "1232":
            ann.tap(lobby, number)
        assert ann.tap(lobby, "Send") == "13"
        assert (ann.answers(), ann.group()) == (["Got new", "13"], [lobby])
        ann.tap(lobby, "Open")
        assert ann.submit() == {"i": "Empty"}
        assert (ann.submit(name="Ann"), ann.modal()) == (None, None)
        ann.tap(lobby, "Careless")
        assert ann.group()[0].text == "Only for you"
        assert ann.home().text == "Hello"
        slack.redeliver()
        until(lambda: [call[1] for call in slack.calls].count("views.publish") == 2)

    async with listening(slack, app, transport):
        await asyncio.to_thread(play)
        trigger = next(id for id, each in slack.interactions.items() if each.triggered)
        await refused(client.views_open(trigger_id=trigger, view={"type": "modal"}), "exchanged")
    assert events[0] == events[1]
    assert (len(slack.refusals), slack.unacked) == (1, [])


async def test_bad_blocks_are_refused(slack, client):
    channel = slack.channel()
    for blocks, why in [
        ([section("x")] * 51, "0 to 50"),
        ([section("x" * 3001)], "longer than 3000"),
        ([section("")], "not empty"),
        ([section("Q&A")], "unescaped"),
        ([actions()], "1 to 25"),
        ([actions(button("a")), actions(button("a"))], "used twice"),
        ([actions(button("a", disabled=True))], "unknown key"),
        ([actions(button("a" * 76))], "longer than 75"),
    ]:
        await refused(client.chat_postMessage(channel=channel.id, text="x", blocks=blocks), why)
    assert channel.messages() == []


async def test_pings_threads_and_updates(slack, client):
    channel = slack.channel()
    ann, _ = channel.person("Ann"), channel.person("Bo")
    to = {"channel": channel.id, "text": "x"}
    root = await client.chat_postMessage(**to, blocks=[section("@channel"), actions(button("a"))])
    quiet = [section("@channel &lt;", verbatim=True)]
    await client.chat_postMessage(**to, blocks=quiet, thread_ts=root["ts"])
    thread = ann.in_thread(*channel.threads()).group()
    assert [(m.text, m.pinged) for m in thread] == [("@channel", ("Ann", "Bo")), ("@channel <", ())]
    await client.chat_update(**to, ts=root["ts"])
    assert [(m.text, m.buttons) for m in ann.group()] == [("x", ())]
    await refused(client.chat_update(**to | {"text": "x" * 4001}, ts=root["ts"]), "msg_too_long")
    direct = await client.chat_postMessage(channel=ann.id, text="x")
    await refused(client.chat_update(channel=ann.id, ts=direct["ts"], text="y"), "channel_not")
    channel.delete(ann.group()[0])
    await refused(client.chat_update(**to, ts=root["ts"]), "message_not_found")
    channel.kick_bot()
    await refused(client.chat_postMessage(**to), "not_in_channel")


async def test_a_picture_takes_a_moment_and_a_secret_one_stays_private(slack, client):
    channel = slack.channel()
    ann = channel.person("Ann")

    async def upload(delay):
        slack.upload_delay = delay
        id = (await client.files_upload_v2(file=PNG, filename="a.png"))["file"]["id"]
        assert bool((await client.files_info(file=id))["file"]["mimetype"]) == (not delay)
        return {
            "text": "x",
            "blocks": [{"type": "image", "alt_text": "x", "slack_file": {"id": id}}],
        }

    early, ready = await upload(3600), await upload(0)
    direct = (await client.conversations_open(users=ann.id))["channel"]["id"]
    await refused(client.chat_postMessage(channel=direct, **early), "invalid slack file")
    await refused(client.chat_postEphemeral(channel=direct, user=ann.id, **ready), "only chat.post")
    await client.chat_postMessage(channel=direct, **ready)
    assert ann.private()[0].picture == PNG
    await refused(client.chat_postMessage(channel=channel.id, **ready), "reused in a channel")


@pytest.mark.parametrize("slack", [0.01], indirect=True)
async def test_posts_are_limited_by_channel_and_updates_by_workspace(slack, client):
    one, two = slack.channel().id, slack.channel().id
    posts = [await client.chat_postMessage(channel=c, text="x") for c in (one, one, one, two)]
    response = await refused(client.chat_postMessage(channel=one, text="x"), "ratelimited")
    assert (response.status_code, int(response.headers["Retry-After"]) > 0) == (429, True)
    for _ in range(50):
        await client.chat_update(channel=one, ts=posts[0]["ts"], text="y")
    await refused(client.chat_update(channel=two, ts=posts[3]["ts"], text="y"), "ratelimited")


async def test_an_event_is_retried_and_a_command_is_lost(slack):
    slack.patience = 0
    slack.channel().person("Ann").type("new")
    slack.team.revoke()
    await soon(lambda: len(slack.unacked) == 5)
    assert [kind for kind, _ in slack.unacked] == ["slash_commands", *["events_api"] * 4]


# The SDK signs oauth.v2.access in a way that aiohttp has deprecated.
@pytest.mark.filterwarnings("ignore:.*(BasicAuth|'auth' parameter):DeprecationWarning")
async def test_a_second_workspace_installs_and_leaves(slack, client, tmp_path):
    settings = AsyncOAuthSettings(
        client_id=slack.client_id,
        client_secret=slack.client_secret,
        scopes=["commands", "chat:write"],
        installation_store=FileInstallationStore(base_dir=str(tmp_path)),
        state_store=FileOAuthStateStore(expiration_seconds=600, base_dir=str(tmp_path)),
    )
    tokenless = AsyncWebClient(base_url=slack.api_url)
    flow = AsyncOAuthFlow(client=tokenless, settings=settings)
    app = AsyncApp(client=tokenless, oauth_flow=flow, signing_secret=slack.signing_secret)
    app.enable_token_revocation_listeners()
    other = slack.workspace("Other")
    channel = other.channel()
    async with listening(slack, app, "http") as receiver:
        url = str(receiver.make_url("/slack/install"))
        assert await asyncio.to_thread(other.install, url) == 200
        theirs = AsyncWebClient(other.token, base_url=slack.api_url)
        await theirs.chat_postMessage(channel=channel.id, text="x")
        await refused(client.chat_postMessage(channel=channel.id, text="x"), "channel_not_found")
        await refused(theirs.users_info(user=channel.person("Bo").id), "missing_scope")
        store, where = settings.installation_store, {"enterprise_id": None, "team_id": other.id}
        assert store.find_bot(**where).bot_token == other.token
        other.uninstall()
        await soon(lambda: not list(tmp_path.glob("*/bot-*")))
        await refused(theirs.auth_test(), "account_inactive")
