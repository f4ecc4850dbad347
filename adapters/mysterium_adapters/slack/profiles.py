"""Who people are, and whether they take direct messages. No acknowledgement waits long for this."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from cachetools import LRUCache
from slack_sdk.web.async_client import AsyncWebClient

from mysterium_service.people.person import Sender

from ..adapter import CutOffError
from .api import call_by_form
from .errors import FAILURES
from .pacing import DIRECTS, USERS, Pacing

log = logging.getLogger(__name__)

T = TypeVar("T")

_PATIENCE = 1  # second, of the three that Slack allows
_FRESH = 600  # seconds
_SLACKBOT = "USLACKBOT"  # whom Slack does not call a bot


@dataclass(frozen=True)
class Profile:
    sender: Sender
    admin: bool = False
    bot: bool = False
    deactivated: bool = False


class Lookup(Generic[T]):
    """A cache whose slow answers are not waited for, but still serve the next request."""

    def __init__(self, ask: Callable[[str], Awaitable[T | None]]) -> None:
        self._ask = ask
        self._known = LRUCache[str, tuple[T, float]](5000)
        self._asking: dict[str, asyncio.Task[None]] = {}

    async def get(self, user: str) -> T | None:
        if user not in self._known or self._known[user][1] < time.monotonic():
            if user not in self._asking:
                self._asking[user] = asyncio.create_task(self._learn(user))
            await asyncio.wait([self._asking[user]], timeout=_PATIENCE)
        return self.known(user)

    def known(self, user: str) -> T | None:
        """The last answer, however old, without asking."""
        return self._known[user][0] if user in self._known else None

    def forget(self, user: str) -> None:
        self._known.pop(user, None)

    async def _learn(self, user: str) -> None:
        try:
            if (answer := await self._ask(user)) is not None:
                self._known[user] = answer, time.monotonic() + _FRESH
        except FAILURES as error:
            log.info("cannot look someone up: %r", error)
        finally:
            del self._asking[user]


class Directory:
    def __init__(self, client: AsyncWebClient, pacing: Pacing) -> None:
        self._client, self._pacing = client, pacing
        self.profiles, self._directs = Lookup(self._profile), Lookup(self._open)

    async def reaches(self, user: str) -> bool | None:
        """Opens their direct messages. None if Slack has not said."""
        can = await self._directs.get(user)
        if can is False:
            self._directs.forget(user)
        return can

    def lost(self, user: str) -> None:
        """Their direct messages were refused, so ask again next time."""
        self._directs.forget(user)

    async def _profile(self, user: str) -> Profile | None:
        if not self._pacing.has_room(USERS):
            return None
        found = await call_by_form(self._client, "users.info", user=user, include_locale="true")
        info = found["user"]
        names = info.get("profile", {})
        name = names.get("display_name") or names.get("real_name") or info.get("name") or user
        sender = Sender(user, name, info.get("name"), info.get("locale"), info.get("tz"))
        admin, bot = info.get("is_admin") or info.get("is_owner"), info.get("is_bot")
        return Profile(
            sender, bool(admin), bool(bot) or user == _SLACKBOT, bool(info.get("deleted"))
        )

    async def _open(self, user: str) -> bool | None:
        if not self._pacing.has_room(DIRECTS):
            return None
        try:
            await call_by_form(self._client, "conversations.open", users=user)
        except CutOffError:
            return False
        return True
