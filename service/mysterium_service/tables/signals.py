"""What happens to a table without anyone asking. Signals wait in the journal: a stored format."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from ..engine.rules import Kind
from .options import Options
from .table import Schedule, Tally


@dataclass(frozen=True)
class Ring:
    """A deadline has come."""

    subject: str
    purpose: str
    due: float
    type: Literal["ring"] = "ring"


@dataclass(frozen=True)
class Shown:
    """An hour's last vision has reached the chat."""

    subject: str
    hour: int
    type: Literal["shown"] = "shown"


@dataclass(frozen=True)
class Outage:
    """Nobody could be heard. If it ends before it starts, the clock was set back."""

    subject: str
    start: float
    end: float
    tell_at: float = 0  # The table hears of it no sooner.
    type: Literal["outage"] = "outage"


@dataclass(frozen=True)
class BotsTurn:
    subject: str
    type: Literal["bots"] = "bots"


@dataclass(frozen=True)
class News:
    """Something has happened to a person, outside the game. "cut-off" is a CutOff of old."""

    what: Literal["reached", "unreachable", "left", "forgotten", "cut-off"]
    person: int | None = None
    type: Literal["news"] = "news"


@dataclass(frozen=True)
class Away:
    """A person wants a bot to mind their seat until then. None: they are back."""

    person: int
    until: float | None
    type: Literal["away"] = "away"


@dataclass(frozen=True)
class IntoThread:
    """A lobby has become a slow game's, in a chat that has threads."""

    subject: str
    type: Literal["thread"] = "thread"


@dataclass(frozen=True)
class ReadAsText:
    """Someone who was sent no panels has opened the Text view."""

    person: int
    type: Literal["text"] = "text"


@dataclass(frozen=True)
class DeckPicked:
    """On the deck page; or a lobby's deck has been renamed or removed."""

    subject: str
    name: str
    type: Literal["deck"] = "deck"


class Cause(StrEnum):
    """Why a chat refuses our messages. Each has its words in the catalog."""

    REMOVED = "removed"
    MUTED = "muted"
    NO_PHOTOS = "no-photos"
    TOPIC_CLOSED = "topic-closed"
    TOPIC_GONE = "topic-gone"
    CHAT_GONE = "chat-gone"
    ARCHIVED = "archived"
    RESTRICTED = "restricted"
    QUOTA = "quota"
    UNKNOWN = "unknown"
    FAILING = "failing"  # in a way that should have passed by now
    OUR_FAULT = "our-fault"


@dataclass(frozen=True)
class CutOff:
    """A chat keeps refusing a panel."""

    cause: Cause
    said: str = ""  # the platform's own words
    game: str | None = None  # or event, that the panel belongs to
    person: int | None = None  # whose private chat it is, if not the table's
    type: Literal["cut-off"] = "cut-off"


@dataclass(frozen=True)
class Seating:
    """An event opens one of its tables."""

    game: str
    people: tuple[int, ...]  # the ghost first
    options: Options
    schedule: Schedule
    pool: dict[Kind, tuple[str, ...]]
    briefing: float = 300  # seconds added to its first deadlines
    size: int = 0  # Bots make up this number of players, so that latecomers find seats.
    tallies: tuple[Tally, ...] = ()  # from its earlier games
    type: Literal["seating"] = "seating"


@dataclass(frozen=True)
class Latecomer:
    """An event sends someone to a seat that was free when it last looked."""

    subject: str
    person: int
    as_ghost: bool
    type: Literal["latecomer"] = "latecomer"


SteeringAction = Literal["pause", "resume", "extend", "stop", "retime"]


@dataclass(frozen=True)
class Steering:
    """An event steers one of its tables."""

    subject: str
    action: SteeringAction
    ends_at: float = 0  # the event, after this
    type: Literal["steering"] = "steering"


TableSignal = (
    Ring | Shown | Outage | BotsTurn | News | Away | CutOff | Steering | Latecomer | DeckPicked
)
Signal = TableSignal | Seating | IntoThread | ReadAsText
