"""The HTTP side of the stand-in, and what a test holds."""

import asyncio
import base64
import itertools
import json
import time
from contextlib import contextmanager

from aiohttp import web

from tests.standins.serving import Server, is_local
from tests.standins.slack import methods, posting
from tests.standins.slack.blocks import Refusal
from tests.standins.slack.delivery import Delivery
from tests.standins.slack.workspace import Workspace


class Slack(Server):
    app_id = "A0STANDIN"
    app_token = "xapp-stand-in"
    signing_secret = "stand-in-signing-secret"
    client_id = "1111.2222"
    client_secret = "stand-in-client-secret"
    ack_window = 3
    answer_window = 15
    patience = 30
    insistent = False
    responses_replace = True
    escapes = True  # the manifest's `should_escape`
    latency = 0  # seconds for each call of the Web API
    events = ("app_home_opened", "app_uninstalled", "message.im", "tokens_revoked")  # subscribed

    def __init__(self, speed=None, tls=None):
        super().__init__(speed, tls)
        self.upload_delay = 1 / (speed or 20)
        self.numbers = itertools.count(100_001)
        self.teams, self.tokens, self.dead_tokens, self.codes = {}, {}, {}, {}
        self.posts, self.views, self.files, self.interactions = {}, {}, {}, {}
        self.ack_times, self.tap_times, self.unacked = [], [], []
        self._stalled, self.last_ts = (), 0
        self.delivery = Delivery(self)
        self.team = self.workspace("Acme")
        self.team.grant()
        self.token, self.channel = self.team.token, self.team.channel

    @property
    def api_url(self):
        return f"{self.url}/api/"

    @property
    def env(self):
        tokens = {"SLACK_BOT_TOKEN": self.token, "SLACK_APP_TOKEN": self.app_token}
        return tokens | {"SLACK_API_URL": self.api_url}

    @property
    def connected(self):
        return len(self.delivery.sockets)

    def http_env(self, request_url, oauth=False):
        assert is_local(request_url), request_url
        self.delivery.request_url = request_url
        env = {"SLACK_SIGNING_SECRET": self.signing_secret, "SLACK_API_URL": self.api_url}
        if oauth:
            return env | {
                "SLACK_CLIENT_ID": self.client_id,
                "SLACK_CLIENT_SECRET": self.client_secret,
            }
        return env | {"SLACK_BOT_TOKEN": self.token}

    def workspace(self, name):
        """Another workspace, which has yet to install the app."""
        return Workspace(self, name)

    def knows_fault(self, kind):
        return "_" in kind or super().knows_fault(kind)  # Slack adds errors as it pleases.

    def redeliver(self):
        """The last payload again, with the same event_id or trigger_id."""
        self.run(lambda: self.delivery.send(*self.delivery.last, attempt=1))

    def reconnect(self, most=None):
        """Ask the app to replace its sockets, as Slack does every few hours."""
        self.run(self.delivery.refresh, most)

    @contextmanager
    def stalled(self, *methods):
        """These methods do not answer until the block ends."""
        self._stalled = methods
        try:
            yield
        finally:
            self._stalled = ()

    def routes(self):
        return [
            web.route("*", "/api/{method}", self._api),
            web.post("/upload/{file}", self._upload),
            web.post("/respond/{trigger}", self._respond),
            web.get("/socket", self.delivery.serve),
        ]

    async def _api(self, request):
        method = request.match_info["method"]
        while method in self._stalled:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        await asyncio.sleep(self.latency)
        if request.content_type == "application/json" and await request.read():
            p = {**request.query, **await request.json()}
        else:
            p = {**request.query, **await request.post()}
        token = p.pop("token", None) or request.headers.get("Authorization", "").split(" ")[-1]
        # Bolt adds team_id to every call, and Slack ignores it for a workspace's own token.
        p = {key: value for key, value in p.items() if value is not None and key != "team_id"}
        return self._attempt(request, method, p.get("channel"), self._call, method, token, p)

    async def _upload(self, request):
        file, data = self.files.get(request.match_info["file"]), await request.read()

        def receive():
            if not file or file.ready_at:
                raise Refusal("file_not_found", status=404)
            file.data = data

        return self._attempt(request, "upload", None, receive)

    async def _respond(self, request):
        interaction, p = self.interactions.get(request.match_info["trigger"]), await request.json()

        def receive():
            if not interaction or time.monotonic() - interaction.at > 30 * 60:
                raise Refusal("expired_url", status=404)
            if interaction.responses >= 5:
                raise Refusal("used_url", status=404)
            interaction.responses += 1
            posting.respond(self, interaction, p)

        channel = interaction and interaction.conversation.id
        return self._attempt(request, "response_url", channel, receive)

    def _attempt(self, request, method, channel, function, *args):
        self.calls.append((time.monotonic(), method, channel))
        fault = self.fault(method, listening=method in ("apps.connections.open", "api.test"))
        if fault == "drop":
            return self.drop(request)
        if fault == "502":
            return self.bad_gateway(method)
        try:
            if fault == "429":
                raise Refusal("ratelimited", status=429, retry_after=1)
            if fault and fault not in self.fault_kinds:
                raise Refusal(fault)
            result = function(*args)
            response = web.json_response({"ok": True, **(result or {})})
            if method == "auth.test":
                scopes = self.teams[result["team_id"]].scopes
                response.headers["x-oauth-scopes"] = ",".join(scopes)
        except Refusal as refusal:
            # Only the Web API reports its errors under a 200.
            status = 400 if refusal.status == 200 and "." not in method else refusal.status
            self.refusals.append((method, status, str(refusal)))
            body = {"ok": False, "error": refusal.error}
            if refusal.detail:
                body["response_metadata"] = {"messages": [f"[ERROR] {refusal.detail}"]}
            headers = {"Retry-After": str(refusal.retry_after)} if refusal.retry_after else {}
            response = web.json_response(body, status=status, headers=headers)
        if fault == "garbage":
            return self.garbage()
        return self.drop(request) if fault == "lose" else response

    def _call(self, method, token, p):
        if method == "oauth.v2.access":
            return self._exchange(token, p)
        if method == "api.test":
            return {}
        if not token:
            raise Refusal("not_authed")
        if token in self.dead_tokens:
            raise Refusal(self.dead_tokens[token])
        if token not in self.tokens and token != self.app_token:
            raise Refusal("invalid_auth")
        if (token == self.app_token) != (method == "apps.connections.open"):
            raise Refusal("not_allowed_token_type")
        if token == self.app_token:
            return {"url": f"{self.url.replace('http', 'ws')}/socket"}
        if method not in methods.METHODS:
            raise Refusal("unknown_method", "or one beyond the app's scopes")
        for key in ("blocks", "view", "files", "metadata"):
            if isinstance(p.get(key), str):
                try:
                    p[key] = json.loads(p[key])
                except ValueError:
                    raise Refusal("invalid_arguments", f"{key} is not JSON") from None
        return methods.call(self, self.tokens[token], method, p)

    def _exchange(self, basic, p):
        pair = self.client_id, self.client_secret
        expected = base64.b64encode(":".join(pair).encode()).decode()
        if basic != expected and (p.get("client_id"), p.get("client_secret")) != pair:
            raise Refusal("bad_client_secret")
        if p.get("code") not in self.codes:
            raise Refusal("invalid_code")
        team, scopes, redirect_uri = self.codes.pop(p["code"])
        if redirect_uri and p.get("redirect_uri") != redirect_uri:
            raise Refusal("bad_redirect_uri")
        team.grant(scopes)
        return {
            "app_id": self.app_id,
            "authed_user": {"id": next(iter(team.users), "U0INSTALLER")},
            "scope": ",".join(scopes),
            "token_type": "bot",
            "access_token": team.token,
            "bot_user_id": team.bot_user,
            "team": {"id": team.id, "name": team.name},
            "enterprise": None,
            "is_enterprise_install": False,
        }
