"""The page's language, and its HTML with the catalog's words filled in."""

import re
from functools import cache
from html import escape
from pathlib import Path

from aiohttp import web

from mysterium_service.chat.catalog import Voice, language_for
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.people.person import Person

_PAGES = Path(__file__).parent / "pages"
_SLOT = re.compile(r"\{\{ ([\w-]+) \}\}")


class Html(str):
    """Markup of our own making, which needs no escaping."""


def voice_for(person: Person | None, request: web.Request | None = None) -> Voice:
    accepted = request.headers.get("Accept-Language", "") if request else ""
    wishes = (wish.partition(";")[0].strip() for wish in accepted[:200].split(","))
    chosen, known = (person.preferences.language, person.locale) if person else (None, None)
    return Voice(language_for(chosen, *wishes, known), builtin_deck())


def fill(page: str, say: Voice, **facts: object) -> Html:
    """Each `{{ slot }}` is one of the facts, or else a message in the catalog."""

    def filling(slot: re.Match[str]) -> str:
        fact = facts[slot[1]] if slot[1] in facts else say.words(slot[1])
        return fact if isinstance(fact, Html) else escape(str(fact))

    return Html(_SLOT.sub(filling, _source(page)))


@cache
def _source(page: str) -> str:
    return (_PAGES / f"{page}.html").read_text(encoding="utf-8")
