"""What someone typed, out of Slack's events and its markup."""

import re
from collections.abc import Mapping
from html import unescape
from typing import NamedTuple

from .api import Json
from .manifest import COMMAND

_MENTION = re.compile(r"<@([UW]\w+)(?:\|([^<>]*))?>")
_CHANNEL = re.compile(r"<#(\w+)(?:\|([^<>]*))?>")
_LINK = re.compile(r"<((?:!|[a-z]+:)[^<>|]*)(?:\|([^<>]*))?>")
_OUR_COMMAND = re.compile(rf"\A[\s`]*/?{COMMAND[1:]}\b", re.IGNORECASE)
_BY_A_PERSON = (None, "file_share", "me_message", "thread_broadcast")


class Line(NamedTuple):
    """A direct message to the app."""

    user: str
    channel: str
    text: str  # none for a file, whose comment is no command
    thread: str | None  # the message that it replies to
    first_sent: float | None  # if it has been edited


def line_in(event: Json) -> Line | None:
    """None for a bot's message, a notice, and a change that leaves the text as it was."""
    edited = event.get("subtype") == "message_changed"
    message = event["message"] if edited else event
    if event.get("channel_type") != "im" or message.get("subtype") not in _BY_A_PERSON:
        return None
    if message.get("bot_id") or "user" not in message:
        return None
    text, ts = "" if message.get("files") else message.get("text", ""), message["ts"]
    before = event.get("previous_message", {}).get("text")
    if edited and not (text and "edited" in message and text != before):
        return None
    thread = message["thread_ts"] if message.get("thread_ts", ts) != ts else None
    return Line(message["user"], event["channel"], text, thread, float(ts) if edited else None)


def mentioned(text: str) -> set[str]:
    return {mention[1] for mention in _MENTION.finditer(text)}


def readable(text: str, names: Mapping[str, str]) -> str:
    """As its writer saw it. `names` are by id, and one that is empty is left out."""

    def mention(found: re.Match[str]) -> str:
        name = names.get(found[1], found[2] or found[1])
        return name and f"@{name}"

    text = _MENTION.sub(mention, text)
    text = _CHANNEL.sub(lambda found: f"#{found[2] or found[1]}", text)
    text = _LINK.sub(lambda found: found[2] or re.sub("^!", "@", found[1]), text)
    return unescape(text).strip()


def as_command(text: str) -> str | None:
    """The rest of a message that begins with our command, as one copied from the help does."""
    rest, found = _OUR_COMMAND.subn("", text)
    return rest if found else None


def button_data(message: Json) -> list[str]:
    rows = (block for block in message.get("blocks", ()) if block["type"] == "actions")
    return [each["value"] for row in rows for each in row["elements"] if "value" in each]
