"""Panels as Block Kit."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from html import escape
from itertools import groupby

from mysterium_service.chat.catalog import Voice
from mysterium_service.chat.panel import Button, Rows
from mysterium_service.chat.text import Span, Text, plain
from mysterium_service.deck.cards import builtin_deck

from ..adapter import People, name_of
from .api import Json
from .manifest import COMMAND

# In bytes, the stricter of Slack's two ways to count. An edit's text is shorter than a post's.
SECTION, ALT, FALLBACK, POST = 3000, 2000, 4000, 40_000
LABEL, BLOCKS, ROW = 75, 50, 25
# How an action's id begins: an ordinary tap, one that counts as private, and a link.
TAP, PRIVATE, LINK = "tap", "private", "link"
# How a block's id begins in a table's thread. Slack's `thread_ts` cannot tell us, since any
# message gains one when somebody replies to it.
IN_THREAD = "thread"
QUESTION = "question"  # the id of a block that asks once more, and goes when it is answered

_PIECE = 500  # characters that fit a section however they are escaped
_WORDS = re.compile(rf".{{1,{_PIECE}}}(?:\s|\Z)|.{{1,{_PIECE}}}", re.DOTALL)  # whole, if they fit
# Slack has no way to escape these, so where one could style the text it becomes a look-alike.
_STYLING = re.compile(r"`|(?<![^\W_])[*_~]|[*_~](?![^\W_])")
# Where to divide a description: before a numbered card, after a sentence, or between words.
_BREAKS = [re.compile(pattern) for pattern in (r"[.:] (?=\d+\. )", r"\D\. ", " ")]
_LOOK_ALIKES = {"*": "∗", "_": "ˍ", "~": "∼", "`": "ˋ"}


@dataclass(frozen=True)
class Markup:
    people: People
    language: str
    pings: bool = True

    def sections(self, text: Text) -> list[Json]:
        """As few as will hold the text, divided between lines where that is possible."""
        parts = [""]
        for line in self._lines(text):
            for piece in ["".join(line)] if sum(map(_size, line)) <= SECTION else line:
                if _size(parts[-1] + piece) > SECTION:
                    parts.append("")
                parts[-1] += piece
        return [section(part.strip()) for part in parts if part.strip()]

    def fallback(self, text: Text, most: int = FALLBACK) -> str:
        """For notifications and screen readers."""
        whole = ""
        for span in text:
            for piece in self._pieces(span, styled=False):
                if _size(f"{whole}{piece}…") > most:
                    return f"{whole}…"
                whole += piece
        return whole if whole.strip() else "…"

    def message(self, text: Text, *after: Json) -> Json:
        return {"text": self.fallback(text), "blocks": [*self.sections(text), *after][:BLOCKS]}

    def way_in(self, link: str, to_decks: bool = False) -> list[Json]:
        """A personal link. Only for an ephemeral or a Home tab: it signs one in."""
        say = Voice(self.language, builtin_deck())
        words = label(say.words("button-deck-page" if to_decks else "slack-button-seat"))
        go = {"type": "button", "action_id": f"{LINK}-board", "text": words, "url": link}
        return [
            *self.sections(say("slack-deck-link" if to_decks else "slack-personal-link")),
            {"type": "actions", "elements": [go | {"style": "primary"}]},
        ]

    def sure_or_not(self, sure: Button) -> list[Json]:
        """Under an ephemeral that asks before something is ended."""
        words = label(Voice(self.language, builtin_deck()).words("slack-button-cancel"))
        cancel = {"type": "button", "action_id": "cancel", "text": words}
        return [{"type": "actions", "block_id": QUESTION, "elements": [button(sure, "0"), cancel]}]

    def rest_of(self, alt: str) -> list[Json]:
        """What `image` has no room to say, in sections that Slack folds behind "See more"."""
        if not (rest := _divide(alt)[1]):
            return []
        lead = Voice(self.language, builtin_deck()).words("slack-picture-continued")
        return [block | {"expand": False} for block in self.sections(plain(f"{lead} {rest}"))]

    def _lines(self, text: Text) -> Iterator[list[str]]:
        line: list[str] = []
        for strong, run in groupby(text, lambda span: span.kind == "strong"):
            for span in [Span("strong", "".join(s.text for s in run))] if strong else run:
                for piece in self._pieces(span, styled=True):
                    line.append(piece)
                    if piece.endswith("\n"):
                        yield line
                        line = []
        yield line

    def _pieces(self, span: Span, styled: bool) -> Iterator[str]:
        if span.kind == "mention" and self.pings and span.value in self.people:
            yield f"<@{self.people[span.value].handle}>"
        elif span.kind in ("person", "mention"):
            yield _safe(name_of(self.people, span.value, self.language))
        elif span.kind == "time":
            clock = "{time_secs}" if span.value % 60 else "{time}"
            utc = f"{datetime.fromtimestamp(span.value, UTC):%Y-%m-%d %H:%M} UTC"
            yield f"<!date^{span.value}^{{date_short_pretty}}, {clock}|{utc}>"
        elif span.kind == "command":
            typed = f"{COMMAND} {_safe(span.text[:_PIECE])}"
            yield f"`{typed}`" if styled else typed
        elif span.kind == "link":  # `verbatim` text has no links but those that are marked.
            yield f"<{escape(span.text, quote=False)}>"
        else:
            for line in span.text.splitlines(keepends=True):
                for piece in map(_safe, _WORDS.findall(line)):
                    bold = styled and span.kind == "strong"
                    yield re.sub(r"\S(.*\S)?", r"*\g<0>*", piece) if bold else piece


def section(mrkdwn: str) -> Json:
    # `verbatim`, or a name such as "@channel" would ping.
    text = {"type": "mrkdwn", "text": mrkdwn, "verbatim": True}
    return {"type": "section", "text": text, "expand": True}


def image(file: str, alt: str) -> Json:
    return {"type": "image", "slack_file": {"id": file}, "alt_text": _divide(alt)[0] or "…"}


def label(words: str, most: int = LABEL) -> Json:
    return {"type": "plain_text", "text": _cut(words, most), "emoji": True}


def actions(rows: Rows, table_url: str | None = None, in_thread: bool = False) -> list[Json]:
    blocks = []
    for number, row in enumerate(rows):
        shown = [each for each in row if table_url or each.opens != "table"][:ROW]
        elements = [button(each, f"{number}-{i}", table_url) for i, each in enumerate(shown)]
        if elements:
            name = f"{IN_THREAD if in_thread else 'row'}-{number}"
            blocks.append({"type": "actions", "block_id": name, "elements": elements})
    return blocks


def button(shown: Button, position: str, table_url: str | None = None) -> Json:
    # A message's URL is the same for all who read it, so the board is asked for by a tap.
    kind = {None: TAP, "board": TAP, "private": PRIVATE, "table": LINK}[shown.opens]
    element = {"type": "button", "action_id": f"{kind}-{position}", "text": label(shown.label)}
    element |= {"url": table_url or ""} if kind == LINK else {"value": shown.data}
    if shown.style:
        element["style"] = "danger" if shown.style == "danger" else "primary"
    return element


def _safe(words: str) -> str:
    return escape(_STYLING.sub(lambda mark: _LOOK_ALIKES[mark[0]], words), quote=False)


def _divide(alt: str) -> tuple[str, str]:
    """As much as fits a picture's alt text, and the rest."""
    alt = alt.strip()
    fits = alt.encode(errors="replace")[:ALT].decode(errors="ignore")
    end = len(fits)
    if end < len(alt):
        breaks = ([found.end() for found in pattern.finditer(fits)] for pattern in _BREAKS)
        end = next((ends[-1] for ends in breaks if ends), end)
    return alt[:end].strip(), alt[end:].strip()


def _size(words: str) -> int:
    return len(words.encode(errors="replace"))


def _cut(words: str, most: int) -> str:
    words = words.strip() or "…"
    return words if len(words) <= most else words[: most - 1] + "…"
