"""What a picture shows, as data. Recipes wait in the outbox, so their fields are a stored format.

Words arrive translated. People arrive as ids, and get their names when the picture is drawn.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from ..engine.rules import Colour, Kind

Mark = Literal["new", "ruled-out", "taken", "right", "wrong"]
Laurel = Literal["ghost", "psychic", "bets"]


@dataclass(frozen=True)
class Tile:
    card: str
    number: int | None = None
    name: str = ""
    mark: Mark | None = None


@dataclass(frozen=True)
class Who:
    """A seat: its colour and emblem, and its person's name, or else the label."""

    colour: Colour | None  # None for a decoy group
    label: str
    person: int | None = None


@dataclass(frozen=True)
class Shelf:
    title: str
    tiles: tuple[Tile, ...]


@dataclass(frozen=True)
class Standing:
    who: Who
    found: int  # 0 to 3 cards in the sleeve
    clairvoyance: int | None  # None where the game has no tokens


@dataclass(frozen=True)
class TablePicture:
    title: str
    hour: int
    shelves: tuple[Shelf, ...]  # characters, locations, objects
    standings: tuple[Standing, ...]
    layout: Literal["table"] = "table"


@dataclass(frozen=True)
class VisionPicture:
    who: Who
    hour: int
    visions: tuple[Tile, ...]  # oldest first
    candidates: Shelf
    layout: Literal["vision"] = "vision"


@dataclass(frozen=True)
class Pointing:
    who: Who
    visions: tuple[Tile, ...]  # oldest first
    guess: Tile


@dataclass(frozen=True)
class GuessesPicture:
    """Each seat's visions beside the card that it points at."""

    title: str
    hour: int
    pointings: tuple[Pointing, ...]
    layout: Literal["guesses"] = "guesses"


@dataclass(frozen=True)
class Target:
    who: Who
    target: Tile
    rivals: tuple[Tile, ...]
    visions: tuple[Tile, ...]  # those the seat already holds, oldest first
    kind: Kind | None = None  # seats that seek the same kind share their rivals


@dataclass(frozen=True)
class GhostPicture:
    title: str
    hour: int
    targets: tuple[Target, ...]
    hand: Shelf
    layout: Literal["ghost"] = "ghost"


@dataclass(frozen=True)
class Outcome:
    standing: Standing
    guess: Tile | None  # marked right or wrong; None if no guess came


@dataclass(frozen=True)
class AnswersPicture:
    title: str
    hour: int  # where the clock stands now
    outcomes: tuple[Outcome, ...]
    layout: Literal["answers"] = "answers"


@dataclass(frozen=True)
class Group:
    number: int
    who: Who
    cards: tuple[Tile, ...]  # character, location, object


@dataclass(frozen=True)
class FinalePicture:
    title: str
    groups: tuple[Group, ...]
    cards: Shelf | None  # the ghost's hand, or the final cards that this viewer may see
    hidden: int = 0  # final cards that lie face down
    layout: Literal["finale"] = "finale"


@dataclass(frozen=True)
class Meaning:
    target: Tile  # marked right if it was found
    visions: tuple[Tile, ...]  # a bot's are named by its reasons


@dataclass(frozen=True)
class Story:
    who: Who
    meanings: tuple[Meaning, ...]  # character, location, object


@dataclass(frozen=True)
class EndingPicture:
    """Any of its parts may be empty, so that an ending can take several pictures."""

    title: str
    won: bool
    culprit: Group | None  # None if the game never got that far
    final_cards: tuple[Tile, ...]
    subtitle: str  # heads the stories
    stories: tuple[Story, ...]
    layout: Literal["ending"] = "ending"
    solutions: tuple[Group, ...] = ()  # what each seat had to find


@dataclass(frozen=True)
class CardsPicture:
    """A few cards, as large as they will go."""

    shelf: Shelf
    layout: Literal["cards"] = "cards"


@dataclass(frozen=True)
class Step:
    """Of a podium."""

    rank: int  # 1 to 3
    label: str


@dataclass(frozen=True)
class Honoured:
    sign: Laurel
    title: str
    record: str
    people: tuple[int, ...]


@dataclass(frozen=True)
class Placing:
    rank: int
    medal: int  # 1 to 3, or 0 for none
    label: str
    result: str
    played: bool
    people: tuple[int, ...]


@dataclass(frozen=True)
class ResultsPicture:
    """Of an event. Any of its parts may be empty, so that a large one can take several pictures."""

    title: str
    subtitle: str
    podium: tuple[Step, ...]
    honours: tuple[Honoured, ...]
    tables: tuple[Placing, ...]
    nameless: str  # stands for a name of which nothing can be drawn
    layout: Literal["results"] = "results"


Recipe = Annotated[
    TablePicture
    | VisionPicture
    | GuessesPicture
    | GhostPicture
    | AnswersPicture
    | FinalePicture
    | EndingPicture
    | CardsPicture
    | ResultsPicture,
    Field(discriminator="layout"),
]
