"""Messages as neutral data. They wait in the outbox, so their fields are a stored format."""

from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import blake2b
from typing import Literal

from pydantic import TypeAdapter

from ..dumping import as_json
from ..pictures.recipes import Recipe
from ..tables.signals import Shown
from .text import Span, Text, paragraphs

MAX_TEXT = 2800  # characters in one panel, which is as much as anyone reads

TITLE_LENGTH, NAME_ON_BUTTON = 32, 14  # what a phone shows of them on a button
NEWS = "news"  # the key of the last hour's answers, in a private chat

Style = Literal["primary", "success", "danger"]
Alert = Literal[
    "move", "reminder", "answers", "ending", "claim", "seat", "motion", "lobby", "event", "table"
]


@dataclass(frozen=True)
class Button:
    label: str
    data: str = ""
    style: Style | None = None
    # A link to the table's chat, or to the private chat where `data` is then tapped.
    # An adapter that has no such link leaves the button out.
    # One that opens the board is also tapped, wherever a link cannot be for its reader alone.
    opens: Literal["table", "private", "board"] | None = None
    needs_site: bool = False  # It is left out unless its account has a `site`.


Rows = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True)
class Picture:
    recipe: Recipe
    deck: str
    alt: str


Cell = int | str | Span | None  # A span is a person, whose name is filled in at delivery.


@dataclass(frozen=True)
class Sheet:
    """A CSV file."""

    name: str
    separator: str
    rows: tuple[tuple[Cell, ...], ...]
    instead: Text  # of its panel's text, where no file can be sent

    @property
    def people(self) -> set[int]:
        return {cell.value for row in self.rows for cell in row if isinstance(cell, Span)}


@dataclass(frozen=True)
class Panel:
    """With a key it stands: it is edited as it changes, and retired when it is no longer wanted.

    Without one it is posted once. The picture under one key never changes.
    """

    text: Text
    buttons: Rows = ()
    picture: Picture | None = None
    to: int | None = None  # a person, in private; else the whole place
    key: str | None = None
    language: str = "en"
    game: str | None = None
    awaits: tuple[int, ...] = ()  # people whose move it asks for
    afterwards: Text | None = None  # its text once retired
    fleeting: bool = False  # not worth posting once retired
    hushed: bool = False  # posted without a sound
    not_before: float = 0.0
    # Someone asked for it in a group. It yields to the game's own panels, and may never be posted.
    expires: float | None = None
    asked_by: int | None = None  # that person
    # Its reader is the nth to be mentioned in the group. Where that notifies, it is needless.
    mentioned_as: int | None = None
    refused: bool = False  # once already, and its game was told
    receipt: Shown | None = None  # no message: journal this once all before it are posted
    alert: Alert | None = None  # all that a lock screen may say of it, to a browser's person
    namesakes: tuple[int, ...] = ()  # at its table, who are told apart even if it names only one
    news: Text = ()  # It leads the text, in place of the `NEWS` panel, unless that has been posted.
    attachment: Sheet | None = None  # only for a private panel with no key, picture or buttons

    def without_attachment(self) -> "Panel":
        sheet = self.attachment
        return replace(self, text=sheet.instead, attachment=None) if sheet else self

    def with_news(self, told: bool) -> "Panel":
        """Unless it has been `told`, the news outlasts the request."""
        if told:
            return replace(self, news=())
        text, afterwards = (paragraphs(self.news, each) for each in (self.text, self.afterwards))
        return replace(self, text=text, afterwards=afterwards, fleeting=False, news=())

    @cached_property
    def stored(self) -> bytes:
        """It is kept, since a vision's panel outlasts many moves."""
        return as_json(self)

    @cached_property
    def digest(self) -> str:
        """Equal for equal panels."""
        return blake2b(self.stored, digest_size=8).hexdigest()


@dataclass(frozen=True)
class Reply:
    """The private answer to one command."""

    text: Text
    address: str  # where the command came from
    handle: str  # who sent it
    reply_to: str | None
    language: str
    invite: Button | None = None  # opens the private chat, for someone who has not yet
    refused: bool = False
    person: int | None = None  # who sent it, if their handle may be another account's
    namesakes: tuple[int, ...] = ()  # as for a panel


PANEL = TypeAdapter(Panel)
REPLY = TypeAdapter(Reply)


def rows(buttons: list[Button], most: int) -> Rows:
    """Buttons in rows of even length, none longer than `most`."""
    if not buttons:
        return ()
    count = -(-len(buttons) // most)
    width = -(-len(buttons) // count)
    return tuple(tuple(buttons[start : start + width]) for start in range(0, len(buttons), width))
