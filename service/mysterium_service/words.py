"""Comparing and tidying what people type."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

NAME_LENGTH = 24  # six of these fit every caption
TOPIC_MARK = " › "  # in a title, between a chat and one of its topics

_QUOTE_LENGTH = 60
_JOINERS = "\u200c\u200d"  # They shape emoji and some scripts.
# Hangul fillers, the empty Braille cell and the null note head: letters that draw nothing.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0\u2800\U0001d159"), " ")


@lru_cache(4096)  # Every move folds its table's names several times.
def fold(text: str) -> str:
    """Lower-case words without accents or punctuation, so that ordinary variation matches."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(c if c.isalnum() else " " for c in letters if not unicodedata.combining(c))
    return " ".join(plain.split())


def tidy_name(name: str, most: int = NAME_LENGTH) -> str:
    """One short line, with nothing in it that could reorder the text around it."""
    visible = "".join(
        letter
        for letter in " ".join(name[: most * 8].translate(_BLANKS).split())
        if letter in _JOINERS or unicodedata.category(letter) not in {"Cc", "Cf", "Cs", "Co"}
    ).strip()
    if all(unicodedata.category(letter)[0] in "CMZ" for letter in visible):
        return "?"  # Marks and joiners draw nothing by themselves.
    return visible[: most - 1].rstrip() + "…" if len(visible) > most else visible


def quote(words: Iterable[str]) -> str:
    """Someone's own words, made fit to be said back to them."""
    return tidy_name(" ".join(words), _QUOTE_LENGTH)


def tidy_title(title: str, most: int) -> str:
    """A chat's name gives way to its topic's, which is what tells two games there apart."""
    chat, mark, topic = title.rpartition(TOPIC_MARK)
    if not mark:
        return tidy_name(title, most)
    room = most - len(mark)
    topic = tidy_name(topic, max(room - len(chat), room * 2 // 3))
    return tidy_name(chat, room - len(topic)) + mark + topic
