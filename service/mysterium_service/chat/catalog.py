"""Messages, from one Fluent file for each language.

In a message, `<b>…</b>` is strong and `` `guess 3` `` is a command, which each platform
prints in its own way.
"""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

from ..deck.cards import Deck
from ..engine.rules import Colour
from ..pace.calendar import DAY, HOUR, MINUTE
from .text import Span, Text, flat, join, plain

LOCALES = Path(__file__).parent / "locales"
ENGLISH = "en"

_MARKUP = re.compile(r"(</?b>|`[^`]+`|\0\w+\0)")
_UNITS = (("days", DAY), ("hours", HOUR), ("minutes", MINUTE), ("seconds", 1))


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in LOCALES.glob("*.ftl") if "." not in path.stem))


@lru_cache(256)
def language_for(*wishes: str | None) -> str:
    """The first of these locales, such as `pt-BR`, that has a catalog."""
    spoken = (re.split("[-_]", wish.lower())[0] for wish in wishes if wish)
    return next((language for language in spoken if language in languages()), ENGLISH)


@dataclass(frozen=True)
class Voice:
    """Speaks one language about one deck."""

    language: str
    deck: Deck
    page: bool = False  # It says `page-<id>` for a message that has one, as a board needs.

    def __call__(self, message: str, /, **facts: object) -> Text:
        """Numbers, flags and enum members can choose a variant; all else is only ever text."""
        choices: list[tuple[str, int | str | None]] = []
        slots: dict[str, Text] = {}
        for name, fact in facts.items():
            if isinstance(fact, Colour):
                slots[name] = self.group(fact)
            elif isinstance(fact, int | StrEnum):
                choices.append((name, str(fact).lower() if isinstance(fact, bool) else fact))
                continue
            else:
                slots[name] = fact if isinstance(fact, tuple) else plain(str(fact))
            choices.append((name, None))
        if self.page:
            message = _on_a_page(message)
        template = _template(self.language, message, tuple(choices))
        if not slots:
            return tuple(span for span, _ in template)
        spans: list[Span] = []
        for span, is_slot in template:
            if not is_slot:
                spans.append(span)
            elif span.kind == "plain":
                spans += slots[span.text]
            else:
                filled = slots[span.text]
                spans += (Span("strong", s.text) if s.kind == "plain" else s for s in filled)
        return tuple(spans)

    def words(self, message: str, /, **facts: object) -> str:
        """A message without people or markup, for a button or a picture."""
        if facts:
            return flat(self(message, **facts))
        return _fixed(self.language, _on_a_page(message) if self.page else message)

    def group(self, group: str) -> Text:
        """A seat or a finale's group, with its emblem."""
        return plain(f"{self.emblem(group)} {self.words(f'group-{group}')}")

    def emblem(self, group: str) -> str:
        return _EMBLEMS.get(group, "🎭")

    def card(self, card: str) -> str:
        return self._about(card, "card") or self.deck.cards[card].name

    def label(self, card: str) -> str:
        """A card's name where room is short. A group's own stays as they wrote it."""
        name = self.card(card)
        return name.removeprefix("The ") if self.deck.cards[card].builtin else name

    def description(self, card: str) -> str:
        return self._about(card, "about") or self.deck.cards[card].description

    def tag(self, tag: str) -> str:
        return self._optional("tag-" + re.sub("[^a-z]+", "-", tag)) or tag

    def duration(self, seconds: float) -> Text:
        """In its two largest units."""
        left, parts = max(1, round(seconds)), []
        for unit, size in _UNITS:
            count, left = divmod(left, size)
            if count:
                parts.append(self(unit, count=count))
        return join(" ", parts[:2])

    def _about(self, card: str, prefix: str) -> str | None:
        return self._optional(f"{prefix}-{card}") if self.deck.cards[card].builtin else None

    def _optional(self, message: str) -> str | None:
        """Cards' words are in the deck; only a translation has them as messages."""
        translated = self.language != ENGLISH and _bundle(self.language).has_message(message)
        return _fixed(self.language, message) if translated else None


_EMBLEMS: dict[str, str] = dict(zip(Colour, ("❤️", "🔷", "🍀", "⭐", "🟣", "⬜"), strict=True))


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for path in LOCALES.glob(f"{language}.*"):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle


@cache
def _on_a_page(message: str) -> str:
    return f"page-{message}" if _bundle(ENGLISH).has_message(f"page-{message}") else message


@cache
def _fixed(language: str, message: str) -> str:
    """Most words take no facts, and a move asks for hundreds of them."""
    return flat(tuple(span for span, _ in _template(language, message, ())))


@lru_cache(maxsize=8192)
def _template(
    language: str, message: str, choices: tuple[tuple[str, int | str | None], ...]
) -> tuple[tuple[Span, bool], ...]:
    """A message's spans, each with whether it is a slot for a fact, which it then names."""
    bundle = _bundle(language if _bundle(language).has_message(message) else ENGLISH)
    pattern = bundle.get_message(message).value
    assert pattern
    facts = {name: f"\0{name}\0" if choice is None else choice for name, choice in choices}
    text, faults = bundle.format_pattern(pattern, facts)
    if faults:
        raise ValueError(f"{language}/{message}: {faults[0]}")
    spans, strong = [], False
    for piece in filter(None, _MARKUP.split(str(text))):
        if piece in ("<b>", "</b>"):
            strong = piece == "<b>"
        elif piece[0] == "`":
            spans.append((Span("command", piece.strip("`")), False))
        else:
            spans.append((Span("strong" if strong else "plain", piece.strip("\0")), "\0" in piece))
    return tuple(spans)
