"""Turns Slack's requests into commands. Each is journalled before it is acknowledged."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from slack_sdk.web.async_slack_response import AsyncSlackResponse

from mysterium_service.chat import buttons, parser
from mysterium_service.chat.catalog import ENGLISH, Voice, language_for
from mysterium_service.chat.commands import Command, Verb
from mysterium_service.chat.reading import event as event_words
from mysterium_service.chat.text import plain
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.people.person import Sender

from ..gateway import TRANSIENT, Incoming, in_reply
from ..hub import Hub
from . import addresses, forms, home, markup, series_form, typed
from .account import SlackAccount
from .addresses import DIRECT, HOME, ReplyTo
from .advice import Typist
from .api import Json, call, call_by_form
from .errors import FAILURES
from .forms import Origin
from .markup import Markup
from .organising import Organiser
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
        text = body.get("text", "")
        command = parser.parse(await self._readable(text)) or Command(Verb.HELLO)
        origin = Origin(body["channel_id"], _title(body.get("channel_name")), body["response_url"])
        in_channel, named = not addresses.is_direct(origin.channel), typed.mentioned(text)
        if in_channel and command == Command(Verb.EVENT):
            return await self._offer_form(body, await self._organiser(origin))
        if in_channel and len(named) == 1 and event_words.split(command)[0] == "handover":
            try:
                command = await (await self._organiser(origin)).hand_over(*named)
            except forms.FieldError as error:
                return Markup({}, ENGLISH).message(plain(error.words))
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
        action = body["actions"][0]
        kind = action["action_id"].partition("-")[0]
        if action["action_id"] == home.NEW_GAME:
            await self._open(body, forms.new_game(await self._voice()))
        elif action["action_id"] == series_form.ONE_OFF:
            await self._show_event_form(body["view"])
        elif kind in (markup.TAP, markup.PRIVATE):
            await self._press(body, in_private=kind == markup.PRIVATE)
        if action.get("block_id") == markup.QUESTION:
            await self.account.dismiss(body["response_url"])

    async def submission(self, body: Json) -> Json | None:
        view = body["view"]
        if view["callback_id"] == forms.NEW_GAME:
            await self._typed(view["id"], forms.new_games_origin(body), Command(Verb.NEW))
            return None
        if await self.account.gateway.knows(view["id"]):  # A retry would stumble over its result.
            return None
        organiser = await self._organiser(Origin.of(view), fresh=False)
        try:
            commands = await organiser.read(view)
        except forms.FieldError as error:
            return {"response_action": "errors", "errors": error.errors}
        await self._typed(view["id"], organiser.origin, *commands)
        return None

    async def home(self) -> None:
        try:
            await self.account.show_home(self.user, (await self._voice()).language)
        except (*FAILURES, *TRANSIENT, TimeoutError) as error:
            log.warning("cannot show a Home tab: %r", error)

    async def _press(self, body: Json, in_private: bool) -> None:
        action, container = body["actions"][0], body["container"]
        command = buttons.decode(action.get("value", "")) or Command(Verb.UNKNOWN)
        address, title, reply_to = self.user, "", HOME
        if channel := container.get("channel_id"):
            ts = container["message_ts"]
            reply_to = str(ReplyTo(body["response_url"], channel, ts))
            if not (in_private or addresses.is_direct(channel)):
                address, title = channel, _title(body.get("channel", {}).get("name"))
                if action["block_id"].startswith(markup.IN_THREAD):
                    thread = container.get("thread_ts") or body.get("message", {}).get("thread_ts")
                    address = f"{channel}/{thread or ts}"
        incoming = await self._incoming(body["trigger_id"], address, title, command)
        await self.account.gateway.take(replace(incoming, tapped=True, reply_to=reply_to))

    async def _offer_form(self, body: Json, organiser: Organiser) -> Json | None:
        form, say = organiser.form(), organiser.say
        if form and await self._open(body, form):
            return None
        why_not = say("slack-no-form" if form else "refused-event-open")
        return Markup({}, say.language).message(why_not)

    async def _show_event_form(self, view: Json) -> None:
        """In the place of the series' form."""
        form = (await self._organiser(Origin.of(view))).event_form()
        await self._show(lambda: self.account.client.views_update(view_id=view["id"], view=form))

    async def _organiser(self, origin: Origin, fresh: bool = True) -> Organiser:
        profile = await self._profile(fresh)
        return await Organiser.at(self.account, origin, profile, self.hub.clock())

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

    async def _typed(self, key: str, origin: Origin, command: Command, *more: Command) -> None:
        address = self.user if addresses.is_direct(origin.channel) else origin.channel
        incoming = await self._incoming(key, address, origin.title, command)
        if url := origin.response_url:
            incoming = replace(incoming, reply_to=str(ReplyTo(url)))
            typist = Typist(url, _voice(incoming.sender).language, command.verb)
            self.account.advice.leave(self.account.name, origin.channel, typist)
        await self.account.gateway.take(incoming)
        for number, each in enumerate(more, 2):
            await self.account.gateway.take(replace(incoming, key=f"{key}/{number}", command=each))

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

    async def _profile(self, fresh: bool = True) -> Profile:
        profiles = self.account.directory.profiles
        earlier = None if fresh else profiles.known(self.user)
        if profile := earlier or await profiles.get(self.user):
            return profile
        known = await self.account.gateway.person(self.user)
        name = known.name if known else self.username or self.user
        return Profile(Sender(self.user, name, locale=known.locale if known else None))

    async def _voice(self) -> Voice:
        return _voice((await self._profile()).sender)

    async def _open(self, body: Json, form: Json) -> bool:
        """A trigger lasts three seconds, so this cannot go by way of a worker."""
        client = self.account.client
        return await self._show(lambda: client.views_open(trigger_id=body["trigger_id"], view=form))

    async def _show(self, request: Callable[[], Awaitable[AsyncSlackResponse]]) -> bool:
        if not self.account.pacing.has_room(MODALS):
            return False
        try:
            async with asyncio.timeout(_MODAL_PATIENCE):
                await call(request())
        except (*FAILURES, TimeoutError) as error:
            log.warning("cannot open a form: %r", error)
            return str(error) == "exchanged_trigger_id"  # A retry: it is open already.
        return True


def _voice(sender: Sender) -> Voice:
    return Voice(language_for(sender.locale), builtin_deck())


def _title(channel_name: str | None) -> str:
    return f"#{channel_name}" if channel_name and channel_name not in _NAMELESS else ""
