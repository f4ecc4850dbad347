"""The words that the deck page is given, so that its scripts hold none."""

from functools import cache

from mysterium_service.chat.catalog import Voice
from mysterium_service.deck.cards import builtin_deck

from ..feed import Json
from ..words import for_scripts

_SHARED = """
    board-cancel board-kinds-character board-kinds-location board-kinds-object board-own-cards
    web-close
"""


@cache
def for_page(language: str) -> Json:
    say = Voice(language, builtin_deck())
    return {"language": language, "messages": for_scripts(say, "decks", _SHARED.split())}
