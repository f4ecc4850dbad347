"""Connects the app: checks its tokens, and chooses Socket Mode or HTTP."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import aclosing, contextmanager
from typing import NamedTuple

from aiohttp import web

from mysterium_service.settings import Settings

from ..adapter import Account, Adapter, CutOffError, RejectedError, SetupError
from ..caution import Caution
from ..hub import Hub
from ..proxy import through
from . import bolt, census
from .api import Api, call
from .errors import FAILURES, RevokedError
from .installs import Installs
from .listening import Endpoint, Socket
from .manifest import COMMAND, EVENTS_PATH, HEARS, INSTALL_PATH, NEEDED, SCOPES

_REFUSED = (RevokedError, RejectedError, CutOffError)
_INSTALL_AGAIN = (
    "Paste `mysterium slack manifest` into the app's App Manifest page, and install the app again."
)


class _Workspace(NamedTuple):
    id: str
    name: str
    bot: str
    token: str
    hears: bool  # its direct messages


class SlackAdapter(Adapter):
    def __init__(self, hub: Hub) -> None:
        self._hub, self._api = hub, Api.of(hub.settings)
        self._installs = Installs(hub, self._api, lambda: self._listener.in_touch)
        slack, app = hub.settings.slack, bolt.build(hub, self._api, self._installs)
        self._listener: Socket | Endpoint
        if slack.app_token:
            self._listener = Socket(hub, self._api, app, slack.app_token.get_secret_value())
        else:
            assert slack.signing_secret
            self._listener = Endpoint(self._api, app, slack.signing_secret.get_secret_value())
        self._listening: asyncio.Task[None] | None = None

    async def start(self, app: web.Application) -> str:
        settings, ways = self._hub.settings, []
        if own := await _prove(settings, self._api):
            self._installs.add_own(own.id, own.token)
            ways.append(f"in {own.name}, invite @{own.bot} to a channel and type {COMMAND} new")
        if settings.slack.client_id:
            from .oauth import OAuth

            app.add_routes(OAuth(settings, self._api, self._installs).routes())
            ways.append(f"add it to a workspace at {settings.base_url}{INSTALL_PATH}")
        if isinstance(self._listener, Endpoint):
            app.router.add_post(EVENTS_PATH, self._listener.handle)
        self._listening = asyncio.create_task(self._listener.run())
        return f"Slack: {', or '.join(ways)}"

    async def accounts(self) -> Sequence[Account]:
        return list((await self._installs.all()).values())

    async def close(self) -> None:
        if self._listening:
            self._listening.cancel()
            await asyncio.gather(self._listening, return_exceptions=True)
        await self._api.aclose()


async def check(settings: Settings) -> str:
    """For `doctor`: proves the settings, and changes nothing."""
    async with aclosing(Api.of(settings)) as api:
        own = await _prove(settings, api)
        strangers = await _count_strangers(settings, api)
    facts = [f"@{own.bot} in {own.name}"] if own else []
    if settings.slack.client_id:
        facts.append(f"installs at {settings.base_url}{INSTALL_PATH}")
    by_http = f"by HTTP at {settings.base_url}{EVENTS_PATH}"
    facts.append(("by Socket Mode" if settings.slack.app_token else by_http) + through(api.proxy))
    found = ", ".join(facts)
    cautions = [census.warning(strangers)] if strangers > 0 else []
    if own and not own.hears:
        cautions.append(f"It lacks {HEARS}, so direct messages go unanswered. {_INSTALL_AGAIN}")
    return Caution(f"{found}. {' '.join(cautions)}") if cautions else found


async def _count_strangers(settings: Settings, api: Api) -> int:
    if not settings.slack.app_token:
        return 0
    with _reaching(api):
        url = await _prove_app_token(api, settings.slack.app_token.get_secret_value())
        sockets = await api.count_sockets(url)
    return sockets and sockets - census.ours_in(settings.database)


@contextmanager
def _reaching(api: Api) -> Iterator[None]:
    try:
        yield
    except FAILURES as error:
        raise SetupError(
            f"Cannot reach Slack{through(api.proxy)} ({error})."
            " Check the network, HTTPS_PROXY and SLACK_API_URL."
        ) from None


async def _prove(settings: Settings, api: Api) -> _Workspace | None:
    """Returns the workspace of the bot token, if there is one."""
    slack = settings.slack
    with _reaching(api):
        own = await _own(api, slack.bot_token.get_secret_value()) if slack.bot_token else None
        if slack.app_token:
            await _prove_app_token(api, slack.app_token.get_secret_value())
    return own


async def _own(api: Api, token: str) -> _Workspace:
    cure = "Copy the Bot User OAuth Token (xoxb-…) from the app's OAuth & Permissions page."
    try:
        bot = await call(api.client(_sendable(token)).auth_test())
    except _REFUSED as error:
        raise SetupError(f"Slack does not accept SLACK_BOT_TOKEN ({error}). {cure}") from None
    if not bot["bot_id"]:
        raise SetupError(f"SLACK_BOT_TOKEN is not a bot's token. {cure}")
    granted = bot.headers.get("x-oauth-scopes", ",".join(SCOPES)).replace(" ", "").split(",")
    if missing := [scope for scope in NEEDED if scope not in granted]:
        raise SetupError(f"SLACK_BOT_TOKEN lacks {', '.join(missing)}. {_INSTALL_AGAIN}")
    return _Workspace(bot["team_id"], bot["team"], bot["user"], token, HEARS in granted)


async def _prove_app_token(api: Api, token: str) -> str:
    """Returns the URL of a socket."""
    try:
        opened = await call(api.client().apps_connections_open(app_token=_sendable(token)))
        return str(opened["url"])
    except _REFUSED as error:
        raise SetupError(
            f"Slack does not accept SLACK_APP_TOKEN ({error}). On the app's Basic Information"
            " page, make an App-Level Token (xapp-…) with the scope connections:write."
        ) from None


def _sendable(token: str) -> str:
    if not (token.isascii() and token.isprintable()):
        raise RejectedError("it has stray characters")
    return token
