"""The words of `new` and `solo`."""

from dataclasses import replace

from ...engine.refusal import Refusal
from ...engine.rules import Difficulty
from ...tables.options import Options
from ...words import fold
from ..asked import Asked
from ..catalog import language_for
from . import options, pieces
from .vocabulary import phrases


def new(asked: Asked) -> Options:
    if asked.place.private:
        raise Refusal("groups-only")
    readers = options.rules() | options.timing(asked.say.language)
    found = pieces.read(asked.command.words, readers, "no-such-option")
    return with_language(asked, replace(asked.place.options, **options.changes(found)))


def solo(asked: Asked) -> tuple[Options, bool]:
    """The options, and whether to play the ghost."""
    if not asked.place.private:
        raise Refusal("private-only")
    roles = dict.fromkeys(phrases("typed-psychic"), False)
    roles |= dict.fromkeys(phrases("typed-ghost"), True)
    # Without its accent, the Spanish for a psychic is the English for a difficulty.
    readers = {"role": lambda text: None if text.casefold() == "medium" else roles.get(fold(text))}
    found = pieces.read(asked.command.words, readers | options.rules(), "no-solo-option")
    role = found.pop("role", None)
    defaults = replace(asked.place.options, difficulty=Difficulty.EASY)
    chosen = replace(defaults, **options.changes(found))
    return with_language(asked, chosen), bool(role and role.value)


def with_language(asked: Asked, chosen: Options) -> Options:
    """A chat that has chosen none plays in the language of whoever opens the game."""
    own = (asked.sender.preferences.language, asked.sender.locale)
    return replace(chosen, language=language_for(chosen.language, *own))
