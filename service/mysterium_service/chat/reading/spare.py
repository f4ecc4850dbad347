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
    command = asked.command
    # A link to a board arrives as if typed in private, with its place's number.
    linked = command.verb is Verb.BOARD and asked.in_private and len(command.words) == 1
    if not (asked.request.tapped or (linked and command.numbers)):
        refuse(command.verb, unused(command))


def unused(command: Command) -> list[str]:
    """The words after a verb that takes none, unless all are filler."""
    if command.verb not in WORDLESS:
        return []
    confirming = {SURE, *phrases("typed-yes")} if command.verb in _CONFIRMED else set()
    said = without_filler(command.words)
    return [] if all(fold(word) in confirming for word in said) else list(command.words)


def refuse(name: str, left: Words) -> None:
    """Refuse what the reader of a command has left over, unless it is filler."""
    if without_filler(left):
        raise Refusal("spare-words", command=(Span("command", str(name)),), words=quote(left))
