"""A command as a button's data: `1_game_prompt_verb_word_word`.

Posted buttons outlive releases, so this format only ever gains a new first field.
"""

import re
from collections.abc import Iterable

from .commands import Command, Verb

MAX_BYTES = 64
_FORMAT = "1"
_VERBS = frozenset(verb.value for verb in Verb)
_NAME = re.compile(r"[a-z0-9-]*")
_WORD = re.compile(r"[^_\s\x00-\x1f\ud800-\udfff]+")


def encode(command: Command) -> str:
    return data_for(command.verb, command.words, command.game, command.prompt)


def data_for(verb: Verb, words: Iterable[object], game: str | None, prompt: str | None) -> str:
    """As `encode`, for a board, whose every view has dozens."""
    return "_".join((_FORMAT, game or "", prompt or "", verb, *map(str, words)))


def fits(command: Command) -> bool:
    """Whether a button can carry this command unchanged."""
    return decode(encode(command)) == command


def decode(data: str) -> Command | None:
    """None for anything that we could not have posted."""
    fields = data.split("_")
    if len(fields) < 4 or len(data.encode(errors="replace")) > MAX_BYTES:
        return None
    version, game, prompt, verb, *words = fields
    if version != _FORMAT or not _NAME.fullmatch(game + prompt) or verb not in _VERBS:
        return None
    if not all(_WORD.fullmatch(word) for word in words):
        return None
    return Command(Verb(verb), tuple(words), game or None, prompt or None)
