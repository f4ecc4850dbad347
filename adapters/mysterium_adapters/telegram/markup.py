"""Panels as Telegram's HTML and keyboards."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from html import escape
from itertools import cycle

from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup, WebAppInfo

from mysterium_service.chat.panel import Button, Rows
from mysterium_service.chat.text import Span, Text

from .. import board_links
from ..adapter import People, name_of
from . import addresses

TEXT, CAPTION, ANSWER = 4096, 1024, 200  # in UTF-16 units, as shown

# What Telegram would make a mention, command, tag, link or phone number of, outside <code>.
_LIVE = re.compile(r"[@/#$.]\w|\d[\d ()-]{5,}\d")
# The same within our own sentences, where a group has named a card or a deck so.
_LIVE_WORD = re.compile(r"((?<!\w)[@/#$]\w[\w@/]*|\w[\w-]*\.[^\W\d]{2}\S*)")


@dataclass(frozen=True)
class Markup:
    bot: str
    people: People
    language: str
    private: bool
    site: str | None = None

    def html(self, text: Text, limit: int) -> str:
        return "".join(self._tagged(span, shown) for span, shown in self._fit(text, limit))

    def plain(self, text: Text, limit: int) -> str:
        return "".join(shown for _, shown in self._fit(text, limit))

    def keyboard(
        self, rows: Rows, table: tuple[str, str] | None = None
    ) -> InlineKeyboardMarkup | None:
        keys = [[key for button in row if (key := self._key(button, table))] for row in rows]
        return InlineKeyboardMarkup(inline_keyboard=[*filter(None, keys)]) if any(keys) else None

    def deep_link(self, data: str) -> str:
        return f"https://t.me/{self.bot}?start={data}"

    def _key(self, button: Button, table: tuple[str, str] | None) -> InlineKeyboardButton | None:
        label, style = button.label, button.style
        if button.opens == "board" and self.private and self.site:
            page = WebAppInfo(url=self.site + board_links.path_for(button))
            return InlineKeyboardButton(text=label, web_app=page, style=style)
        # A group cannot hold a Mini App's button. A tap there proves that its sender belongs.
        if button.opens in (None, "board"):
            return InlineKeyboardButton(text=label, callback_data=button.data, style=style)
        if button.opens == "private":
            return InlineKeyboardButton(text=label, url=self.deep_link(button.data), style=style)
        url = addresses.link_to(*table) if table else None
        return InlineKeyboardButton(text=label, url=url, style=style) if url else None

    def _fit(self, text: Text, limit: int) -> list[tuple[Span, str]]:
        fitted: list[tuple[Span, str]] = []
        room = limit
        for number, span in enumerate(text, 1):
            shown = self._shown(span)
            units = shown.encode("utf-16-le", "replace")
            if len(units) // 2 > room - (number < len(text)):
                cut = units[: 2 * (room - 1)].decode("utf-16-le", "ignore")
                return [*fitted, (Span("quote"), f"{cut}…")]
            fitted.append((span, shown))
            room -= len(units) // 2
        return fitted

    def _shown(self, span: Span) -> str:
        match span.kind:
            case "person" | "mention":
                return name_of(self.people, span.value, self.language)
            case "time":
                return f"{datetime.fromtimestamp(span.value, UTC):%Y-%m-%d %H:%M} UTC"
            case "command":
                # With privacy mode on, only a command that names the bot is sure to arrive.
                verb, space, rest = span.text.partition(" ")
                return f"/{verb}{'' if self.private else '@' + self.bot}{space}{rest}"
        return span.text

    def _tagged(self, span: Span, shown: str) -> str:
        safe = escape(shown, quote=False)
        mentioned = self.people.get(span.value) if span.kind == "mention" else None
        if mentioned and not mentioned.in_browser:  # A guest has no id here.
            return f'<a href="tg://user?id={mentioned.handle}">{safe}</a>'
        if span.kind in ("person", "mention") and any(mark in shown for mark in "@/.#"):
            return f"<code>{safe}</code>"  # Else Telegram would make a link or a command of it.
        if span.kind == "quote" and _LIVE.search(shown):
            return f"<code>{safe}</code>"
        if span.kind == "link":
            return f'<a href="{escape(shown)}">{safe}</a>'
        if span.kind == "time":
            return f'<tg-time unix="{span.value}" format="r">{safe}</tg-time>'
        return _inert(shown, span.kind == "strong") if span.kind in ("plain", "strong") else safe


def _inert(words: str, bold: bool) -> str:
    """Code may not lie inside bold."""
    tags = cycle(("<b>{}</b>" if bold else "{}", "<code>{}</code>"))
    pieces = zip(tags, _LIVE_WORD.split(words), strict=False)
    return "".join(tag.format(escape(piece, quote=False)) for tag, piece in pieces if piece)
