"""The words that a board is given, so that its scripts hold none."""

import re
from collections.abc import Iterable
from functools import cache

from mysterium_service.chat.catalog import ENGLISH, LOCALES, Voice
from mysterium_service.chat.text import Text
from mysterium_service.deck.cards import builtin_deck

from ...adapter import People
from ..feed import Json, spell

_OWN = re.compile(r"^(board-[\w-]+) =(.*(?:\n .*)*)", re.MULTILINE)
_SHARED = """
    button-addbot button-again button-begin button-dropbot button-end button-extend button-ghost
    button-hand-over button-invite button-keep-seat button-void web-enter-code
    button-im-back button-im-in button-not-ghost button-not-now
    button-join button-new button-pause button-ready button-resume button-rules
    button-solo button-solo-ghost button-sure-crow button-sure-end button-sure-forgetme button-wake
    confirm-end confirm-forgetme mark-new mark-right mark-ruled-out mark-wrong three-lines
    web-close web-copied web-copy web-crowded web-front-page web-invite web-invite-how
    web-invite-local web-link web-menu web-offline web-send web-share web-too-fast web-your-move
    web-zoom
"""


@cache
def for_page(language: str) -> Json:
    """Each message with `{name}` where the page fills in a fact."""
    say = Voice(language, builtin_deck())
    source = "\n".join(path.read_text(encoding="utf-8") for path in LOCALES.glob(f"{ENGLISH}.*"))
    facts = {name: re.findall(r"\$(\w+)", body) for name, body in _OWN.findall(source)}
    facts |= {name: [] for name in _SHARED.split()}
    return {
        "language": language,
        "messages": {
            name: say.words(name, **{fact: f"{{{fact}}}" for fact in names})
            for name, names in facts.items()
        },
        "rules": _spans(say("rules")),
        "commands": _spans(say("scene-commands")),
        "companyCommands": _spans(say("scene-company-commands")),
    }


def for_cards(say: Voice, cards: Iterable[str]) -> Json:
    return {card: {"name": say.label(card), "about": say.description(card)} for card in cards}


def spelled(words: Text, people: People, language: str) -> str:
    """With names filled in, and without markup."""
    return "".join(spell(span, people, language) for span in words)


def _spans(words: Text) -> list[Json]:
    return [{"kind": span.kind, "text": span.text} for span in words]
