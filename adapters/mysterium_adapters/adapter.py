"""All that a platform must provide. docs/design.md walks through adding one."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass

from aiohttp import web

from mysterium_service.chat.catalog import Voice
from mysterium_service.chat.panel import Panel, Reply
from mysterium_service.deck.cards import builtin_deck
from mysterium_service.people.person import Person
from mysterium_service.place import Place
from mysterium_service.tables.signals import Cause

People = Mapping[int, Person]


class SetupError(Exception):
    """The host must put something right; the message says what, in one line."""


class SlowDownError(Exception):
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class TroubleError(Exception):
    """It may work if tried again."""


class MessageGoneError(Exception):
    """The message to edit is no longer there."""


class RejectedError(Exception):
    """This message is not taken, though others may be. Its text is shown to the game's host."""


class CutOffError(Exception):
    """The chat takes no messages from us."""

    def __init__(self, *args: object, cause: Cause = Cause.REMOVED) -> None:
        super().__init__(*args)
        self.cause = cause


class MovedError(Exception):
    """The chat has a new address, which the adapter has already recorded."""


@dataclass(frozen=True)
class Image:
    key: str  # equal for equal pictures, so that an upload can be reused
    alt: str
    jpeg: Callable[[], Awaitable[bytes]]


@dataclass(frozen=True)
class Letter:
    """A panel, with all that is needed to send it."""

    panel: Panel
    place: Place
    people: People
    image: Image | None
    table: tuple[str, str] | None  # the address of its game's chat, and the last message there
    ref: str | None = None  # the message that it is to replace
    tidying: bool = False  # It only takes spent buttons away, so it can wait.
    thread: str | None = None  # its game's address, if a button leads there and that is a thread


def name_of(people: People, person: int, language: str) -> str:
    """Someone who has been forgotten has no name."""
    known = people.get(person)
    return known.name if known else Voice(language, builtin_deck()).words("someone")


@dataclass(frozen=True)
class Limits:
    """What a platform can do with one message. Nothing stored depends on it."""

    text: int | None = None  # characters; it needs room for `chat.panel.MAX_TEXT`
    button_data: int | None = None  # bytes; and for `chat.buttons.MAX_BYTES`
    mentions: int | None = None  # people whom it notifies; a reminder goes to the rest in private
    files: bool = False  # It sends a panel's attachment. Else it is given words in its place.


class Account(ABC):
    """One bot or workspace. One process at a time listens and delivers for it."""

    name: str
    limits = Limits()
    # The public address, if its people can open a board there. Only then is it given buttons
    # that open one, quotes from a board's talk, and links.
    site: str | None = None

    @abstractmethod
    async def listen(self) -> None:
        """Runs for as long as this process holds the account, and keeps `in_touch` true."""

    @property
    @abstractmethod
    def in_touch(self) -> bool:
        """Whether players can be heard. Their clocks wait while they cannot."""

    def shows(self, letter: Letter, ref: str) -> bool:
        """Whether that message is known to look like this already, which saves an edit."""
        return False

    @abstractmethod
    def claim(self, letter: Letter, editing: bool) -> float:
        """Take room within the platform's rate limits and return 0, or say how long to wait."""

    @abstractmethod
    async def post(self, letter: Letter) -> str:
        """Returns what `edit` needs to find the message.

        The address "CHAT/+NAME" asks for a new thread: post its first message in CHAT, and move
        the place there. Only an adapter that sets `Incoming.threads` is ever given one.
        """

    @abstractmethod
    async def edit(self, letter: Letter, ref: str) -> None: ...

    @abstractmethod
    async def reply(self, reply: Reply, people: People) -> None: ...


class Adapter(ABC):
    @abstractmethod
    async def start(self, app: web.Application) -> str:
        """Check the settings, add routes, and return a line that says where to play."""

    @abstractmethod
    async def accounts(self) -> Sequence[Account]:
        """Asked again and again, since workspaces come and go."""

    @abstractmethod
    async def close(self) -> None: ...
