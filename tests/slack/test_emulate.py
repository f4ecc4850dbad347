"""The adapter against `emulate`, a Slack that someone else wrote.

It has no commands or taps, so the tests send those themselves, signed.
"""

import html
import json
import os
import re
import shutil
import subprocess
from contextlib import aclosing
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, Request, build_opener, urlopen
from uuid import uuid4

import pytest

from mysterium_adapters.slack.api import Api
from mysterium_adapters.slack.pacing import Pacing
from mysterium_adapters.slack.uploads import Uploads
from tests.harness.service import Service, free_port
from tests.slack.company import signed
from tests.standins.slack import Slack
from tests.standins.slack.workspace import SCOPES
from tests.standins.viewer import until

VERSION = "0.12.2"
USERS = ("ann", "bob")
# Its command line needs a newer Node than its library does.
START = """
const [library, options] = process.argv.slice(1);
await (await import(library)).createEmulator(JSON.parse(options));
console.log("ready");
process.stdin.on("end", () => process.exit()).resume();
"""


def library():
    program = shutil.which("emulate")
    package = Path(program).resolve().parents[1] if program else None
    if not package or json.loads((package / "package.json").read_text())["version"] != VERSION:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"emulate {VERSION} is not on PATH: npm install --global emulate@{VERSION}")
    return (package / "dist" / "api.js").as_uri()


class Emulated:
    def __init__(self, url, service):
        self.url, self.service = url, service

    def api(self, method, user="ann", **arguments):
        with self.get(f"{self.url}/api/{method}", user, urlencode(arguments).encode()) as response:
            answer = json.load(response)
        assert answer["ok"], answer
        return answer

    def get(self, url, user="ann", data=None):
        assert url.startswith(self.url)
        return urlopen(Request(url, data, {"Authorization": f"Bearer xoxp-{user}"}))

    def install(self):
        browser = build_opener(HTTPCookieProcessor(CookieJar()))
        with browser.open(f"{self.service.url}/slack/install") as consent:
            form = consent.read().decode().partition("</form>")[0]
        fields = re.findall(r'name="(\w+)" value="([^"]*)"', form)
        body = urlencode({name: html.unescape(value) for name, value in fields}).encode()
        with browser.open(f"{self.url}/oauth/v2/authorize/callback", body) as done:
            return done.read().decode()

    def channel(self):
        channel = self.api("conversations.create", name=uuid4().hex)["channel"]["id"]
        self.api("conversations.invite", channel=channel, users=self.bot())
        return channel

    def bot(self):
        return next(u["id"] for u in self.api("users.list")["members"] if u["name"] == "mysterium")

    def type(self, user, channel, text):
        who = self.api("auth.test", user)
        fields = {"command": "/mysterium", "text": text, "trigger_id": uuid4().hex}
        fields |= {"team_id": who["team_id"], "user_id": who["user_id"], "channel_id": channel}
        body = urlencode(fields | {"response_url": f"{self.url}/no-response-urls"})
        urlopen(Request(f"{self.service.url}/slack/events", body.encode(), signed(body))).close()

    def history(self, channel):
        return self.api("conversations.history", channel=channel)["messages"]

    def find(self, channel, text):
        def shown():
            return next((each for each in self.history(channel) if text in each["text"]), None)

        return until(shown, what=lambda: f"{text!r}: {self.service.log[-1500:]}")

    def picture(self, message):
        (block,) = (block for block in message["blocks"] if block["type"] == "image")
        file = self.api("files.info", "bot", file=block["slack_file"]["id"])["file"]
        with self.get(file["url_private"], "bot") as response:
            return response.read()


@pytest.fixture(scope="module")
def emulated(tmp_path_factory):
    source, port = library(), free_port()
    url = f"http://127.0.0.1:{port}"
    settings = {"SLACK_API_URL": f"{url}/api/", "SLACK_SIGNING_SECRET": Slack.signing_secret}
    settings |= {"SLACK_CLIENT_ID": "1.2", "SLACK_CLIENT_SECRET": "emulated-secret"}
    with Service(tmp_path_factory.mktemp("emulate"), MYSTERIUM_RATE_FACTOR=50, **settings) as up:
        app = {"client_id": "1.2", "client_secret": "emulated-secret", "name": "Mysterium"}
        app |= {"redirect_uris": [f"{up.url}/slack/oauth_redirect"], "scopes": SCOPES}
        seed = {
            "users": [{"name": name, "profile": {"display_name": name.title()}} for name in USERS],
            "tokens": [{"token": f"xoxp-{name}", "user": name} for name in USERS]
            + [{"token": "xoxp-bot", "user": "mysterium"}],
            "oauth_apps": [app | {"bot_name": "mysterium"}],
            "strict_scopes": True,
        }
        options = {"service": "slack", "port": port, "hostname": "127.0.0.1", "baseUrl": url}
        command = ["node", "--input-type=module", "-e", START, source]
        command.append(json.dumps(options | {"seed": {"slack": seed}}))
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as node:
            assert node.stdout.readline() == b"ready\n"
            up.start()
            emulated = Emulated(url, up)
            emulated.last_page = emulated.install()
            yield emulated
            assert not re.search("ERROR|cannot look", up.log)


def test_the_oauth_install(emulated):
    assert "Mysterium is installed" in emulated.last_page


def test_posting_and_updating(emulated):
    channel = emulated.channel()
    emulated.type("ann", channel, "new")
    lobby = emulated.find(channel, "Players: 1")
    emulated.type("bob", channel, "join")

    updated = emulated.find(channel, "Players: 2")
    assert (updated["ts"], updated["user"]) == (lobby["ts"], emulated.bot())
    assert "Bob" in updated["blocks"][0]["text"]["text"]
    assert updated["blocks"][1]["elements"][0]["text"]["text"] == "Join"


def test_uploads_and_direct_messages(emulated):
    channel = emulated.channel()
    for user, text in [("ann", "new"), ("bob", "join"), ("ann", "ghost"), ("ann", "begin")]:
        emulated.type(user, channel, text)
    direct = emulated.api("conversations.open", users=emulated.bot())["channel"]["id"]
    screen = emulated.find(direct, "Your screen")
    emulated.type("ann", direct, "vision red 1")

    assert emulated.picture(screen).startswith(b"\xff\xd8")
    assert emulated.picture(emulated.find(channel, "a vision for")).startswith(b"\xff\xd8")
    until(lambda: any(m["ts"] == screen["ts"] and "edited" in m for m in emulated.history(direct)))


@pytest.mark.asyncio
async def test_a_file_by_direct_message(emulated):
    """It has no `api.test`, so no clock runs, and no event would end to send one."""
    ann = emulated.api("auth.test")["user_id"]
    async with aclosing(Api(f"{emulated.url}/api/")) as api:
        uploads = Uploads(api, api.client("xoxp-bot"), Pacing(50))
        direct = (await uploads.share(ann, "results.csv", b"1,2", "Attached")).channel

    (file,) = emulated.find(direct, "Attached")["files"]
    assert emulated.api("files.info", "bot", file=file["id"])["file"]["ims"] == [direct]
    with emulated.get(file["url_private"]) as response:
        assert (file["name"], response.read()) == ("results.csv", b"1,2")
