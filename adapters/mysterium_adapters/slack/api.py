"""Calls to Slack, and what its refusals mean for delivery."""

from collections.abc import Awaitable, Mapping
from typing import Any

from aiohttp import ClientError, ClientSession, ClientTimeout, DummyCookieJar
from slack_sdk.errors import SlackApiError, SlackClientError
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from ..adapter import CutOffError, MessageGoneError, RejectedError, SlowDownError, TroubleError

Json = dict[str, Any]


class RevokedError(TroubleError):
    """The token no longer works."""


class ThreadGoneError(CutOffError):
    """Someone has deleted the thread."""


class MisshapenError(RejectedError):
    """Slack does not take these blocks."""


FAILURES = (CutOffError, MessageGoneError, RejectedError, SlowDownError, TroubleError)

_TIMEOUT = 15  # seconds
_MEANINGS: dict[type[Exception], str] = {
    RevokedError: "token_revoked token_expired account_inactive invalid_auth not_authed",
    ThreadGoneError: "thread_not_found cannot_reply_to_message",
    CutOffError: "not_in_channel channel_not_found is_archived restricted_action user_disabled"
    " restricted_action_read_only_channel restricted_action_thread_locked user_not_found"
    " restricted_action_thread_only_channel restricted_action_non_threadable_channel"
    " user_not_visible cannot_dm_bot messages_tab_disabled ekm_access_denied",
    MessageGoneError: "message_not_found cant_update_message edit_window_closed",
    MisshapenError: "invalid_blocks invalid_blocks_format msg_too_long msg_blocks_too_long",
    TroubleError: "service_unavailable internal_error fatal_error request_timeout"
    " team_added_to_org org_login_required",
}
_ERRORS = {code: error for error, codes in _MEANINGS.items() for code in codes.split()}


class Api:
    """One pool of connections for every workspace."""

    def __init__(self, url: str) -> None:
        self.url = url.rstrip("/") + "/"
        self._session = ClientSession(timeout=ClientTimeout(_TIMEOUT), cookie_jar=DummyCookieJar())

    def client(self, token: str | None = None) -> AsyncWebClient:
        # No retries of the SDK's own: they could post twice.
        return AsyncWebClient(token, self.url, _TIMEOUT, session=self._session, retry_handlers=[])

    async def respond(self, url: str, message: Json) -> None:
        """Use a response URL. The SDK's client for these drops `thread_ts` and retries."""
        await self._post(url, json=message)

    async def upload(self, url: str, data: bytes) -> None:
        await self._post(url, data=data)

    async def aclose(self) -> None:
        await self._session.close()

    async def _post(self, url: str, **body: Any) -> None:
        try:
            async with self._session.post(url, allow_redirects=False, **body) as response:
                if response.status != 200:
                    raise _meaning(response.status, response.headers, f"HTTP {response.status}")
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
                raise _meaning(429, response.headers, "") from None
            raise TroubleError("an unreadable answer") from None
        raise _meaning(response.status_code, response.headers, body["error"]) from None
    except (SlackClientError, ClientError, TimeoutError, UnicodeDecodeError) as error:
        raise TroubleError(type(error).__name__) from None


def _meaning(status: int, headers: Mapping[str, str], code: str) -> Exception:
    if status == 429 or code in ("ratelimited", "rate_limited"):
        wait = headers.get("Retry-After", "")
        return SlowDownError(int(wait) if wait.isdecimal() else 1)
    return _ERRORS.get(code, TroubleError if status >= 500 else RejectedError)(code)
