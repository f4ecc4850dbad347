"""The adapters that the settings turn on. Each SDK is large, so it is imported only if needed."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from time import time

from mysterium_adapters import open_files
from mysterium_adapters.adapter import Adapter, SetupError
from mysterium_adapters.hub import Hub
from mysterium_adapters.server import serving, tune_interpreter
from mysterium_service.settings import Settings
from mysterium_service.store.database import Database

from .logs import redact
from .problems import Problem

Check = Callable[[Settings], Awaitable[str]]


def enabled(settings: Settings) -> dict[str, tuple[Callable[[Hub], Adapter], Check]]:
    """Each platform's adapter, and its check for `doctor`."""
    platforms: dict[str, tuple[Callable[[Hub], Adapter], Check]] = {}
    if settings.telegram.bot_token:
        from mysterium_adapters.telegram import adapter as telegram

        platforms["Telegram"] = telegram.TelegramAdapter, telegram.check
    if settings.slack.on:
        from mysterium_adapters.slack import adapter as slack

        platforms["Slack"] = slack.SlackAdapter, slack.check
    if settings.web_on or settings.site:
        from mysterium_adapters.web import adapter as web

        platforms["Browser"] = web.WebAdapter, web.check
    if not platforms:
        raise Problem("There is nowhere to play. Set a platform's token, or MYSTERIUM_WEB=1.")
    return platforms


@asynccontextmanager
async def serve(settings: Settings, database: Database, redis_url: str) -> AsyncIterator[list[str]]:
    open_files.raise_limit()
    hub = Hub(settings, database, redis_url, time)
    try:
        async with serving(hub, [make(hub) for make, _ in enabled(settings).values()]) as lines:
            tune_interpreter()
            yield lines
    except SetupError as error:
        raise Problem(redact(str(error), settings.secrets)) from None
