"""One workspace's way out: posts, edits and answers."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from cachetools import LRUCache

from mysterium_service.chat import text
from mysterium_service.chat.catalog import Voice
from mysterium_service.chat.panel import Reply
from mysterium_service.deck.cards import builtin_deck

from ..adapter import (
    Account,
    CutOffError,
    Letter,
    Limits,
    MovedError,
    People,
    RejectedError,
    SlowDownError,
)
from ..board_links import leads_to_decks
from ..delivery.budget import Limit
from ..delivery.sheets import as_csv
from ..gateway import TRANSIENT, Gateway
from ..hub import Hub
from . import addresses, home, markup
from .addresses import DIRECT, HOME, NEW_THREAD, Ref, ReplyTo
from .advice import Advice
from .api import Api, Json, call
from .errors import FAILURES, MisshapenError, RevokedError, ThreadGoneError
from .links import Links
from .markup import Markup
from .pacing import EPHEMERALS, HOMES, Pacing
from .profiles import Directory
from .responses import ResponseUrls
from .uploads import Uploads

log = logging.getLogger(__name__)

_RECHECK = 10  # seconds between tries of a token that was refused
_REPLY_PATIENCE = 30
_THREAD_PATIENCE = 3
_DISMISS_PATIENCE = 1
_PLAIN: Json = {"parse": "none", "link_names": False}


class SlackAccount(Account):
    limits = Limits(text=markup.POST, button_data=2000, files=True)

    def __init__(
        self, hub: Hub, api: Api, advice: Advice, team: str, token: str, heard: Callable[[], bool]
    ) -> None:
        self.name, self.client = addresses.account(team), api.client(token)
        self._api, self.advice, self._heard = api, advice, heard
        self.gateway, self.pacing = Gateway(hub, self.name), Pacing(hub.settings.rate_factor)
        self.site = hub.settings.site
        self.directory = Directory(self.client, self.pacing)
        self.revoked = False  # for certain: a second call was refused as well
        self._off = asyncio.Event()
        self._uploads = Uploads(api, self.client, self.pacing)
        self._links = Links(self.client)
        self._responses = ResponseUrls(hub.settings.rate_factor)
        self._looks = LRUCache[str, int](5000)  # by ref
        self._untried = LRUCache[str, bool](100)  # threads opened in place of a deleted one

    async def listen(self) -> None:
        """The adapter listens for every workspace, so this only watches the token."""
        while True:
            await self._off.wait()
            try:
                await call(self.client.auth_test())
            except FAILURES as error:
                if isinstance(error, RevokedError) and not self.revoked:
                    log.error("Slack refuses the bot token.", extra={"account": self.name})
                    self.revoked = True
                await asyncio.sleep(max(_RECHECK / self.pacing.factor, 0.5))
            else:
                self.revoked = False
                self._off.clear()

    @property
    def in_touch(self) -> bool:
        return self._heard() and not self._off.is_set()

    def turn_off(self) -> None:
        """Until the token is seen to work."""
        self._off.set()

    def shows(self, letter: Letter, ref: str) -> bool:
        return self._looks.get(ref) == _look(letter)

    def claim(self, letter: Letter, editing: bool) -> float:
        if self._off.is_set():
            return 1
        if not editing:  # A post waits for its turn later, once its picture is uploaded.
            return self._links.wait_for(letter)
        if letter.ref and self._responses.has(Ref.read(letter.ref)):
            return 0
        return self.pacing.claim_edit(letter.place.id, can_wait=letter.tidying)

    async def post(self, letter: Letter) -> str:
        channel, thread = addresses.split(letter.place.address)
        opening = thread.startswith(NEW_THREAD)
        async with self._delivering(letter):
            if shared := await self._share(letter):
                return str(shared)
            letter = replace(letter, panel=letter.panel.without_attachment())
            try:
                ref = await self._post(letter, channel, "" if opening else thread)
            except ThreadGoneError:
                if not thread or opening or letter.place.address in self._untried:
                    raise  # Yet another thread would do no better.
                await self._open_another_thread(letter, channel)
                raise MovedError from None
        self._untried.pop(letter.place.address, None)
        if opening:
            await self._move(letter, f"{channel}/{ref.ts}")
        self._looks[str(ref)] = _look(letter)
        return str(ref)

    async def edit(self, letter: Letter, ref: str) -> None:
        posted = Ref.read(ref)
        url = self._responses.take(posted)
        self._looks.pop(ref, None)  # Unknown, if the answer is lost.
        message = await self._message(letter, posted.file)
        if url:
            try:
                await self._api.respond(url, message | {"replace_original": True})
            except FAILURES:
                self._responses.failed(posted)
                raise SlowDownError(0) from None  # It goes round again, for an ordinary edit.
        else:
            async with self._delivering(letter):
                try:
                    await self._update(posted, message)
                except MisshapenError as error:
                    log.error("Slack refused an edit's blocks, so it is made simpler: %s", error)
                    await self._simplify(letter, posted)
        self._looks[ref] = _look(letter)

    async def reply(self, reply: Reply, people: People) -> None:
        if reply.reply_to == HOME:
            await self.show_home(reply.handle, reply.language, reply, people)
            return
        channel, thread = addresses.split(reply.address)
        words = Markup(people, reply.language, pings=False)
        invite = ((reply.invite,),) if reply.invite else ()
        if reply.reply_to == DIRECT:  # It stays, so it holds a button and no personal link.
            await self._send(channel, "", words.message(reply.text, *markup.actions(invite)), "")
            return
        if reply.invite and (link := await self._link_in(reply)):
            message = words.message(reply.text, *words.way_in(link, leads_to_decks(reply.invite)))
        elif reply.invite and reply.invite.style == "danger":
            message = words.message(reply.text, *words.sure_or_not(reply.invite))
        else:
            message = words.message(reply.text, *markup.actions(invite))
        ephemeral = {"channel": channel, "user": reply.handle, **message}
        if reply.reply_to is None:
            await self._room(EPHEMERALS)
            await call(self.client.chat_postEphemeral(thread_ts=thread or None, **ephemeral))
            return
        asked = ReplyTo.read(reply.reply_to)
        # A thread's first message is read in the channel, and may have no replies to show it among.
        in_thread = thread not in ("", asked.ts)
        if not (in_thread and await self._whisper_in(thread, ephemeral)):
            await self._whisper(asked.url, message)
        if asked.ts:
            self._responses.keep(asked)

    async def dismiss(self, response_url: str) -> None:
        """Take away the ephemeral that was tapped. If it stays, it does no harm."""
        with suppress(*FAILURES, TimeoutError):
            async with asyncio.timeout(_DISMISS_PATIENCE):
                await self._api.respond(response_url, {"delete_original": True})

    async def show_home(
        self, user: str, language: str, reply: Reply | None = None, people: People | None = None
    ) -> None:
        await self._room(HOMES)
        answer = home.Answer(reply, people or {}, await self._link_in(reply)) if reply else None
        view = home.view(await self.gateway.games_of(user), language, answer, bool(self.site))
        await call(self.client.views_publish(user_id=user, view=view))

    async def _link_in(self, reply: Reply) -> str | None:
        """A new personal link, if the reply leads to the board."""
        if reply.invite and reply.invite.opens == "board":
            return await self.gateway.link_for(reply.handle, reply.invite)
        return None

    async def _room(self, limit: Limit) -> None:
        async with asyncio.timeout(_REPLY_PATIENCE):
            await self.pacing.room(limit)

    async def _whisper(self, url: str, message: Json) -> None:
        # Unless told otherwise, Slack would put it in the place of the public message.
        private = {"response_type": "ephemeral", "replace_original": False}
        await self._api.respond(url, message | private)

    async def _whisper_in(self, thread: str, ephemeral: Json) -> bool:
        """A response URL answers only in the channel, which is still better than late or never."""
        if thread.startswith(NEW_THREAD):
            return False
        with suppress(*FAILURES, TimeoutError):
            async with asyncio.timeout(_THREAD_PATIENCE):
                await self.pacing.room(EPHEMERALS)
            await call(self.client.chat_postEphemeral(thread_ts=thread, **ephemeral))
            return True
        return False

    async def _share(self, letter: Letter) -> Ref | None:
        """None unless it has an attachment, and Slack has taken that."""
        panel = letter.panel
        if (sheet := panel.attachment) is None:
            return None
        data, words = as_csv(sheet, letter.people, panel.language), _markup(letter)
        try:
            return await self._uploads.share(
                letter.place.address, sheet.name, data, words.fallback(panel.text)
            )
        except (RejectedError, CutOffError) as error:
            log.error("Slack takes no file, so words are sent in its place: %s", error)
            return None

    async def _post(self, letter: Letter, channel: str, thread: str) -> Ref:
        """With its picture; with it uploaded anew; with it in words; and last as text alone."""
        for image in [letter.image, letter.image, None] if letter.image else [None]:
            file = await self._uploads.file(image, channel) if image else ""
            try:
                return await self._send(channel, thread, await self._message(letter, file), file)
            except MisshapenError as error:
                log.error("Slack refused a message's blocks: %s", error)
                if image:
                    self._uploads.forget(image, channel)
                await asyncio.sleep(1 / self.pacing.factor)
        return await self._send(channel, thread, _words_alone(letter, markup.POST), "")

    async def _send(self, channel: str, thread: str, message: Json, file: str) -> Ref:
        where: Json = {"channel": channel, "thread_ts": thread or None}
        where |= {"unfurl_links": False, "unfurl_media": False}
        async with self.pacing.posting(channel):
            posted = await call(self.client.chat_postMessage(**where | _PLAIN | message))
        if thread and "thread_ts" not in posted["message"]:
            # A post into a deleted thread gives no error, and lands in the channel.
            with suppress(*FAILURES):
                await call(self.client.chat_delete(channel=posted["channel"], ts=posted["ts"]))
            raise ThreadGoneError("thread_not_found")
        return Ref(posted["channel"], posted["ts"], file)

    async def _update(self, ref: Ref, message: Json) -> None:
        await call(self.client.chat_update(channel=ref.channel, ts=ref.ts, **_PLAIN | message))

    async def _simplify(self, letter: Letter, ref: Ref) -> None:
        if ref.file:  # Someone may have deleted it.
            with suppress(MisshapenError):
                return await self._update(ref, await self._message(letter, ""))
        return await self._update(ref, _words_alone(letter, markup.FALLBACK))

    async def _message(self, letter: Letter, file: str) -> Json:
        panel, words = letter.panel, _markup(letter)
        picture, rest = [], []
        if letter.image:
            alt = letter.image.alt
            picture = [markup.image(file, alt)] if file else words.sections(text.plain(alt))
            rest = words.rest_of(alt) if file else []
        in_thread = bool(addresses.split(letter.place.address)[1])
        buttons = markup.actions(panel.buttons, await self._links.to_table(letter), in_thread)
        return words.message(panel.text, *picture, *buttons, *rest)

    @asynccontextmanager
    async def _delivering(self, letter: Letter) -> AsyncIterator[None]:
        channel, _ = addresses.split(letter.place.address)
        try:
            yield
        except RevokedError:
            self.turn_off()
            raise
        except CutOffError as error:
            self.directory.lost(channel)
            self._links.give_up_on(letter.place.address)
            if typist := self.advice.take(self.name, channel):
                with suppress(*FAILURES):
                    await self._whisper(typist.response_url, typist.advice(error))
            raise

    async def _open_another_thread(self, letter: Letter, channel: str) -> None:
        say = Voice(letter.panel.language, builtin_deck())
        heading = _markup(letter).message(say("slack-new-thread"))
        address = f"{channel}/{(await self._send(channel, '', heading, '')).ts}"
        await self._move(letter, address, anew=True)
        self._untried[address] = True

    async def _move(self, letter: Letter, address: str, anew: bool = False) -> None:
        """Outlasts a database that is away: to give up would be to open a second thread."""
        while True:
            try:
                return await self.gateway.moved(letter.place.address, address, repost=anew)
            except TRANSIENT:
                await asyncio.sleep(1)


def _markup(letter: Letter) -> Markup:
    return Markup(letter.people, letter.panel.language, pings=not letter.panel.hushed)


def _words_alone(letter: Letter, most: int) -> Json:
    alt = text.plain(letter.image.alt) if letter.image else None
    words = text.paragraphs(letter.panel.text, alt)
    return {"text": _markup(letter).fallback(words, most), "blocks": []}


def _look(letter: Letter) -> int:
    return hash(
        (_markup(letter).fallback(letter.panel.text), letter.panel.text, letter.panel.buttons)
    )
