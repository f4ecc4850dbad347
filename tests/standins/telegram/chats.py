"""Chats and their messages, as Telegram holds them."""

import itertools
import threading
import time
from dataclasses import dataclass, field

from tests.standins.viewer import Message


@dataclass
class Post:
    """One of the bot's messages."""

    chat: "Chat"
    topic: int | None
    wire: dict
    source: str = ""
    shown: Message | None = None


@dataclass
class Tap:
    user: "User"
    at: float = field(default_factory=time.monotonic)
    answered: threading.Event = field(default_factory=threading.Event)
    text: str | None = None


class Chat:
    def __init__(self, id, kind, **details):
        self.id, self.kind = id, kind
        self.wire = {"id": id, "type": kind, **details}
        self.posts = {}  # the bot's live messages, by number
        self.authors = {}  # who wrote each of the others
        self.statuses = {}
        self.topics = {}  # the first message of each, by its number
        self.closed = set()  # topics
        self.forbidden = set()  # of "photos" and "text messages"
        self.barred = None  # why the bot may not write here
        self.before = self.after = None  # either side of an upgrade
        self.privacy = True
        self._numbers = itertools.count(1)

    def message(self, sender, topic=None, **content):
        wire = {"message_id": next(self._numbers), "date": int(time.time()), "from": sender}
        if topic:
            wire |= {"message_thread_id": topic, "is_topic_message": True}
        if topic in self.topics:  # It replies to the first, unless it replies to another.
            wire["reply_to_message"] = self.topics[topic]
        return wire | {"chat": self.wire} | content

    def shown(self, topic=None):
        earlier = self.before.shown(topic) if self.before else []
        return earlier + [post.shown for post in list(self.posts.values()) if post.topic == topic]

    def has(self, user_id):
        return self.statuses.get(user_id, "left") != "left"


class User:
    def __init__(self, id, name, language):
        self.id, self.name = id, name
        self.wire = {"id": id, "is_bot": False, "first_name": name}
        if language:
            self.wire["language_code"] = language
        self.chat = Chat(id, "private", first_name=name)
        self.chat.barred = "bot can't initiate conversation with a user"
        self.answers = []
        self.last_url = None


def member(user, status):
    extra = {"creator": {"is_anonymous": False}, "kicked": {"until_date": 0}}.get(status, {})
    if status == "administrator":
        rights = (
            *("manage_chat", "delete_messages", "manage_video_chats", "restrict_members"),
            *("promote_members", "change_info", "invite_users", "post_stories", "edit_stories"),
            *("delete_stories", "send_welcome_messages"),
        )
        extra = {"is_anonymous": False, "can_be_edited": False}
        extra |= {f"can_{right}": True for right in rights}
    return {"status": status, "user": user, **extra}
