"""Links from a private message to its table."""

import time
from collections.abc import Iterator
from contextlib import suppress

from cachetools import LRUCache
from slack_sdk.web.async_client import AsyncWebClient
from yarl import URL

from ..adapter import Letter
from . import addresses
from .addresses import NEW_THREAD, Ref
from .api import call
from .errors import FAILURES

_PATIENCE = 30  # seconds for a thread to open, after which its players are briefed without a link
_LOOK = 0.25


class Links:
    def __init__(self, client: AsyncWebClient) -> None:
        self._client = client
        self._awaited = LRUCache[str, float](1000)  # until when, by the address of a thread to be

    def wait_for(self, letter: Letter) -> float:
        """When to ask again, if it leads to a thread that is about to open. Else 0."""
        if not (letter.thread and addresses.split(letter.thread)[1].startswith(NEW_THREAD)):
            return 0
        now = time.monotonic()
        return _LOOK if now < self._awaited.setdefault(letter.thread, now + _PATIENCE) else 0

    def give_up_on(self, address: str) -> None:
        """It takes no posts, so nothing is to wait for it."""
        self._awaited[address] = 0

    async def to_table(self, letter: Letter) -> str | None:
        channel, thread = addresses.split(letter.thread or "")
        for ref in _landmarks(letter):
            with suppress(*FAILURES):
                asking = self._client.chat_getPermalink(channel=ref.channel, message_ts=ref.ts)
                link = URL((await call(asking))["permalink"])
                # Else a first message that has no replies yet would open the channel.
                return str(link.update_query(thread_ts=thread, cid=channel) if thread else link)
        return None


def _landmarks(letter: Letter) -> Iterator[Ref]:
    """The table's newest panel, and the top of its thread."""
    if letter.table:
        yield Ref.read(letter.table[1])
    channel, thread = addresses.split(letter.thread or "")
    if thread and not thread.startswith(NEW_THREAD):
        yield Ref(channel, thread)
