"""Slack's ids as the strings that the service stores.

A place's address is a channel's id, "CHANNEL/TS" for a thread, or a user's id for a private chat.
"""

from typing import NamedTuple, Self

NEW_THREAD = "+"
HOME = "home"  # the `reply_to` of a tap on the Home tab
DIRECT = "direct"  # and of a direct message, which has no response URL


def account(team: str) -> str:
    return f"slack:{team}"


def split(address: str) -> tuple[str, str]:
    """The channel, and the thread if there is one."""
    channel, _, thread = address.partition("/")
    return channel, thread


def is_direct(channel: str) -> bool:
    return channel.startswith("D")


class Ref(NamedTuple):
    """A posted message. An edit needs a direct message's own id, and must name the file again."""

    channel: str
    ts: str
    file: str = ""

    @classmethod
    def read(cls, stored: str) -> Self:
        return cls(*stored.split("/"))

    def __str__(self) -> str:
        return "/".join(self)


class ReplyTo(NamedTuple):
    """A response URL, and the message that was tapped, if any."""

    url: str
    channel: str = ""
    ts: str = ""

    @classmethod
    def read(cls, stored: str) -> Self:
        return cls(*stored.split(" "))

    def __str__(self) -> str:
        return " ".join(self)
