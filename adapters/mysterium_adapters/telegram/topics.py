"""A forum's topics, and their names, which Telegram tells only in passing."""

from aiogram.types import Message

from mysterium_service.words import TOPIC_MARK

from . import addresses


def topic_of(message: Message) -> int | None:
    return message.message_thread_id if message.is_topic_message else None


def title(message: Message, so_far: str) -> str:
    """Of the group and the topic that a message is in."""
    _, mark, known = so_far.rpartition(TOPIC_MARK)
    number = f"#{topic_of(message)}"
    if renamed := message.forum_topic_edited and message.forum_topic_edited.name:
        name = renamed
    elif mark and known != number:
        name = known  # The first message keeps the name that the topic was made with.
    else:  # A message that replies to no other replies to that one.
        made = message.reply_to_message and message.reply_to_message.forum_topic_created
        name = made.name if made else number
    return f"{message.chat.title}{TOPIC_MARK}{name.replace(TOPIC_MARK, ' ')}"


def address(message: Message) -> str:
    return addresses.address(message.chat.id, topic_of(message))
