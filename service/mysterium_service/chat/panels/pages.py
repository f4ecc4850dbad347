"""Long texts, cut into messages that every platform takes."""

from collections.abc import Iterable

from ...words import NAME_LENGTH
from ..panel import MAX_TEXT, Panel
from ..text import Text, paragraphs
from ..viewer import Viewer


def length(text: Text) -> int:
    """At most this many characters, once names and times are filled in."""
    return sum(len(span.text) or NAME_LENGTH for span in text)


def pages(viewer: Viewer, blocks: Iterable[Text | None]) -> list[Panel]:
    texts: list[Text] = []
    for block in filter(None, blocks):
        if texts and length(texts[-1]) + length(block) < MAX_TEXT:
            texts[-1] = paragraphs(texts[-1], block)
        else:
            texts.append(block)
    return [viewer.panel(text, hushed=True) for text in texts]
