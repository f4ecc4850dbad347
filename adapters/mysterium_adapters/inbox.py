"""Where every platform hands in commands, past the guards."""

import logging
import time
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace

from cachetools import TTLCache
from sqlalchemy import Connection

from mysterium_service import limits
from mysterium_service.chat import buttons
from mysterium_service.chat.catalog import Voice, language_for
from mysterium_service.chat.commands import FOR_ADMINS, Verb
from mysterium_service.chat.panel import REPLY, Button, Reply
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.pipeline import submit
from mysterium_service.pipeline.protocol import WAKE, WAKE_CHANNEL, Wake
from mysterium_service.pipeline.submit import Incoming
from mysterium_service.store import people, replies

from . import metrics
from .hub import Hub

log = logging.getLogger(__name__)

_REFUSE_EVERY = 5  # seconds, so that a flood earns few answers
_REMEMBERED = 50_000  # people


def in_reply(incoming: Incoming, button_data: Iterable[str], posted_at: float) -> Incoming:
    """A bare number answers the panel that it replies to, and never a later question."""
    typed = incoming.command
    if typed.verb is not Verb.NUMBER:
        return incoming
    known = [command for command in map(buttons.decode, button_data) if command]
    if known and known[0].verb is Verb.PRACTICE:  # Its last word is the move.
        command = replace(known[0], words=(*known[0].words[:-1], *typed.words))
        return replace(incoming, command=command)
    offered = [command for command in known if command.game]
    guesses = [command for command in offered if command.verb is Verb.GUESS]
    votes = [command for command in offered if command.verb is Verb.VOTE]
    if guesses:  # Also for a number with no button, so that the refusal is about this seat.
        command = replace(guesses[0], words=(*typed.words, *guesses[0].words[1:]))
    elif votes:
        numbered = {str(number): vote for number, vote in enumerate(votes, 1)}
        command = numbered.get(" ".join(typed.words), replace(votes[0], words=typed.words))
    elif asking := next((command for command in offered if command.prompt), None):
        command = replace(typed, game=asking.game, prompt=asking.prompt)
    else:  # Nothing names its question, so it counts like an edit of something sent back then.
        command = replace(typed, game=offered[0].game if offered else None)
        return replace(incoming, command=command, first_sent=posted_at)
    return replace(incoming, command=command)


class Inbox:
    def __init__(self, hub: Hub, account: str, guarded: bool = True) -> None:
        """An account that is not `guarded` ignores the list of allowed chats."""
        self._hub, self._account = hub, account
        self._allowed = hub.settings.allowed if guarded else frozenset()
        self._gap = 1 / limits.COMMANDS_A_SECOND / hub.settings.rate_factor
        self._burst = self._gap * limits.COMMANDS_AT_ONCE
        self._busy_until: TTLCache[str, float] = TTLCache(_REMEMBERED, self._burst + 1)
        self._refused: TTLCache[str, bool] = TTLCache(_REMEMBERED, _REFUSE_EVERY)

    async def take(
        self, incoming: Incoming, is_admin: Callable[[], Awaitable[bool]] | None = None
    ) -> None:
        """Returns once the command is safe in the journal, or has been refused.

        `is_admin` is asked only past the guards, and only if the answer matters.
        """
        if self._floods(incoming.sender.handle):
            await self.refuse(incoming, "too-fast")
        elif self._allowed and not await self._hub.read(self._allows, incoming):
            if not incoming.private:  # So that the host can find its id.
                log.info(
                    "chat %s is not allowed", incoming.address, extra={"account": self._account}
                )
            await self.refuse(incoming, "not-allowed")
        else:
            if is_admin and incoming.command.verb in FOR_ADMINS and not incoming.private:
                incoming = replace(incoming, admin=await is_admin())
            await self._hub.submit(submit.request, self._account, incoming, self._hub.clock())
            metrics.COMMANDS.labels(metrics.platform(self._account)).inc()

    async def refuse(self, incoming: Incoming, message: str, as_button: bool = False) -> None:
        """`as_button` offers the same command to tap."""
        sender = incoming.sender
        metrics.REFUSED.labels(message).inc()
        if (key := f"{incoming.address} {sender.handle} {message}") in self._refused:
            return
        self._refused[key] = True
        say = Voice(language_for(sender.locale), builtin_deck())
        button = None
        if as_button and buttons.fits(incoming.command):
            button = Button(say.words("button-as-myself"), buttons.encode(incoming.command))
        to = (incoming.address, sender.handle, incoming.reply_to)
        person = incoming.known.person if incoming.known else None
        reply = Reply(say(message), *to, say.language, button, refused=True, person=person)
        body = REPLY.dump_json(reply).decode()
        await self._hub.write(replies.add, self._account, body, self._hub.clock() + 60)
        await self._hub.pubsub.publish(
            WAKE_CHANNEL, WAKE.dump_json(Wake(self._account, replies=True))
        )

    def _floods(self, handle: str) -> bool:
        now = time.monotonic()  # A clock set back would look like a flood.
        until = max(self._busy_until.get(handle, 0), now) + self._gap
        if until - now > self._burst:
            return True
        self._busy_until[handle] = until
        return False

    def _allows(self, db: Connection, incoming: Incoming) -> bool:
        """A listed chat or workspace; in private, also anyone who has played in one."""
        if self._hub.settings.allows(self._account, incoming.address):
            return True
        return incoming.private and bool(people.find(db, self._account, incoming.sender.handle))
