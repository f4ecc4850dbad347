"""One command's work on one place: what a handler may read, and what it leaves to be saved."""

from dataclasses import dataclass, field, replace

from sqlalchemy import Connection

from ..deck.cards import BUILTIN, Deck
from ..engine.moves import Move
from ..engine.refusal import Refusal
from ..people.person import Person
from ..place import Place
from ..store.decks import Decks
from ..tables import flow
from ..tables.signals import Signal
from ..tables.table import Table
from .announcer import announce
from .catalog import Voice, language_for
from .commands import Command, Request
from .panel import Button, Panel
from .presenter import viewer_for
from .text import Text
from .viewer import Viewer

_ASKED_LIFE = 60  # seconds


@dataclass(frozen=True)
class Answer:
    text: Text
    refused: bool = False
    invite: Button | None = None
    obvious: bool = False  # a panel says as much, so a typed command needs no reply


@dataclass
class Turn:
    db: Connection
    decks: Decks
    now: float
    place: Place
    open_table: Table | None
    people: dict[int, Person]  # the table's, and whoever sent the command
    # What it leaves:
    panels: list[Panel] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    signals: list[tuple[int, Signal]] = field(default_factory=list)  # each for a place
    withdrawn: list[str] = field(default_factory=list)  # keys of the place's own panels
    restore: bool = False  # post again the panels that could not be delivered
    anew: bool = False  # a keyed panel among `panels` gets a new message, not an edit

    @property
    def table(self) -> Table:
        if self.open_table is None:
            raise Refusal("no-game", private=self.place.private)
        return self.open_table

    @property
    def deck(self) -> Deck:
        return self.decks.get(self.open_table.deck if self.open_table else BUILTIN)

    def viewer(self, viewer: int | None = None) -> Viewer:
        return viewer_for(self.table, viewer, self.people, self.deck)

    def play(self, move: Move) -> None:
        events = flow.play(self.table, move, self.now)
        self.moves.append(move)
        self.panels += announce(events, self.table, self.viewer)

    def tell_table(self, message: str, **facts: object) -> None:
        viewer = self.viewer()
        self.panels.append(viewer.panel(viewer.say(message, **facts)))


@dataclass(kw_only=True)
class Asking(Turn):
    """A turn that a person asked for."""

    request: Request
    actor: Person
    answer: Answer | None = None
    forgotten: bool = False  # the sender, by this very command

    @property
    def command(self) -> Command:
        return self.request.command

    @property
    def in_private(self) -> bool:
        return self.request.origin == self.actor.place

    @property
    def say(self) -> Voice:
        """The voice for whoever will read the answer."""
        own = (self.actor.preferences.language, self.actor.locale)
        chats = (self.open_table or self.place).options.language
        wishes = (chats, *own) if self.request.overheard else (*own, chats)
        return Voice(language_for(*wishes), self.deck)

    @property
    def mine(self) -> Viewer:
        return self.viewer(self.actor.id)

    @property
    def player(self) -> int:
        """The sender's number in a game that has begun."""
        self.table.playing  # noqa: B018  Refuses a table that has not begun.
        number = self.table.number_of(self.actor.id)
        if number is None:
            raise Refusal("not-playing")
        if self.table.players[number].away:
            raise Refusal("away")
        return number

    def move(self, move: Move) -> None:
        self.table.change_player(self.player, seen=len(self.table.playing.hours))
        self.play(move)

    def done(self, message: str, obvious: bool = False, **facts: object) -> None:
        self.answer = Answer(self.say(message, **facts), obvious=obvious)

    def show_here(self, panel: Panel) -> None:
        """Post a panel where the command came from."""
        if self.in_private:
            self.panels.append(replace(panel, to=self.actor.id))
        else:
            self.panels.append(replace(panel, to=None, expires=self.now + _ASKED_LIFE))
        self.done("shown", obvious=True)

    def show_privately(self, *panels: Panel) -> None:
        if not self.actor.reachable:
            raise Refusal("open-private")
        self.panels += (replace(panel, to=self.actor.id) for panel in panels)
        self.done("shown" if self.in_private else "sent-privately", obvious=self.in_private)
