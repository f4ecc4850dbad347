"""The Bolt app, which checks signatures and hands each request to its workspace's receiver."""

import asyncio
import logging
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager

from slack_bolt import BoltResponse
from slack_bolt.async_app import AsyncAck, AsyncApp, AsyncBoltContext
from slack_bolt.authorization import AuthorizeResult

from ..gateway import TRANSIENT
from ..hub import Hub
from . import typed
from .api import Api, Json
from .incoming import Receiver
from .installs import Installs

log = logging.getLogger(__name__)

_ANY = re.compile("")
_background: set[asyncio.Task[None]] = set()


def build(hub: Hub, api: Api, installs: Installs) -> AsyncApp:
    async def authorize(context: AsyncBoltContext, team_id: str | None) -> AuthorizeResult | None:
        if (account := await installs.find(team_id or "")) is None:
            return None
        context["account"] = account
        return AuthorizeResult(enterprise_id=None, team_id=team_id)

    def receiver(context: AsyncBoltContext, user: str, name: str | None = None) -> Receiver:
        return Receiver(hub, context["account"], user, name or "")

    def sender(context: AsyncBoltContext, body: Json) -> Receiver:
        return receiver(context, body["user"]["id"], body["user"].get("username"))

    secret = hub.settings.slack.signing_secret
    with _without_slack_variables():
        app = AsyncApp(
            name="mysterium",
            client=api.client(),
            authorize=authorize,  # type: ignore[arg-type]  # Bolt takes None for "not installed".
            signing_secret=secret.get_secret_value() if secret else None,
            request_verification_enabled=bool(secret),  # Without it there is no HTTP route.
            process_before_response=True,  # Journal first, then acknowledge.
            user_facing_authorize_error_message="Mysterium is not installed in this workspace.",
        )

    @app.command(_ANY)
    async def command(ack: AsyncAck, body: Json, context: AsyncBoltContext) -> None:
        answer = await receiver(context, body["user_id"], body.get("user_name")).command(body)
        await ack(**answer or {})

    @app.block_action(_ANY)
    async def tap(ack: AsyncAck, body: Json, context: AsyncBoltContext) -> None:
        await sender(context, body).tap(body)
        await ack()

    @app.view_submission(_ANY)
    async def submission(ack: AsyncAck, body: Json, context: AsyncBoltContext) -> None:
        await ack(**await sender(context, body).submission(body) or {})

    @app.event("message")
    async def message(event: Json, body: Json, context: AsyncBoltContext) -> None:
        if line := typed.line_in(event):
            ours = [each["user_id"] for each in body.get("authorizations", ())]
            await receiver(context, line.user).line(body["event_id"], line, ours)

    @app.event("app_home_opened")
    async def home_opened(event: Json, context: AsyncBoltContext) -> None:
        if event.get("tab") == "home":  # It changes nothing, so it needs no journal.
            _background.add(task := asyncio.create_task(receiver(context, event["user"]).home()))
            task.add_done_callback(_background.discard)

    @app.event(re.compile("^(app_uninstalled|tokens_revoked)$"))
    async def ended(event: Json, body: Json) -> None:
        uninstalled = event["type"] == "app_uninstalled"
        if uninstalled or event["tokens"].get("bot"):
            at = float(event.get("event_ts") or body["event_time"] + 1)
            await installs.end(body["team_id"], at, uninstalled)

    @app.error
    async def failed(error: Exception) -> BoltResponse:
        if isinstance(error, TRANSIENT):
            log.warning("the database is away, so a request from Slack is not acknowledged")
            return BoltResponse(status=503)
        log.error("a request from Slack was left out", exc_info=error)
        return BoltResponse(status=400)

    return app


@contextmanager
def _without_slack_variables() -> Iterator[None]:
    """Bolt would read them, and turn on an OAuth of its own that keeps tokens in plain files."""
    hidden = {name: os.environ.pop(name) for name in list(os.environ) if name.startswith("SLACK_")}
    try:
        yield
    finally:
        os.environ.update(hidden)
