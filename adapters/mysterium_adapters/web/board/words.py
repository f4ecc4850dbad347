"""The words that a board is given, so that its scripts hold none."""

from collections.abc import Iterable
from functools import cache

from mysterium_service.chat.catalog import Voice
from mysterium_service.chat.text import Text
from mysterium_service.deck.cards import builtin_deck

from ...adapter import People
from ..feed import Json, spell
from ..words import for_scripts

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
    say = Voice(language, builtin_deck())
    return {
        "language": language,
        "messages": for_scripts(say, "board", _SHARED.split()),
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
