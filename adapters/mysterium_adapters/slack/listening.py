"""Hears from Slack, over Socket Mode or signed HTTP.

Every process listens, whichever holds the accounts: Slack gives each request to one of them.
"""

import asyncio
import logging
import time
from contextlib import suppress
from typing import NoReturn

from aiohttp import web
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_bolt.adapter.socket_mode.async_internals import run_async_bolt_app, send_async_response
from slack_bolt.async_app import AsyncApp
from slack_sdk.signature import SignatureVerifier
from slack_sdk.socket_mode.aiohttp import SocketModeClient
from slack_sdk.socket_mode.async_client import AsyncBaseSocketModeClient
from slack_sdk.socket_mode.request import SocketModeRequest

from ..adapter import SlowDownError
from ..gateway import TRANSIENT
from ..hub import Hub
from . import census
from .api import Api, Json, call
from .errors import FAILURES, RevokedError

log = logging.getLogger(__name__)

_WATCH = 0.25  # seconds between looks at the socket
_CONNECT_WITHIN = 10
_PROBE = 3  # seconds between proofs that Slack is there, when no socket shows it
_LONGEST_PAUSE = 15


class Socket:
    """Reconnects by itself: the SDK's own way waits long, and may keep trying a spent URL."""

    def __init__(self, hub: Hub, api: Api, app: AsyncApp, token: str) -> None:
        self._hub, self._api, self._app, self._token = hub, api, app, token
        self._name = census.new_name()
        self._broke = False  # the last connection, which Slack may still count
        self.in_touch = False

    async def run(self) -> None:
        await self._declare()
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._stay_connected())
                while True:
                    await asyncio.sleep(census.RENEW_EVERY)
                    await self._declare()
        finally:
            with suppress(*TRANSIENT):
                await self._hub.express.write(census.withdraw, self._name)

    async def _declare(self) -> None:
        with suppress(*TRANSIENT):
            await self._hub.express.write(census.declare, self._name, self._hub.clock())

    async def _stay_connected(self) -> NoReturn:
        failures = 0
        while True:
            try:
                await self._hold()
                failures, pause = 0, _WATCH
            except Exception as error:  # Whatever it is, to give up would be to go deaf.
                if isinstance(error, RevokedError):
                    log.error("Slack no longer accepts SLACK_APP_TOKEN.")
                elif not failures:
                    log.error("Cannot hear Slack: %r", error)
                failures += 1
                asked = error.seconds if isinstance(error, SlowDownError) else 0
                pause = max(asked, min(failures / 2, _LONGEST_PAUSE))
            await asyncio.sleep(pause)

    async def _hold(self) -> None:
        """Returns when the connection has been lost."""
        web_client = self._api.client()
        opened = await call(web_client.apps_connections_open(app_token=self._token))
        client = SocketModeClient(self._token, web_client=web_client, auto_reconnect_enabled=False)
        client.wss_uri, client.proxy = opened["url"], self._api.proxy
        client.message_listeners.append(self._count_sockets)
        client.socket_mode_request_listeners.append(self._handle)
        try:
            async with asyncio.timeout(_CONNECT_WITHIN):
                await client.connect()  # type: ignore[no-untyped-call]
            seen = time.monotonic()
            while True:
                self.in_touch = await client.is_connected()
                # The SDK holds this lock while it replaces a socket at Slack's request.
                replacing = client.connect_operation_lock.locked()
                if self.in_touch:
                    seen = time.monotonic()
                elif not replacing or time.monotonic() - seen > _CONNECT_WITHIN:
                    return
                await asyncio.sleep(_WATCH)
        finally:
            self.in_touch, self._broke = False, True
            await client.close()  # type: ignore[no-untyped-call]

    async def _count_sockets(self, _: object, message: Json, __: str | None) -> None:
        if message.get("type") != "hello":
            return
        live, self._broke = message.get("num_connections", 1) - self._broke, False
        with suppress(*TRANSIENT):
            ours = await self._hub.express.read(census.ours, self._hub.clock())
            if (strangers := live - max(ours, 1)) > 0:
                log.warning(census.warning(strangers))

    async def _handle(self, client: AsyncBaseSocketModeClient, request: SocketModeRequest) -> None:
        began = time.time()
        response = await run_async_bolt_app(self._app, request)
        await send_async_response(client, request, response, began)


class Endpoint:
    def __init__(self, api: Api, app: AsyncApp, signing_secret: str) -> None:
        self._api, self._app, self._verifier = api, app, SignatureVerifier(signing_secret)
        self.in_touch = False

    async def run(self) -> NoReturn:
        """Silence may be an outage or a quiet hour, so ask whether Slack can be reached."""
        while True:
            try:
                async with asyncio.timeout(_PROBE):
                    await call(self._api.client().api_test())
                self.in_touch = True
            except (*FAILURES, TimeoutError) as error:
                if self.in_touch:
                    log.error("Cannot reach Slack: %r", error)
                self.in_touch = False
            await asyncio.sleep(_PROBE)

    async def handle(self, request: web.Request) -> web.Response:
        # Bolt checks too, but only after it has parsed what a stranger sent.
        if not self._verifier.is_valid_request(await request.read(), request.headers):
            raise web.HTTPUnauthorized
        try:
            parsed = await to_bolt_request(request)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise web.HTTPBadRequest(text="The body is not one of Slack's.\n") from None
        return await to_aiohttp_response(await self._app.async_dispatch(parsed))
