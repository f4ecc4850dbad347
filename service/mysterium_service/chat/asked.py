"""One person's request, with all that is needed to read it and to respond."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from ..deck.cards import builtin_deck
from ..engine.refusal import Refusal
from ..people.person import Person
from ..place import Place
from .catalog import Voice, language_for
from .commands import SURE, Command, Request, Verb
from .panel import Button, Panel
from .text import Text
from .viewer import PrivateViewer, Viewer, Viewers

_ASKED_LIFE = 60  # seconds


@dataclass(frozen=True)
class Answer:
    text: Text
    refused: bool = False
    invite: Button | None = None
    obvious: bool = False  # a panel says as much, so a typed command needs no reply


@dataclass(frozen=True)
class Retire:
    """A keyed panel is no longer wanted. If its key is used again, that is a new message."""

    key: str
    to: int | None = None


Post = Panel | Retire


@dataclass(frozen=True)
class Response:
    answer: Answer | None = None
    posts: tuple[Post, ...] = ()


@dataclass(frozen=True)
class Asked:
    request: Request
    sender: Person
    place: Place
    now: float
    people: Mapping[int, Person]
    viewers: Viewers | None  # of the table there

    @property
    def command(self) -> Command:
        return self.request.command

    @property
    def in_private(self) -> bool:
        return self.request.origin == self.sender.place

    @property
    def unconfirmed(self) -> bool:
        """Whether it is a tap, and not the one that answers a question about it."""
        return self.request.tapped and SURE not in self.command.words

    @property
    def outside_thread(self) -> bool:
        """Whether it was typed in a channel, for a table whose panels are in a thread there."""
        return self.request.threads and self.request.origin != self.place.id

    @property
    def is_guest(self) -> bool:
        return self.sender.account != self.place.account

    @property
    def mine(self) -> PrivateViewer:
        """The table as the sender sees it, or a refusal if there is none."""
        return self._viewers.private(self.sender.id)

    @property
    def public(self) -> Viewer:
        return self._viewers.public

    @cached_property
    def say(self) -> Voice:
        """The voice for whoever will read the answer."""
        own = (self.sender.preferences.language, self.sender.locale)
        chats = (self.public.table if self.viewers else self.place).options.language
        wishes = (chats, *own) if self.request.overheard else (*own, chats)
        deck = self.viewers.deck if self.viewers else builtin_deck()
        # These tell how to start, which in a browser is never by a chat.
        greeted = self.place.in_browser and self.command.verb in (Verb.HELLO, Verb.LINE)
        return Voice(language_for(*wishes), deck, page=self.request.board or greeted)

    def done(self, message: str, obvious: bool = False, **facts: object) -> Answer:
        """An answer which says that it worked."""
        return Answer(self.say(message, **facts), obvious=obvious and not self.outside_thread)

    def show_here(self, panel: Panel) -> Response:
        """Post a panel where the command came from."""
        if self.in_private:
            return self.show_privately(panel)
        if panel.to is not None:
            raise ValueError("a private panel cannot be shown to a group")
        fleeting = replace(panel, expires=self.now + _ASKED_LIFE, asked_by=self.sender.id)
        answer = self.done("shown-in-thread" if self.outside_thread else "shown", obvious=True)
        return Response(answer, (fleeting,))

    def show_privately(self, *panels: Panel) -> Response:
        if not (self.sender.reachable or self.in_private):
            raise Refusal("open-private")
        if any(panel.to not in (None, self.sender.id) for panel in panels):
            raise ValueError("a private panel cannot be shown to someone else")
        answer = self.done("shown" if self.in_private else "sent-privately", self.in_private)
        return Response(answer, tuple(replace(panel, to=self.sender.id) for panel in panels))

    @property
    def _viewers(self) -> Viewers:
        if self.viewers is None:
            raise Refusal("no-game", private=self.place.private)
        return self.viewers
