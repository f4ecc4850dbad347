"""One bot's way out: posts, edits and answers, within Telegram's limits."""

import time
from collections.abc import Callable
from typing import TypeVar

from aiogram import Bot, methods
from aiogram.exceptions import TelegramMigrateToChat
from aiogram.types import BufferedInputFile, LinkPreviewOptions, ReplyParameters
from cachetools import LRUCache

from mysterium_service.chat import text
from mysterium_service.chat.panel import Reply

from ..adapter import Account, Image, Letter, Limits, MovedError, People, RejectedError
from ..gateway import Gateway
from ..hub import Hub
from . import addresses, errors, mini_app
from .answers import Answer, Answers
from .listening import Listener
from .markup import ANSWER, CAPTION, TEXT, Markup
from .pacing import Pacing

T = TypeVar("T")

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


class TelegramAccount(Account):
    name = addresses.ACCOUNT
    limits = Limits(text=TEXT, button_data=64, mentions=5)

    def __init__(
        self,
        hub: Hub,
        bot: Bot,
        username: str,
        listener: Listener,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._bot, self._username, self._listener = bot, username, listener
        self._gateway, self.site = Gateway(hub, self.name), mini_app.site_of(hub.settings)
        self._pacing = Pacing(hub.settings.rate_factor, clock)
        self._answers = Answers(self._pacing, self._answer)
        self._uploads = LRUCache[str, str](5000)  # a picture's file_id, by its key
        self._looks = LRUCache[tuple[str, str], int](20_000)  # by address and message

    async def listen(self) -> None:
        await self._listener.run()

    @property
    def in_touch(self) -> bool:
        return self._listener.in_touch

    def shows(self, letter: Letter, ref: str) -> bool:
        return self._looks.get((letter.place.address, ref)) == _look(letter)

    def claim(self, letter: Letter, editing: bool) -> float:
        chat, _ = addresses.split(letter.place.address)
        if editing:
            return self._pacing.claim(chat, "tidying" if letter.tidying else "edit")
        if letter.panel.expires is None:
            return self._pacing.claim(chat, "post")
        # Answers go first, since one call takes them all.
        return self._answers.ahead(chat) or self._pacing.claim(chat, "answer")

    async def post(self, letter: Letter) -> str:
        panel, markup = letter.panel, self._markup(letter)
        chat, topic = addresses.split(letter.place.address)
        keyboard = markup.keyboard(panel.buttons, letter.table)
        sending: methods.SendMessage | methods.SendPhoto
        if letter.image:
            photo, caption = await self._photo(letter.image), markup.html(panel.text, CAPTION)
            sending = methods.SendPhoto(chat_id=chat, photo=photo, caption=caption)
        else:
            words = markup.html(panel.text, TEXT)
            sending = methods.SendMessage(
                chat_id=chat, text=words, link_preview_options=_NO_PREVIEW
            )
        sending.message_thread_id, sending.reply_markup = topic, keyboard
        sending.disable_notification = panel.hushed or None
        message = await self._call(sending, chat)
        if letter.image and message.photo:
            self._uploads[letter.image.key] = message.photo[-1].file_id
        self._looks[letter.place.address, str(message.message_id)] = _look(letter)
        return str(message.message_id)

    async def edit(self, letter: Letter, ref: str) -> None:
        panel, markup = letter.panel, self._markup(letter)
        chat, _ = addresses.split(letter.place.address)
        editing: methods.EditMessageCaption | methods.EditMessageText
        if letter.image:
            editing = methods.EditMessageCaption(caption=markup.html(panel.text, CAPTION))
        else:
            words = markup.html(panel.text, TEXT)
            editing = methods.EditMessageText(text=words, link_preview_options=_NO_PREVIEW)
        editing.chat_id, editing.message_id = chat, int(ref)
        editing.reply_markup = markup.keyboard(panel.buttons, letter.table)
        self._looks.pop((letter.place.address, ref), None)  # Unknown, if the answer is lost.
        try:
            await self._call(editing, chat)
        except RejectedError as error:
            if "not modified" not in str(error):
                raise
        self._looks[letter.place.address, ref] = _look(letter)

    async def reply(self, reply: Reply, people: People) -> None:
        chat, _ = addresses.split(reply.address)
        markup = Markup(self._username, people, reply.language, chat > 0, self.site)
        kind, _, target = (reply.reply_to or "").rpartition(":")
        if kind == "tap":
            answer = methods.AnswerCallbackQuery(callback_query_id=target)
            # Clients open a link only if there is no text. The private chat then gives the answer.
            if reply.invite:
                answer.url = markup.deep_link(reply.invite.data)
            else:
                answer.text = markup.plain(reply.text, ANSWER) or None
                answer.show_alert = reply.refused
            await self._call(answer, chat)
        else:
            size = len(markup.plain(reply.text, TEXT).encode("utf-16-le", "replace")) // 2
            await self._answers.give(Answer(reply, markup.html(reply.text, TEXT), size))

    async def _answer(self, answers: list[Answer]) -> None:
        """As a reply to the first. If they are for several people, each is headed by a name."""
        first = answers[0].reply
        chat, topic = addresses.split(first.address)
        by_handle: dict[str, list[str]] = {}
        for each in answers:
            by_handle.setdefault(each.reply.handle, []).append(each.html)
        parts = []
        for handle, said in by_handle.items():
            name = await self._heading(handle, first.language) if len(by_handle) > 1 else ""
            parts.append(name + "\n".join(dict.fromkeys(said)))
        invite = next((each.reply.invite for each in answers if each.reply.invite), None)
        markup = Markup(self._username, {}, first.language, chat > 0, self.site)
        sending = methods.SendMessage(
            chat_id=chat,
            message_thread_id=topic,
            text="\n\n".join(parts),
            reply_markup=markup.keyboard(((invite,),) if invite else ()),
            link_preview_options=_NO_PREVIEW,
            disable_notification=True,
        )
        if first.reply_to:
            sending.reply_parameters = ReplyParameters(
                message_id=int(first.reply_to), allow_sending_without_reply=True
            )
        await self._call(sending, chat)

    async def _heading(self, handle: str, language: str) -> str:
        if (person := await self._gateway.person(handle)) is None:
            return ""
        markup = Markup(self._username, {person.id: person}, language, private=False)
        return markup.html(text.person(person.id, mention=True), TEXT) + ": "

    def _markup(self, letter: Letter) -> Markup:
        language, private = letter.panel.language, letter.place.private
        return Markup(self._username, letter.people, language, private, self.site)

    async def _photo(self, image: Image) -> str | BufferedInputFile:
        # Taken out until it has worked again, so that a file_id gone bad is tried only once.
        return self._uploads.pop(image.key, None) or BufferedInputFile(
            await image.jpeg(), "dream.jpg"
        )

    async def _call(self, method: methods.TelegramMethod[T], chat: int) -> T:
        try:
            return await self._bot(method)
        except TelegramMigrateToChat as error:
            await self._gateway.moved(str(chat), str(error.migrate_to_chat_id), repost=True)
            raise MovedError from None
        except errors.FAILURES as error:
            raise errors.meaning(error) from None
        finally:
            if not isinstance(method, methods.AnswerCallbackQuery):
                self._pacing.settle(chat)


def _look(letter: Letter) -> int:
    return hash((letter.panel.text, letter.panel.buttons))
