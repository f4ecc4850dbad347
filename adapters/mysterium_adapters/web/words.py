"""The page's language, and its HTML with the catalog's words filled in."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path

from aiohttp import web
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from mysterium_service.chat.catalog import ENGLISH, LOCALES, Voice, language_for
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.people.person import Person

from .. import accept_language

_PAGES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "pages"),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)

# A moment, until a script has put it in its reader's own time.
_PAGES.filters["utc"] = lambda at: f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M} UTC"


def voice_for(person: Person | None, request: web.Request | None = None) -> Voice:
    wishes = accept_language.wishes(request) if request else []
    chosen, known = (person.preferences.language, person.locale) if person else (None, None)
    return Voice(language_for(chosen, *wishes, known), builtin_deck())


def language_of(person: Person) -> str:
    return language_for(person.preferences.language, person.locale)


def render(page: str, say: Voice, **facts: object) -> str:
    """In the template, `t("message-id", **facts)` is a message from the catalog."""
    return _PAGES.get_template(f"{page}.html").render(t=say.words, language=say.language, **facts)


def for_scripts(say: Voice, prefix: str, shared: Iterable[str]) -> dict[str, str]:
    """A page's own messages and some shared ones, with `{name}` where it fills in a fact."""
    source = "\n".join(path.read_text(encoding="utf-8") for path in LOCALES.glob(f"{ENGLISH}.*"))
    own = re.findall(rf"^({prefix}-[\w-]+) =(.*(?:\n .*)*)", source, re.MULTILINE)
    facts = {name: re.findall(r"\$(\w+)", body) for name, body in own}
    facts |= {name: [] for name in shared}
    return {
        name: say.words(name, **{fact: f"{{{fact}}}" for fact in names})
        for name, names in facts.items()
    }
