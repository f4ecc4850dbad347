"""The frames that tell one page what is new."""

from typing import Any

import orjson

from mysterium_service.chat import buttons
from mysterium_service.chat.commands import Verb
from mysterium_service.chat.panel import Button, Panel, Reply
from mysterium_service.chat.text import Span, Text
from mysterium_service.people.person import Person
from mysterium_service.pictures import render
from mysterium_service.pictures.recipes import VisionPicture

from ..adapter import Image, People, name_of
from ..delivery.painter import Painter
from .messages import Entry, News

Json = dict[str, Any]


class Feed:
    def __init__(self, reader: Person, painter: Painter) -> None:
        self._reader, self._painter = reader, painter

    def frame(self, news: News) -> Json:
        shown = [self._show(entry, news) for entry in news.entries]
        present = [*news.names.values()]
        return {"type": "news", "whole": news.whole, "people": present, "messages": shown}

    def _show(self, entry: Entry, news: News) -> Json:
        message, content = entry.message, entry.content
        shown: Json = {"id": message.id, "kind": message.kind, "at": message.sent_at}
        shown["stream"] = "private" if message.place == self._reader.place else "table"
        if isinstance(content, Panel):
            return shown | self._panel(message.id, content, entry.links, news.named_in(content))
        if isinstance(content, Reply):
            shown["text"] = self._spans(content.text, news.named_in(content), content.language)
            return shown | {"to": content.reply_to, "refused": content.refused}
        author = message.author or 0
        if author in news.names or author in news.people:
            name = news.names[author] if author in news.names else news.people[author].name
            return shown | {"name": name, "words": message.body, "mine": author == self._reader.id}
        return shown | {"kind": "gone"}

    def _panel(self, number: int, panel: Panel, links: dict[str, str], known: People) -> Json:
        shown: Json = {
            "text": self._spans(panel.text, known, panel.language),
            "buttons": [
                [_button(button, links.get(button.data)) for button in row] for row in panel.buttons
            ],
            "language": panel.language,
            "standing": bool(panel.key and panel.buttons),
            "retired": bool(panel.key and not panel.buttons),
            "asks": bool(panel.awaits),
            "awaited": self._reader.id in panel.awaits,
        }
        if panel.picture:
            image = image_of(panel, known, self._painter)
            shown["picture"] = {"url": f"/pictures/{number}?{image.key}", "alt": image.alt}
            if isinstance(recipe := panel.picture.recipe, VisionPicture):
                shown["vision"] = "mine" if recipe.who.person == self._reader.id else "theirs"
        return shown

    def _spans(self, words: Text, known: People, language: str) -> list[Json]:
        spans: list[Json] = []
        for span in words:
            shown: Json = {"kind": span.kind, "text": spell(span, known, language)}
            if span.kind in ("person", "mention"):
                shown["me"] = span.value == self._reader.id
            elif span.kind == "time":
                shown["at"] = span.value
            spans.append(shown)
        return spans


def encoded(frame: Json) -> bytes:
    """Every move makes a view for each board, and the standard encoder would be a fifth of that."""
    return orjson.dumps(frame, option=orjson.OPT_NON_STR_KEYS)


def spell(span: Span, known: People, language: str) -> str:
    """As a page prints it. A time is left to the page's own clock."""
    if span.kind in ("person", "mention"):
        return name_of(known, span.value, language)
    return f"/{span.text}" if span.kind == "command" else span.text


def image_of(panel: Panel, known: People, painter: Painter) -> Image:
    assert panel.picture
    drawn = render.people_in(panel.picture.recipe)
    return painter.image(panel.picture, {who: name_of(known, who, panel.language) for who in drawn})


def _button(button: Button, link: str | None) -> Json:
    facts = {"data": button.data, "style": button.style, "opens": button.opens, "link": link}
    command = buttons.decode(button.data)
    facts["kind"] = "guess" if command and command.verb is Verb.GUESS else None
    return {"label": button.label} | {name: fact for name, fact in facts.items() if fact}
