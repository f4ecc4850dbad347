"""What a person asks for. A typed command and a tap both become a `Command`."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal


class Verb(StrEnum):
    NEW = auto()
    JOIN = auto()
    LEAVE = auto()
    GHOST = auto()
    BEGIN = auto()
    ADDBOT = auto()
    SOLO = auto()
    AGAIN = auto()
    EVENT = auto()
    VISION = auto()
    CROW = auto()
    GUESS = auto()
    AGREE = auto()
    DOUBT = auto()
    WITHDRAW = auto()
    READY = auto()
    CULPRIT = auto()
    VOTE = auto()
    STATUS = auto()
    HAND = auto()
    CARD = auto()
    DESCRIBE = auto()
    RECAP = auto()
    PAUSE = auto()
    RESUME = auto()
    EXTEND = auto()
    SKIP = auto()
    END = auto()
    SETTINGS = auto()
    GAMES = auto()
    STATS = auto()
    RULES = auto()
    HELP = auto()
    FORGETME = auto()
    BOARD = auto()
    INVITE = auto()
    REMOVE = auto()
    NEXT = auto()
    AWAY = auto()
    PRACTICE = auto()
    # These are never typed.
    DROPBOT = auto()
    SELECT = auto()
    UNSELECT = auto()
    SUSPECT = auto()
    ENLARGE = auto()
    MORE = auto()
    BRIEFING = auto()
    ENTER = auto()
    CLAIM = auto()
    HANDOVER = auto()
    BETS = auto()
    NIGHT = auto()
    DECKS = auto()  # the way to a chat's deck page
    HELLO = auto()  # a first contact
    NUMBER = auto()  # typed alone, for whatever question is open
    LINE = auto()  # meant for the bot, and no command
    UNKNOWN = auto()  # with the closest verb, if there is one
    TOOLONG = auto()


def _verbs(names: str) -> frozenset[Verb]:
    return frozenset(map(Verb, names.split()))


TYPED = frozenset(Verb) - _verbs(
    "dropbot select unselect suspect enlarge more briefing enter claim handover bets night hello"
    " number line unknown toolong decks"
)
WITHOUT_TABLE = _verbs(
    "new solo again event settings games stats rules help forgetme board next away night hello line"
    " unknown toolong practice decks"
)
GHOSTS = _verbs("vision crow culprit select unselect suspect")
PSYCHICS = _verbs("guess agree doubt withdraw vote bets")
# An adapter need only find out whether someone is a chat admin for these.
FOR_ADMINS = _verbs("pause resume extend skip end settings event invite remove handover decks")
# Anyone can write a link, so one may only take a seat or show something.
LINKABLE = _verbs(
    "join ghost hand card describe recap enlarge more games solo help rules board practice decks"
)

# A button's last word. Only `chat` knows these, and posted buttons keep them for good.
SURE = "sure"  # it confirms
TOO = "too"  # it seconds a motion


@dataclass(frozen=True)
class Command:
    verb: Verb
    words: tuple[str, ...] = ()
    # A button names the game and the prompt that it answers, so an old one does no harm.
    game: str | None = None
    prompt: str | None = None
    moment: int | None = None  # picked in a form, in seconds since 1970

    @property
    def numbers(self) -> tuple[int, ...]:
        """Of the people or the place that a button names."""
        return tuple(int(word) for word in self.words if word.isdecimal() and len(word) < 16)


@dataclass(frozen=True)
class Request:
    """A command as it waits in the journal, so its fields are a stored format."""

    command: Command
    origin: int  # the place where it was typed or tapped
    tapped: bool = False
    reply_to: str | None = None  # the adapter's way to answer this person alone, if it has one
    overheard: bool = False  # others could read it
    admin: bool = False
    threads: bool = False  # can be opened where it came from
    board: bool = False  # It came from a page that shows the whole table, and is no chat.
    site: str | None = None  # the public address, if its chat can open a board there
    via: str | None = None  # the account that takes the answer, if not its origin's
    first_sent: float | None = None  # when the message was, if this is an edit of it
    type: Literal["request"] = "request"
