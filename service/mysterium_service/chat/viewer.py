"""All that a panel's builder may use: one viewer's view, and a voice."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from ..deck.cards import Deck
from ..engine.rules import GHOST, Colour
from ..engine.state import SEARCH, Phase, Seat
from ..engine.view import View
from ..people.person import Person
from ..pictures.recipes import Mark, Recipe, Standing, Tile, Who
from ..tables.table import Player
from ..views.private import PrivateView
from ..views.table import TableView
from ..words import tidy_title
from . import text
from .buttons import encode
from .catalog import Voice, language_for
from .commands import Command, Verb
from .panel import Button, Panel, Picture, Style
from .text import Text

LOBBY = "l"

Unread = frozenset[int | None]  # audiences that need no panels: people, and None for the table

_TITLE_LENGTH = 48


def prompt_for(game: View | None, ghost: bool = False) -> str:
    """Names the question that is open now. The ghost's changes whenever the hand does."""
    if game is None:
        return LOBBY
    moment = f"h{game.hour}" if game.phase in SEARCH else "f"
    return f"{moment}g{game.ghost_moves}" if ghost else moment


def card_in_words(say: Voice, card: str, number: int | None = None, full: bool = True) -> str:
    """For someone who cannot see it."""
    name = f"{number}. {say.card(card)}" if number else say.card(card)
    description = say.description(card) if full else ""
    return f"{name}: {description}" if description else f"{name}."


@dataclass(frozen=True)
class Viewer:
    table: TableView
    say: Voice
    title: str = ""  # of the table's chat

    @property
    def chat(self) -> str:
        """For a private message, whose reader may play in several."""
        return tidy_title(self.title, _TITLE_LENGTH) if self.title else self.say.words("your-chat")

    @property
    def game(self) -> View:
        assert self.table.game
        return self.table.game

    @property
    def prompt(self) -> str:
        return prompt_for(self.table.game)

    @property
    def private(self) -> bool:
        return self.table.audience is not None

    def panel(self, words: Text, **details: Any) -> Panel:
        """Addressed to whoever the view is for."""
        # Where private messages do the calling, each waits for the end of its reader's night.
        details.setdefault("hushed", self.table.policy.calls_in_private and not self.private)
        return Panel(
            words, to=self.table.audience, language=self.say.language, game=self.table.id, **details
        )

    def tell(self, message: str, **facts: object) -> Panel:
        """A panel that is one message of the catalog."""
        return self.panel(self.say(message, **facts))

    def button(
        self, label: str, verb: Verb, *words: object, prompt: str = "", style: Style | None = None
    ) -> Button:
        command = Command(verb, tuple(map(str, words)), self.table.id, prompt)
        return Button(label, encode(command), style)

    def picture(self, recipe: Recipe, alt: Iterable[str]) -> Picture:
        return Picture(recipe, self.say.deck.id, " ".join(alt))

    def name(self, player: Player, mention: bool = False) -> Text:
        """With `mention`, it notifies them where the group is what calls them."""
        if player.person is None:
            return self.say("bot")
        if player.away:
            return self.say("bot-for", person=text.person(player.person))
        policy = self.table.policy
        calls = policy.has_group and not (policy.calls_in_private or self.private)
        return text.person(player.person, mention and calls)

    def player(self, number: int, mention: bool = False) -> Text:
        return self.name(self.table.players[number], mention)

    def players(self, numbers: Iterable[int], mention: bool = False) -> Text:
        return text.join(", ", (self.player(number, mention) for number in numbers))

    def people(self, numbers: Iterable[int]) -> tuple[int, ...]:
        """Those of these players who are not bots now."""
        return tuple(filter(None, (self.table.players[number].present for number in numbers)))

    def seat(self, seat: Seat, mention: bool = False) -> Text:
        return self.say("seat", seat=seat.colour, player=self.player(seat.player, mention))

    def candidate(self, card: str) -> Text:
        return self.say("candidate", number=self.game.number(card), name=self.say.card(card))

    def tile(self, card: str, mark: Mark | None = None) -> Tile:
        """A candidate, with its number and name."""
        return Tile(card, self.game.number(card), self.say.label(card), mark)

    def who(self, group: str) -> Who:
        """A seat or a finale's group, as a picture labels it."""
        label = self.say.words(f"group-{group}")
        if group not in list(Colour):
            return Who(None, label)
        seat = self.game.seat(Colour(group))
        person = self.table.players[seat.player].present
        return Who(
            seat.colour, label if person else self.say.words("bot-label", colour=label), person
        )

    def standing(self, seat: Seat) -> Standing:
        clairvoyance = None if self.game.setup.small else seat.clairvoyance
        return Standing(self.who(seat.colour), len(seat.sleeve), clairvoyance)

    def in_words(self, card: str, number: int | None = None, full: bool = True) -> str:
        return card_in_words(self.say, card, number, full)

    def deadline(self) -> Text | None:
        """When time is up, or why no clock runs."""
        if self.table.asleep:
            return self.say("asleep")
        if self.table.paused:
            return self.say("paused")
        countdown = self.table.countdown
        return self.say("deadline", time=text.moment(countdown.due)) if countdown else None

    def whose_move(self) -> Text | None:
        game = self.game
        if game.phase in (Phase.VISIONS, Phase.CULPRIT):
            return self.say("ghost-is-choosing", ghost=self.player(GHOST, True), phase=game.phase)
        return self.say("waiting-for", players=self.players(game.awaited)) if game.awaited else None


@dataclass(frozen=True)
class PrivateViewer(Viewer):
    table: PrivateView


class Viewers:
    """Everyone who can look at one table, each in their own language."""

    def __init__(
        self,
        public: TableView,
        private: Callable[[int], PrivateView],
        people: Mapping[int, Person],
        deck: Deck,
        title: str = "",
    ) -> None:
        self.people, self.deck = people, deck
        self.public = Viewer(public, self._voice(public), title)
        self._view_for, self._private = private, dict[int, PrivateViewer]()

    def private(self, person: int) -> PrivateViewer:
        if person not in self._private:
            view = self._view_for(person)
            self._private[person] = PrivateViewer(view, self._voice(view), self.public.title)
        return self._private[person]

    def present(self, besides: Collection[int | None] = ()) -> list[PrivateViewer]:
        """Those who are playing now."""
        playing = self.public.people(range(len(self.public.table.players)))
        return [self.private(p) for p in playing if p in self.people and p not in besides]

    def _voice(self, table: TableView) -> Voice:
        reader = self.people.get((table.audience if table.policy.has_group else table.host) or 0)
        wishes = (reader.preferences.language, reader.locale) if reader else ()
        return Voice(language_for(*wishes, table.options.language), self.deck)
