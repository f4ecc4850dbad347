"""What a message asks of the bot, if it is meant for the bot at all."""

import re

from aiogram.types import Message

from mysterium_service.chat import buttons, parser
from mysterium_service.chat.commands import LINKABLE, Command, Verb

_FOR_ANOTHER_BOT = re.compile(r"/\w*@\w")
_START = re.compile(r"/start(?:\s+(.*))?", re.DOTALL)
# What a person can send besides text. The rest are Telegram's own notices, such as a pin.
_SENT = {
    *("animation", "audio", "contact", "dice", "document", "location", "photo", "poll"),
    *("sticker", "story", "venue", "video", "video_note", "voice"),
}


class Reader:
    def __init__(self, bot: int, username: str) -> None:
        self._bot = bot
        self._our_name = re.compile(rf"@{re.escape(username)}\b", re.IGNORECASE)

    def command(self, message: Message) -> Command | None:
        """None for talk among people, and for another bot's command."""
        private = message.chat.type == "private"
        if message.text is None or message.forward_origin:
            sent = message.text or message.content_type in _SENT
            return Command(Verb.LINE) if private and sent else None
        text, named = self._our_name.subn(" ", message.text)
        text = text.strip()
        if _FOR_ANOTHER_BOT.match(text):
            return Command(Verb.LINE) if private else None
        if start := _START.fullmatch(text):
            linked = buttons.decode(start[1] or "")
            return linked if linked and linked.verb in LINKABLE else Command(Verb.HELLO)
        meant = private or self.panel_under(message) is not None
        if text.startswith("/"):
            return parser.parse(text, for_us=meant or bool(named))
        if not meant:
            return None
        command = parser.parse_line(text)
        # Talk in a group is never stored.
        return Command(Verb.LINE) if command.verb is Verb.LINE and not private else command

    def panel_under(self, message: Message) -> Message | None:
        """The bot's message that this one replies to."""
        earlier = message.reply_to_message
        # In a topic, a message that replies to no other replies to the topic's first.
        if earlier is None or earlier.forum_topic_created:
            return None
        return earlier if earlier.from_user and earlier.from_user.id == self._bot else None


def button_data(panel: Message) -> list[str]:
    rows = panel.reply_markup.inline_keyboard if panel.reply_markup else []
    return [key.callback_data for row in rows for key in row if key.callback_data]
