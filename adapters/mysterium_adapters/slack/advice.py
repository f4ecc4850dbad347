"""What to tell whoever typed a command, if their channel turns out to take no posts."""

import json
from typing import NamedTuple

from cachetools import TTLCache

from mysterium_service.chat import text
from mysterium_service.chat.catalog import Voice
from mysterium_service.chat.commands import Verb
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.tables.signals import Cause

from ..adapter import CutOffError
from ..pubsub import PubSub
from .api import Json
from .markup import Markup

_CHANNEL = "mysterium.slack.advice"


class Typist(NamedTuple):
    response_url: str
    language: str
    verb: str

    def advice(self, error: CutOffError) -> Json:
        say = Voice(self.language, builtin_deck())
        words = say("slack-invite-me", verb=Verb(self.verb))
        if error.cause is not Cause.REMOVED:
            why = say(f"cause-{error.cause}", said=error)
            words = text.join(" ", (say("slack-cannot-post"), why))
        return Markup({}, self.language).message(words)


class Advice:
    """Every process hears it, since the one that takes a command may not be the one that posts."""

    def __init__(self, pubsub: PubSub) -> None:
        self._pubsub = pubsub
        self._kept: TTLCache[tuple[str, str], Typist] = TTLCache(2000, 600)
        pubsub.subscribe(_CHANNEL, self._keep)

    def leave(self, account: str, channel: str, typist: Typist) -> None:
        """Note who last typed in a channel."""
        note = json.dumps([account, channel, *typist]).encode()
        self._keep(note)
        self._pubsub.publish_soon(_CHANNEL, note)

    def take(self, account: str, channel: str) -> Typist | None:
        return self._kept.pop((account, channel), None)

    def _keep(self, note: bytes) -> None:
        account, channel, *typist = json.loads(note)
        self._kept[account, channel] = Typist(*typist)
