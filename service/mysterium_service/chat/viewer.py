"""All that a panel's builder may use: one viewer's view, and a voice."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ..engine.rules import GHOST, Colour
from ..engine.state import SEARCH, Phase, Seat
from ..engine.view import View
from ..pictures.recipes import Mark, Recipe, Standing, Tile, Who
from ..tables.view import TableView
from . import text
from .buttons import encode
from .catalog import Voice
from .commands import Command, Verb
from .panel import MAX_MENTIONS, Button, Panel, Picture, Style
from .text import Text

LOBBY = "l"


def prompt_for(game: View | None, ghost: bool = False) -> str:
    """Names the question that is open now. The ghost's changes whenever the hand does."""
    if game is None:
        return LOBBY
    moment = f"h{game.hour}" if game.phase in SEARCH else "f"
    return f"{moment}g{game.ghost_moves}" if ghost else moment


@dataclass(frozen=True)
class Viewer:
    table: TableView
    say: Voice
    unreachable: frozenset[int] = frozenset()

    @property
    def game(self) -> View:
        assert self.table.game
        return self.table.game

    @property
    def prompt(self) -> str:
        return prompt_for(self.table.game)

    def panel(self, words: Text, **details: Any) -> Panel:
        # Over days the private messages do the calling, each outside its reader's quiet hours.
        details.setdefault("hushed", self.table.options.slow and self.table.person is None)
        return Panel(
            words, to=self.table.person, language=self.say.language, game=self.table.id, **details
        )

    def button(
        self, label: str, verb: Verb, *words: object, prompt: str = "", style: Style | None = None
    ) -> Button:
        command = Command(verb, tuple(map(str, words)), self.table.id, prompt)
        return Button(label, encode(command), style)

    def picture(self, recipe: Recipe, alt: Iterable[str]) -> Picture:
        return Picture(recipe, self.say.deck.id, " ".join(alt))

    def player(self, number: int, mention: bool = False) -> Text:
        player = self.table.players[number]
        if player.person is None:
            return self.say("bot")
        if player.away:
            return self.say("bot-for", person=text.person(player.person))
        table = self.table
        calling = mention and table.person is None and not (table.options.slow or table.solo)
        return text.person(player.person, calling)

    def players(self, numbers: Iterable[int], mention: bool = False) -> Text:
        names = (self.player(n, mention and i < MAX_MENTIONS) for i, n in enumerate(numbers))
        return text.join(", ", names)

    def people(self, numbers: Iterable[int]) -> tuple[int, ...]:
        return tuple(filter(None, (self.table.players[number].present for number in numbers)))

    def seat(self, seat: Seat, mention: bool = False) -> Text:
        return self.say("seat", seat=seat.colour, player=self.player(seat.player, mention))

    def candidate(self, card: str) -> Text:
        return self.say("candidate", number=self.game.number(card), name=self.say.card(card))

    def tile(self, card: str, mark: Mark | None = None) -> Tile:
        """A candidate, with its number and name."""
        return Tile(card, self.game.number(card), self.say.label(card), mark)

    def who(self, group: str) -> Who:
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
        """A card for someone who cannot see it."""
        name = f"{number}. {self.say.card(card)}" if number else self.say.card(card)
        description = self.say.description(card) if full else ""
        return f"{name}: {description}" if description else f"{name}."

    def deadline(self) -> Text | None:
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

    def tip(self, message: str, first_time: bool) -> Text | None:
        """A solo game doubles as the tutorial."""
        return self.say("tip", tip=self.say(message)) if self.table.solo and first_time else None
