"""Connects a bot: checks its token, sets its menu, and chooses polling or webhook."""

import asyncio
import logging
import re
from collections.abc import Sequence

from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.exceptions import TelegramNotFound, TelegramUnauthorizedError
from aiogram.types import (
    BotCommand,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    User,
)
from aiogram.utils.token import TokenValidationError
from aiohttp import web

from mysterium_service.chat.catalog import Voice, languages
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.settings import Settings

from ..adapter import Account, Adapter, SetupError
from ..hub import Hub
from ..proxy import proxy_for, through
from .account import TelegramAccount
from .errors import FAILURES, brief
from .incoming import Receiver
from .listening import WEBHOOK_PATH, Listener
from .mini_app import LAUNCH_PATH, Launches, site_of
from .session import Session

log = logging.getLogger(__name__)

_MENUS = (
    (
        BotCommandScopeAllGroupChats(),
        "new next status hand board invite recap pause resume away settings end rules help",
    ),
    (
        BotCommandScopeAllPrivateChats(),
        "solo hand board status recap games away stats settings rules help",
    ),
)
_NEED_A_SITE = ("board", "invite")


class TelegramAdapter(Adapter):
    def __init__(self, hub: Hub) -> None:
        self._hub, self._bot = hub, connect(hub.settings)
        self._accounts: list[Account] = []
        self._menu: asyncio.Task[None] | None = None

    async def start(self, app: web.Application) -> str:
        hub, bot = self._hub, self._bot
        username = (await _who(bot, hub.settings)).username or ""
        listener = Listener(bot, Receiver(hub, bot, username), _webhook(hub.settings))
        app.router.add_post(WEBHOOK_PATH, listener.handle)
        if site := site_of(hub.settings):
            app.router.add_post(LAUNCH_PATH, Launches(hub, bot.token).handle)
        self._accounts = [TelegramAccount(hub, bot, username, listener)]
        self._menu = asyncio.create_task(_set_menus(bot, site))
        return (
            f"Telegram: add @{username} to a group and send /new, or open https://t.me/{username}"
        )

    async def accounts(self) -> Sequence[Account]:
        return self._accounts

    async def close(self) -> None:
        if self._menu:
            self._menu.cancel()
        await self._bot.session.close()


def connect(settings: Settings) -> Bot:
    token = settings.telegram.bot_token
    session = Session(settings.telegram.api_url, _proxy(settings))
    try:
        return Bot(
            token.get_secret_value() if token else "",
            session,
            DefaultBotProperties(parse_mode="HTML"),
        )
    except TokenValidationError:
        raise SetupError(
            "TELEGRAM_BOT_TOKEN is not a bot token. @BotFather gives one like 123456:ABC-DEF."
        ) from None


def _proxy(settings: Settings) -> str | None:
    return proxy_for(settings, settings.telegram.api_url)


async def _who(bot: Bot, settings: Settings) -> User:
    try:
        return await bot.get_me(request_timeout=10)
    except (TelegramUnauthorizedError, TelegramNotFound):
        raise SetupError(
            "Telegram does not accept TELEGRAM_BOT_TOKEN. Ask @BotFather for the current one."
        ) from None
    except FAILURES as error:
        way = through(_proxy(settings))
        raise SetupError(f"Cannot reach Telegram{way}: {brief(error)}") from None


async def check(settings: Settings) -> str:
    """For `doctor`: proves the settings, and changes nothing."""
    way = "webhook" if _webhook(settings) else "long polling"
    async with connect(settings).context() as bot:
        me = await _who(bot, settings)
    if me.can_join_groups is False:
        raise SetupError(f"@{me.username} may not join groups. Send /setjoingroups to @BotFather.")
    return f"@{me.username}, by {way}{through(_proxy(settings))}"


def _webhook(settings: Settings) -> tuple[str, str] | None:
    if settings.telegram.webhook_secret is None:
        return None
    secret = settings.telegram.webhook_secret.get_secret_value()
    if not settings.public_url:
        raise SetupError("TELEGRAM_WEBHOOK_SECRET needs MYSTERIUM_PUBLIC_URL as well.")
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret):
        raise SetupError("TELEGRAM_WEBHOOK_SECRET may hold only letters, digits, _ and -.")
    return settings.base_url + WEBHOOK_PATH, secret


async def _set_menus(bot: Bot, site: str | None) -> None:
    try:
        for language in languages():
            say, code = Voice(language, builtin_deck()), None if language == "en" else language
            for scope, verbs in _MENUS:
                offered = (verb for verb in verbs.split() if site or verb not in _NEED_A_SITE)
                menu = [BotCommand(command=v, description=say.words(f"menu-{v}")) for v in offered]
                await bot.set_my_commands(menu, scope, code)
            await bot.set_my_description(say.words("menu-about"), code)
    except FAILURES as error:
        log.warning("cannot set the command menu: %s", brief(error))
