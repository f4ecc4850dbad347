"""The words of `new` and `solo`."""

from dataclasses import replace

from ...engine.refusal import Refusal
from ...engine.rules import Difficulty
from ...tables.options import Options
from ..asked import Asked
from ..catalog import language_for
from . import arguments


def new(asked: Asked) -> Options:
    if asked.place.private:
        raise Refusal("groups-only")
    return with_language(asked, arguments.options(asked.command.words, asked.place.options))


def solo(asked: Asked) -> tuple[Options, bool]:
    """The options, and whether to play the ghost."""
    if not asked.place.private:
        raise Refusal("private-only")
    as_ghost, words = arguments.take(asked.command.words, {"ghost": True, "psychic": False})
    defaults = replace(asked.place.options, difficulty=Difficulty.EASY)
    return with_language(asked, arguments.options(words, defaults)), bool(as_ghost)


def with_language(asked: Asked, options: Options) -> Options:
    """A chat that has chosen none plays in the language of whoever opens the game."""
    own = (asked.sender.preferences.language, asked.sender.locale)
    return replace(options, language=language_for(options.language, *own))
