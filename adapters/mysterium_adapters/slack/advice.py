"""What to tell whoever typed a command, if their channel turns out to take no posts."""

import json

from cachetools import TTLCache

from ..bells import Bells
from .api import Json

_CHANNEL = "mysterium.slack.advice"


class Advice:
    """Every process hears it, since the one that takes a command may not be the one that posts."""

    def __init__(self, bells: Bells) -> None:
        self._bells = bells
        self._kept: TTLCache[tuple[str, str], tuple[str, Json]] = TTLCache(2000, 600)
        bells.on(_CHANNEL, self._keep)

    def leave(self, account: str, channel: str, url: str, message: Json) -> None:
        note = json.dumps([account, channel, url, message]).encode()
        self._keep(note)
        self._bells.ring_soon(_CHANNEL, note)

    def take(self, account: str, channel: str) -> tuple[str, Json] | None:
        """A response URL, and the message for it."""
        return self._kept.pop((account, channel), None)

    def _keep(self, note: bytes) -> None:
        account, channel, url, message = json.loads(note)
        self._kept[account, channel] = url, message
