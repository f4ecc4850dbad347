"""Words that a command has no use for are refused by name."""

from ...engine.refusal import Refusal
from ...words import fold, quote
from ..asked import Asked
from ..commands import SURE, Command, Verb
from ..text import Span
from .vocabulary import Words, phrases, without_filler

# Not `help`: whoever asks for it should get it, whatever else they say.
WORDLESS = frozenset(
    {Verb.JOIN, Verb.LEAVE, Verb.BEGIN, Verb.AGAIN, Verb.READY, Verb.FORGETME}
    | {Verb.PAUSE, Verb.RESUME, Verb.EXTEND, Verb.END}
    | {Verb.STATUS, Verb.HAND, Verb.DESCRIBE, Verb.RECAP, Verb.RULES}
    | {Verb.GAMES, Verb.STATS, Verb.BOARD}
)
_CONFIRMED = (Verb.END, Verb.LEAVE, Verb.FORGETME)


def check(asked: Asked) -> None:
    """Refuse words after a verb that takes none. A button's words are our own."""
    if not asked.request.tapped:
        refuse(asked.command.verb, unused(asked.command))


def unused(command: Command) -> list[str]:
    """The words after a verb that takes none."""
    if command.verb not in WORDLESS:
        return []
    confirming = {SURE, *phrases("typed-on")} if command.verb in _CONFIRMED else set()
    return [word for word in without_filler(command.words) if fold(word) not in confirming]


def refuse(name: str, left: Words) -> None:
    """Refuse what the reader of a command has left over, unless it is filler."""
    if spare := without_filler(left):
        raise Refusal("spare-words", command=(Span("command", str(name)),), words=quote(spare))
