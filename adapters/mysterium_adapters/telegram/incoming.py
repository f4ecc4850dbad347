"""Turns Telegram's updates into commands and news."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from aiogram import Bot
from aiogram.types import CallbackQuery, Chat, ChatMemberUpdated, Message, Update, User
from cachetools import TTLCache

from mysterium_service.chat import buttons
from mysterium_service.chat.commands import Command, Verb
from mysterium_service.people.person import Sender

from ..gateway import TRANSIENT, Gateway, Incoming, in_reply
from ..hub import Hub
from . import addresses, mini_app, topics
from .addresses import ACCOUNT
from .errors import FAILURES
from .topics import topic_of
from .typed import Reader, button_data
from .versions import Versions

log = logging.getLogger(__name__)

KINDS = ["message", "edited_message", "callback_query", "my_chat_member"]
_OUTSIDE = ("left", "kicked")


class Receiver:
    def __init__(self, hub: Hub, bot: Bot, username: str) -> None:
        self._hub, self._bot = hub, bot
        self._gateway, self._site = Gateway(hub, ACCOUNT), mini_app.site_of(hub.settings)
        self._reader, self._versions = Reader(bot.id, username), Versions(self._gateway, bot.id)
        self._admins: TTLCache[tuple[int, int], bool] = TTLCache(10_000, 30)

    async def receive(self, raw: Mapping[str, Any]) -> None:
        """Raises only if the update should come again; one that is nonsense must block no other."""
        try:
            update = Update.model_validate(raw)
            key = f"{self._bot.id}/{update.update_id}"
            if update.message:
                await self._message(key, update.message)
            elif update.edited_message:
                await self._typed(update.edited_message, edited=True)
            elif update.callback_query:
                await self._tap(key, update.callback_query)
            elif update.my_chat_member:
                await self._membership(key, update.my_chat_member)
        except TRANSIENT:
            raise
        except Exception as error:
            log.error("an update was left out: %s", type(error).__name__)

    async def _message(self, key: str, message: Message) -> None:
        chat = message.chat
        if message.migrate_to_chat_id or message.migrate_from_chat_id:
            old, new = (
                message.migrate_from_chat_id or chat.id,
                message.migrate_to_chat_id or chat.id,
            )
            await self._gateway.moved(str(old), str(new), repost=True)
        elif message.left_chat_member:
            await self._gateway.left(str(message.left_chat_member.id), str(chat.id), key)
        elif message.forum_topic_edited and topic_of(message):
            allowed = self._hub.settings.allowed
            if not allowed or str(chat.id) in allowed:
                await self._gateway.renamed(topics.address(message), await self._title(message))
        else:
            await self._typed(message, edited=False)

    async def _typed(self, message: Message, edited: bool) -> None:
        chat, user, command = message.chat, message.from_user, self._reader.command(message)
        if user is None or command is None:
            return
        if (key := await self._versions.key(message, command, edited)) is None:
            return
        incoming = replace(
            await self._from(key, user, message, command),
            reply_to=str(message.message_id),
            overheard=chat.type != "private",
            first_sent=message.date.timestamp() if edited else None,
        )
        if panel := self._reader.panel_under(message):
            incoming = in_reply(incoming, button_data(panel), panel.date.timestamp())
        if message.sender_chat and command.verb is not Verb.LINE:
            await self._gateway.refuse(incoming, "anonymous", as_button=True)
        elif not (user.is_bot or message.sender_chat):
            await self._take(incoming, chat, user)
        self._versions.taken(message, command)

    async def _tap(self, key: str, tap: CallbackQuery) -> None:
        if tap.message is None:
            return
        command = buttons.decode(tap.data or "") or Command(Verb.UNKNOWN)
        chat, user = tap.message.chat, tap.from_user
        if isinstance(tap.message, Message):
            incoming = await self._from(key, user, tap.message, command)
        else:
            incoming = _incoming(key, user, chat, None, command)
        await self._take(replace(incoming, tapped=True, reply_to=f"tap:{tap.id}"), chat, user)

    async def _from(self, key: str, user: User, message: Message, command: Command) -> Incoming:
        incoming = _incoming(key, user, message.chat, topic_of(message), command)
        if topic_of(message) and not incoming.private:
            return replace(incoming, title=await self._title(message))
        return incoming

    async def _title(self, message: Message) -> str:
        return topics.title(message, await self._gateway.title_of(topics.address(message)))

    async def _take(self, incoming: Incoming, chat: Chat, user: User) -> None:
        is_admin = partial(self._is_admin, chat.id, user.id)
        await self._gateway.take(replace(incoming, site=self._site), is_admin)

    async def _is_admin(self, chat: int, user: int) -> bool:
        """Remembered a while, since every other update waits for this answer."""
        if (admin := self._admins.get((chat, user))) is None:
            admin = False
            with suppress(*FAILURES):
                member = await self._bot.get_chat_member(chat, user, request_timeout=2)
                admin = member.status in ("creator", "administrator")
            self._admins[chat, user] = admin
        return admin

    async def _membership(self, key: str, change: ChatMemberUpdated) -> None:
        inside = change.new_chat_member.status not in _OUTSIDE
        if change.chat.type == "private":
            await self._gateway.reachable(str(change.chat.id), inside)
        elif inside and change.old_chat_member.status in _OUTSIDE and change.chat.type != "channel":
            greeting = _incoming(key, change.from_user, change.chat, None, Command(Verb.HELLO))
            await self._take(replace(greeting, overheard=True), change.chat, change.from_user)


def _incoming(key: str, user: User, chat: Chat, topic: int | None, command: Command) -> Incoming:
    private = chat.type == "private"
    sender = Sender(str(user.id), user.first_name, user.username, user.language_code, None, private)
    address = addresses.address(chat.id, None if private else topic)
    return Incoming(key, sender, address, private, command, chat.title or "")
