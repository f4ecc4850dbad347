"""Hears from Telegram, by long polling or by webhook."""

import asyncio
import logging
import time
from typing import Any, NoReturn

from aiogram import Bot
from aiogram.exceptions import TelegramConflictError, TelegramRetryAfter, TelegramUnauthorizedError
from aiogram.methods import TelegramMethod
from aiohttp import web

from ..gateway import TRANSIENT
from ..server import same_secret
from .errors import FAILURES, brief
from .incoming import KINDS, Receiver

log = logging.getLogger(__name__)

WEBHOOK_PATH = "/telegram/webhook"
_POLL = 10  # seconds that Telegram may hold a request
_SLACK = 5  # and how much longer we wait for it


class _GetUpdates(TelegramMethod[list[dict[str, Any]]]):
    """Unparsed, since one update that aiogram cannot read would fail the whole batch."""

    __returning__ = list[dict[str, Any]]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int
    allowed_updates: list[str]


class Listener:
    """Polls, unless it is given the URL and secret of a webhook."""

    def __init__(self, bot: Bot, receiver: Receiver, webhook: tuple[str, str] | None) -> None:
        self._bot, self._receiver, self._webhook = bot, receiver, webhook
        self._heard_at: float | None = None

    @property
    def in_touch(self) -> bool:
        return self._heard_at is not None and time.monotonic() - self._heard_at < _POLL + _SLACK

    async def run(self) -> NoReturn:
        said = None
        while True:
            try:
                await (self._watch(*self._webhook) if self._webhook else self._poll())
            except (*FAILURES, *TRANSIENT) as error:
                if (problem := _explain(error)) != said or self._heard_at:
                    log.error(said := problem)
                self._heard_at = None
                await asyncio.sleep(_pause_after(error))
            finally:
                self._heard_at = None

    async def handle(self, request: web.Request) -> web.Response:
        """Answers only once the update is in the journal."""
        given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not self._webhook or not same_secret(given, self._webhook[1]):
            raise web.HTTPUnauthorized
        try:
            update = await request.json()
        except (ValueError, LookupError, RecursionError):
            raise web.HTTPBadRequest(text="The body is not JSON.\n") from None
        await self._receiver.receive(update)
        return web.Response()

    async def _poll(self) -> NoReturn:
        """The offset confirms updates, so it moves only past those that are in the journal."""
        await self._bot.delete_webhook()
        offset, wait = None, 0
        while True:
            asking = _GetUpdates(offset=offset, timeout=wait, allowed_updates=KINDS)
            for update in await self._bot(asking, request_timeout=_POLL + _SLACK):
                await self._receiver.receive(update)
                offset = update["update_id"] + 1
            self._heard_at, wait = time.monotonic(), _POLL

    async def _watch(self, url: str, secret: str) -> NoReturn:
        await self._bot.set_webhook(url, secret_token=secret, allowed_updates=KINDS)
        while True:
            info = await self._bot.get_webhook_info(request_timeout=_SLACK)
            failed_at = info.last_error_date.timestamp() if info.last_error_date else 0
            if info.url != url:
                log.error("Another program has changed this bot's webhook.")
            elif info.pending_update_count and time.time() - failed_at < 60:
                log.error("Telegram cannot reach the webhook: %s", info.last_error_message)
                self._heard_at = None
            else:
                self._heard_at = time.monotonic()
            await asyncio.sleep(_SLACK)


def _explain(error: Exception) -> str:
    if isinstance(error, TelegramUnauthorizedError):
        return "Telegram no longer accepts TELEGRAM_BOT_TOKEN."
    if isinstance(error, TelegramConflictError):
        return "Another program is using this bot's token. Stop it, or use another bot."
    if isinstance(error, TRANSIENT):
        return "The database is away, so Telegram keeps the updates for now."
    return f"Cannot hear Telegram: {brief(error)}"


def _pause_after(error: Exception) -> float:
    if isinstance(error, TelegramRetryAfter):
        return error.retry_after
    return 10 if isinstance(error, TelegramUnauthorizedError | TelegramConflictError) else 1
