"""The page's language, and its HTML with the catalog's words filled in."""

from datetime import UTC, datetime
from pathlib import Path

from aiohttp import web
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from mysterium_service.chat.catalog import Voice, language_for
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


def render(page: str, say: Voice, **facts: object) -> str:
    """In the template, `t("message-id", **facts)` is a message from the catalog."""
    return _PAGES.get_template(f"{page}.html").render(t=say.words, language=say.language, **facts)
