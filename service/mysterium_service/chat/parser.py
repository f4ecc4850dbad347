"""Typed text to a command. Its words are resolved later, against the game."""

import re
import unicodedata
from difflib import get_close_matches

from ..engine.refusal import Refusal
from ..engine.rules import Colour
from ..words import fold, quote
from .commands import TYPED, Command, Verb
from .reading import spare
from .reading.vocabulary import NAMESAKE, names, without_filler

MAX_LENGTH = 200

_VERB = re.compile(r"[\W_]*([^\W\d_]+)(?:@\w+)?(.*)", re.DOTALL)
_NUMBER_FIRST = re.compile(r"[\W_]*\d")
_NUMBERS = re.compile(r"\d+(?:[-–—,]\d+)*")
# A comma between digits stays, since only a reader knows whether 1,5 is one number or two.
_BETWEEN_WORDS = re.compile(r"(?:[\s;\x00-\x1f\ud800-\udfff]|(?<!\d),|(?<=:\d\d),|,(?!\d))+")
_STRAY = "!?¡¿:'\"“”«»()[]{}<>*_`~#"
_EDGES = re.compile(rf"^(?:[{re.escape(_STRAY)}]|\.(?!\d))+|[{re.escape(_STRAY)}.]+$")
_LOOKING = (Verb.HELP, Verb.HELLO, Verb.RULES, Verb.STATUS, Verb.CARD, Verb.RECAP, Verb.GAMES)
_RELAYED = (Verb.STATUS, Verb.PAUSE, Verb.RESUME, Verb.EXTEND, Verb.SKIP, Verb.END, Verb.REMOVE)
_KNOWN = {verb.value: verb for verb in TYPED} | {
    "start": Verb.HELLO,
    "newgame": Verb.NEW,
    "quit": Verb.LEAVE,
}


def parse(text: str, for_us: bool = True) -> Command | None:
    """None if the text may be meant for another bot and is nothing like a command of ours."""
    line = _normal(text)
    match = _VERB.match(line)
    if match is None:
        if not for_us:
            return None
        if not _NUMBER_FIRST.match(line):
            return Command(Verb.HELLO)
        verb, rest = Verb.NUMBER, line.lstrip("/")
    elif (name := match[1].casefold()) in _KNOWN:
        verb, rest = _KNOWN[name], match[2]
    else:
        closest = get_close_matches(name, _KNOWN, n=1, cutoff=0.6 if for_us else 0.75)
        meant = (_KNOWN[near] for near in closest)
        suggestion = tuple((Verb.HELP if verb is Verb.HELLO else verb).value for verb in meant)
        return Command(Verb.UNKNOWN, suggestion) if closest or for_us else None
    return Command(Verb.TOOLONG) if len(text) > MAX_LENGTH else Command(verb, _words(rest))


def parse_relayed(words: tuple[str, ...]) -> Command:
    """What follows `event table 3`. With no words, that table's menu."""
    said = without_filler(words)
    meant = parse(" ".join(words[words.index(said[0]) :])) if said else Command(Verb.MORE)
    if meant is None or (said and meant.verb not in _RELAYED):
        raise Refusal("event-table-words", words=quote(words))
    return meant


def parse_line(text: str) -> Command:
    """A line with no slash that is meant for the bot: in its private chat, or in reply to it.

    It may be only talk. Talk after a verb that takes words is left to its reader to refuse.
    """
    command, words = parse(text, for_us=False), _words(_normal(text))
    talk = Command(Verb.LINE, words)
    wonders = "?" in text  # "Ready?" and "3?" decide nothing.
    if len(text) > MAX_LENGTH:
        return talk
    if command is None or command.verb is Verb.UNKNOWN:
        said = [word for word in without_filler(words) if fold(word) not in names(Colour)]
        bare = said and all(map(_NUMBERS.fullmatch, said)) and not wonders
        return Command(Verb.NUMBER, words) if bare else talk
    if wonders and command.verb not in _LOOKING:
        return talk
    return talk if any(map(str.isalpha, without_filler(spare.unused(command)))) else command


def _normal(text: str) -> str:
    return unicodedata.normalize("NFKC", text[:MAX_LENGTH])[:MAX_LENGTH]


def _words(text: str) -> tuple[str, ...]:
    words: list[str] = []
    for word in _BETWEEN_WORDS.split(text):
        bare = _EDGES.sub("", word)
        # Without its brackets, the number in "Ann (2)" would be a card.
        if words and NAMESAKE.fullmatch(marked := f"({bare})") and marked in word:
            bare = marked
        words += [bare] if bare else []
    return tuple(words)
