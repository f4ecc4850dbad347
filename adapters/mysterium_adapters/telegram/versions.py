"""Tells a message's edits from its echoes: Telegram reports a reaction or a preview as an edit."""

from hashlib import blake2b

from aiogram.types import Message
from cachetools import LRUCache

from mysterium_service.chat.commands import Command

from ..gateway import Gateway

_EDITABLE = 48 * 3600  # seconds. The journal keeps its keys for longer.


class Versions:
    """A message's key names what it asks, so even after a restart the journal knows an echo."""

    def __init__(self, gateway: Gateway, bot: int) -> None:
        self._gateway, self._bot = gateway, bot
        self._latest = LRUCache[str, str](20_000)  # each message's last digest

    async def key(self, message: Message, command: Command, edited: bool) -> str | None:
        """For the journal. None if an edit has changed nothing."""
        name, digest = self._name(message), _digest(command)
        key, latest = f"{name}/{digest}", self._latest.get(name)
        if not edited:
            return key
        age = (message.edit_date or 0) - message.date.timestamp()
        if latest == digest or not (message.text and 0 <= age <= _EDITABLE):
            return None
        changed_back = latest is not None and await self._gateway.knows(key)
        return f"{key}/{message.edit_date}" if changed_back else key

    def taken(self, message: Message, command: Command) -> None:
        self._latest[self._name(message)] = _digest(command)

    def _name(self, message: Message) -> str:
        """An album arrives as a message for each photo, and is answered once."""
        return f"{self._bot}/{message.chat.id}/{message.media_group_id or message.message_id}"


def _digest(command: Command) -> str:
    said = ascii((command.verb.value, command.words, command.game))
    return blake2b(said.encode(), digest_size=6).hexdigest()
