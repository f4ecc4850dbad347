"""Calls to Slack."""

from collections.abc import Awaitable
from typing import Any, Self

from aiohttp import ClientError, ClientSession, ClientTimeout, DummyCookieJar
from slack_sdk.errors import SlackApiError, SlackClientError
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from mysterium_service.settings import Settings

from ..adapter import TroubleError
from ..proxy import proxy_for
from .errors import meaning

Json = dict[str, Any]

_TIMEOUT = 15  # seconds


class Api:
    """One pool of connections for every workspace."""

    def __init__(self, url: str, proxy: str | None = None) -> None:
        self.url, self.proxy = url.rstrip("/") + "/", proxy
        self._session = ClientSession(
            timeout=ClientTimeout(_TIMEOUT), cookie_jar=DummyCookieJar(), proxy=proxy
        )

    @classmethod
    def of(cls, settings: Settings) -> Self:
        url = settings.slack.api_url
        # Slack's SDK also takes HTTP_PROXY, so hosts may have set only that.
        return cls(url, proxy_for(settings, url, settings.proxy.http_proxy))

    def client(self, token: str | None = None) -> AsyncWebClient:
        # No retries of the SDK's own: they could post twice.
        client = AsyncWebClient(token, self.url, _TIMEOUT, session=self._session, retry_handlers=[])
        client.proxy = self.proxy  # Given none, it would look in the environment by itself.
        return client

    async def count_sockets(self, url: str) -> int:
        """The app's other connections. Ours closes at once, since Slack may send it commands."""
        try:
            async with self._session.ws_connect(url) as socket:
                hello = await socket.receive_json(timeout=_TIMEOUT)
        except (ClientError, TimeoutError, TypeError, ValueError) as error:
            raise TroubleError(f"no socket: {type(error).__name__}") from None
        return int(hello.get("num_connections", 1)) - 1

    async def respond(self, url: str, message: Json) -> None:
        """Use a response URL. The SDK's client for these retries."""
        await self._post(url, json=message)

    async def upload(self, url: str, data: bytes) -> None:
        await self._post(url, data=data)

    async def aclose(self) -> None:
        await self._session.close()

    async def _post(self, url: str, **body: Any) -> None:
        try:
            async with self._session.post(url, allow_redirects=False, **body) as response:
                if response.status != 200:
                    raise meaning(response.status, response.headers, f"HTTP {response.status}")
        except (ClientError, TimeoutError) as error:
            raise TroubleError(type(error).__name__) from None


async def call_by_form(client: AsyncWebClient, method: str, **fields: str) -> AsyncSlackResponse:
    """The SDK's own methods put these arguments in the URL, where `emulate` does not look."""
    return await call(client.api_call(method, data=fields))


async def call(request: Awaitable[AsyncSlackResponse]) -> AsyncSlackResponse:
    """Raises one of `FAILURES`, which quotes no token and no message."""
    try:
        return await request
    except SlackApiError as error:
        response = error.response
        body = getattr(response, "data", None)
        if not isinstance(body, dict) or "error" not in body:
            if getattr(response, "status_code", None) == 429:
                raise meaning(429, response.headers, "") from None
            raise TroubleError("an unreadable answer") from None
        details = body.get("response_metadata", {}).get("messages", ())
        raise meaning(response.status_code, response.headers, body["error"], details) from None
    except (SlackClientError, ClientError, TimeoutError, UnicodeDecodeError) as error:
        raise TroubleError(type(error).__name__) from None
