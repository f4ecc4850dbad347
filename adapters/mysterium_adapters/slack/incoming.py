"""Turns Slack's requests into commands. Each is journalled before it is acknowledged."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from mysterium_service.chat import buttons, parser
from mysterium_service.chat.catalog import Voice, language_for
from mysterium_service.chat.commands import Command, Verb
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.people.person import Sender

from ..gateway import TRANSIENT, Incoming, in_reply
from ..hub import Hub
from . import addresses, forms, home, markup, typed
from .account import SlackAccount
from .addresses import DIRECT, HOME, ReplyTo
from .advice import Typist
from .api import Json, call, call_by_form
from .errors import FAILURES
from .forms import Origin
from .markup import Markup
from .pacing import MODALS, PARENTS
from .profiles import Profile

log = logging.getLogger(__name__)

_TAKE_A_SEAT = (Verb.NEW, Verb.JOIN, Verb.GHOST, Verb.AGAIN, Verb.EVENT)
_MODAL_PATIENCE = 1.3  # seconds; with a look-up before it, still within Slack's three
_PARENT_PATIENCE = 1
_NAMELESS = ("directmessage", "privategroup")  # what Slack calls a channel that it will not name


@dataclass(frozen=True)
class Receiver:
    """Handles one person's request. What a method returns is the acknowledgement's body."""

    hub: Hub
    account: SlackAccount
    user: str
    username: str

    async def command(self, body: Json) -> Json | None:
        command = parser.parse(await self._readable(body.get("text", ""))) or Command(Verb.HELLO)
        origin = Origin(body["channel_id"], _title(body.get("channel_name")), body["response_url"])
        if command == Command(Verb.EVENT) and not addresses.is_direct(origin.channel):
            say = await self._voice()
            if await self._open(body, forms.event_form(say, origin, self.hub.clock())):
                return None
            return Markup({}, say.language).message(say("slack-no-form"))
        await self._typed(body["trigger_id"], origin, command)
        return None

    async def line(self, key: str, line: typed.Line, ours: Sequence[str]) -> None:
        """`ours` are the app's own ids, by which it may be addressed."""
        text = await self._readable(line.text, ours)
        rest = typed.as_command(text)
        command = parser.parse_line(text) if rest is None else parser.parse(rest)
        incoming = await self._incoming(key, self.user, "", command or Command(Verb.HELLO))
        incoming = replace(incoming, reply_to=DIRECT, first_sent=line.first_sent)
        if line.thread and incoming.command.verb is Verb.NUMBER:
            data = await self._button_data(line.channel, line.thread)
            incoming = in_reply(incoming, data, float(line.thread))
        await self.account.gateway.take(incoming)

    async def tap(self, body: Json) -> None:
        action, container = body["actions"][0], body["container"]
        kind = action["action_id"].partition("-")[0]
        if action["action_id"] == home.NEW_GAME:
            await self._open(body, forms.new_game_form(await self._voice()))
        if kind not in (markup.TAP, markup.PRIVATE):
            return
        command = buttons.decode(action.get("value", "")) or Command(Verb.UNKNOWN)
        address, title, reply_to = self.user, "", HOME
        if channel := container.get("channel_id"):
            ts = container["message_ts"]
            reply_to = str(ReplyTo(body["response_url"], channel, ts))
            if kind == markup.TAP and not addresses.is_direct(channel):
                address, title = channel, _title(body.get("channel", {}).get("name"))
                if action["block_id"].startswith(markup.IN_THREAD):
                    thread = container.get("thread_ts") or body.get("message", {}).get("thread_ts")
                    address = f"{channel}/{thread or ts}"
        incoming = await self._incoming(body["trigger_id"], address, title, command)
        await self.account.gateway.take(replace(incoming, tapped=True, reply_to=reply_to))

    async def submission(self, body: Json) -> Json | None:
        try:
            origin, command = forms.read(await self._voice(wait=False), body, self.hub.clock())
        except forms.FieldError as error:
            return {"response_action": "errors", "errors": error.errors}
        await self._typed(body["view"]["id"], origin, command)
        return None

    async def home(self) -> None:
        try:
            await self.account.show_home(self.user, (await self._voice()).language)
        except (*FAILURES, *TRANSIENT, TimeoutError) as error:
            log.warning("cannot show a Home tab: %r", error)

    async def _readable(self, text: str, ours: Sequence[str] = ()) -> str:
        names = dict.fromkeys(ours, "")
        for user in typed.mentioned(text[: parser.MAX_LENGTH]):
            if person := await self.account.gateway.person(user):
                names[user] = person.username or person.name
        return typed.readable(text, names)

    async def _button_data(self, channel: str, ts: str) -> list[str]:
        """Of the message that a reply is under, which the event only names."""
        if self.account.pacing.has_room(PARENTS):
            with suppress(*FAILURES, TimeoutError):
                async with asyncio.timeout(_PARENT_PATIENCE):
                    where = {"channel": channel, "ts": ts, "limit": "1"}
                    found = await call_by_form(
                        self.account.client, "conversations.replies", **where
                    )
                return typed.button_data(found["messages"][0])
        return []

    async def _typed(self, key: str, origin: Origin, command: Command) -> None:
        address = self.user if addresses.is_direct(origin.channel) else origin.channel
        incoming = await self._incoming(key, address, origin.title, command)
        if url := origin.response_url:
            incoming = replace(incoming, reply_to=str(ReplyTo(url)))
            typist = Typist(url, _voice(incoming.sender).language, command.verb)
            self.account.advice.leave(self.account.name, origin.channel, typist)
        await self.account.gateway.take(incoming)

    async def _incoming(self, key: str, address: str, title: str, command: Command) -> Incoming:
        private = address == self.user
        if command.verb in _TAKE_A_SEAT and not private:
            # Secrets go by direct message, so find out before the cards are dealt.
            reaching = self.account.directory.reaches(self.user)
            profile, can = await asyncio.gather(self._profile(), reaching)
            if can is not None:
                await self.account.gateway.reachable(self.user, can)
                profile = replace(profile, sender=replace(profile.sender, reachable=can))
        else:
            profile = await self._profile()
        title = "" if private else title
        incoming = Incoming(
            key, profile.sender, address, private, command, title, site=self.account.site
        )
        return replace(incoming, admin=profile.admin, threads=not private and "/" not in address)

    async def _profile(self) -> Profile:
        if profile := await self.account.directory.profiles.get(self.user):
            return profile
        known = await self.account.gateway.person(self.user)
        name = known.name if known else self.username or self.user
        return Profile(Sender(self.user, name, locale=known.locale if known else None))

    async def _voice(self, wait: bool = True) -> Voice:
        profiles = self.account.directory.profiles
        profile = await self._profile() if wait else profiles.known(self.user)
        return _voice(profile.sender if profile else None)

    async def _open(self, body: Json, form: Json) -> bool:
        """A trigger lasts three seconds, so this cannot go by way of a worker."""
        if not self.account.pacing.has_room(MODALS):
            return False
        try:
            async with asyncio.timeout(_MODAL_PATIENCE):
                await call(self.account.client.views_open(trigger_id=body["trigger_id"], view=form))
        except (*FAILURES, TimeoutError) as error:
            log.warning("cannot open a form: %r", error)
            return str(error) == "exchanged_trigger_id"  # A retry: it is open already.
        return True


def _voice(sender: Sender | None) -> Voice:
    return Voice(language_for(sender.locale if sender else None), builtin_deck())


def _title(channel_name: str | None) -> str:
    return f"#{channel_name}" if channel_name and channel_name not in _NAMELESS else ""
