"""Typed text to a command. Its words are resolved later, against the game."""

import re
import unicodedata
from difflib import get_close_matches

from .commands import SURE, TYPED, Command, Verb

MAX_LENGTH = 200

_VERB = re.compile(r"\W*([^\W\d_]+)(?:@\w+)?(.*)", re.DOTALL)
_BETWEEN_WORDS = re.compile(r"[\s,;\x00-\x1f\ud800-\udfff]+")
_STRAY = "!?.:'\"“”«»()[]{}<>*`~#"
_IN_EARNEST = {"the", "this", "game", "now", "please", "yes", SURE}
_KNOWN = {verb.value: verb for verb in TYPED} | {
    "start": Verb.HELP,
    "newgame": Verb.NEW,
    "quit": Verb.LEAVE,
}


def parse(text: str, for_us: bool = True) -> Command | None:
    """None if the text may be meant for another bot and is nothing like a command of ours."""
    match = _VERB.match(unicodedata.normalize("NFKC", text[:MAX_LENGTH]))
    if match is None:
        return Command(Verb.HELP) if for_us else None
    name = match[1].casefold()
    if name not in _KNOWN:
        closest = get_close_matches(name, _KNOWN, n=1, cutoff=0.6 if for_us else 0.75)
        suggestion = tuple(_KNOWN[near].value for near in closest)
        return Command(Verb.UNKNOWN, suggestion) if closest or for_us else None
    if len(text) > MAX_LENGTH:
        return Command(Verb.TOOLONG)
    verb = _KNOWN[name]
    words = tuple(filter(None, (word.strip(_STRAY) for word in _BETWEEN_WORDS.split(match[2]))))
    if verb in (Verb.END, Verb.LEAVE) and not {word.casefold() for word in words} <= _IN_EARNEST:
        return Command(Verb.UNKNOWN, (verb.value,))  # "End of the round?" must end nothing.
    return Command(verb, words)


def parse_line(text: str) -> Command:
    """A line with no slash that is meant for the bot: in its private chat, or in reply to it."""
    return parse(text) or Command(Verb.LINE)
