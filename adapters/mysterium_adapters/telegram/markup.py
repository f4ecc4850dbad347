"""Panels as Telegram's HTML and keyboards."""

from dataclasses import dataclass
from datetime import UTC, datetime
from html import escape

from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup

from mysterium_service.chat.panel import Button, Rows
from mysterium_service.chat.text import Span, Text

from ..adapter import People, name_of
from . import addresses

TEXT, CAPTION, ANSWER = 4096, 1024, 200  # in UTF-16 units, as shown


@dataclass(frozen=True)
class Markup:
    bot: str
    people: People
    language: str
    private: bool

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
        if button.opens is None:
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
                return [*fitted, (Span("plain"), f"{cut}…")]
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
        if span.kind == "mention" and span.value in self.people:
            return f'<a href="tg://user?id={self.people[span.value].handle}">{safe}</a>'
        if span.kind in ("person", "mention") and any(mark in shown for mark in "@/.#"):
            return f"<code>{safe}</code>"  # Else Telegram would make a link or a command of it.
        if span.kind == "time":
            return f'<tg-time unix="{span.value}" format="r">{safe}</tg-time>'
        return f"<b>{safe}</b>" if span.kind == "strong" else safe
