"""A table as data. It is stored as it stands, so a field's name is part of the format."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from ..deck.cards import BUILTIN
from ..engine.refusal import Refusal
from ..engine.rules import Colour
from ..engine.state import Game, Phase
from ..pace.countdown import Countdown
from .options import Options

Guesses = tuple[tuple[Colour, str], ...]  # seats, each with the card that it points at


@dataclass(frozen=True)
class Player:
    person: int | None = None  # None for a bot
    away: bool = False  # a bot has the seat until they return
    left: bool = False  # of their own will, so it no longer counts among their games
    missed: int = 0  # hours running in which a bot had to guess for them
    heard: bool = False  # they have done something this hour
    silent: bool = False  # a whole hourglass passed without a word from them
    seen: int = 0  # hours that had been resolved at their last move
    moved_at: float = 0  # over days, where it shows that they are awake
    back_at: float | None = None  # They have asked for a bot to mind the seat until then.
    pictured: Guesses = ()  # the others' guesses in their private picture, over days
    calls: int = 0  # reminders and calls to bet, this hour
    inherited: Guesses = ()  # those that stood when they took the seat, this hour at an event
    called_for: float = 0  # when the call to bet reaches them: the end of their night

    @property
    def present(self) -> int | None:
        """The person who is playing here now, if it is not a bot."""
        return None if self.away else self.person


@dataclass(frozen=True)
class Selection:
    """What the ghost has tapped and not yet sent."""

    places: tuple[int, ...] = ()  # slots in the hand
    group: str | None = None


@dataclass(frozen=True)
class Schedule:
    """The deadlines of a table that must end on time, in seconds."""

    event: str
    number: int
    ghost: float
    culprit: float
    vote: float
    briefed_at: float = 0  # The first hourglass does not start to run out before this.
    first_vision: float = 0  # the wait for it, if that is shorter than the briefing
    ends_at: float = 0  # the event
    time_to_repeat: bool = False  # There was time for another game when this one ended.


@dataclass(frozen=True)
class Tally:
    """What one person has done themselves at an event's table, in hours that are over."""

    person: int
    hours: int = 0
    visions: int = 0  # sent as the ghost
    read: int = 0  # those of them that led to a right guess
    guesses: int = 0
    right: int = 0
    bets: int = 0
    paid: int = 0


class Claim(NamedTuple):
    """Someone asks for another's seat, saying that they are the same person."""

    by: int
    holder: int


@dataclass(frozen=True)
class Table:
    id: str
    place: int
    host: int | None
    options: Options
    active_at: float
    players: tuple[Player, ...] = ()  # in the order of joining; once begun, by player number
    volunteer: int | None = None  # to be the ghost
    ghost_order: int = 0  # where the ghost stood in the order of joining
    solo: bool = False
    schedule: Schedule | None = None
    deck: str = BUILTIN  # by id, fixed at the start
    game: Game | None = None
    selection: Selection = Selection()
    countdown: Countdown | None = None
    reminded: tuple[int, ...] = ()  # players who were late at the countdown's last nudge
    turned: bool = False  # this hour's visions have all reached the chat
    paused: bool = False
    asleep: bool = False
    lapses: int = 0  # countdowns that have run out in an hour in which no person acted
    warned: bool = False  # that the table will be closed
    cancelled: bool = False
    past_ghosts: tuple[int, ...] = ()
    past_psychics: tuple[int, ...] = ()
    bot_cards: tuple[str, ...] = ()  # the visions that a bot chose
    motions: dict[str, tuple[int, ...]] = field(default_factory=dict)  # who has asked for what
    showings: dict[str, int] = field(default_factory=dict)  # panels that were asked for again
    revision: int = 0  # rises with each change
    on_board: bool = False  # someone plays it from a board, which takes time to reveal answers
    reveal_ends: float = 0  # of the last hour's answers
    hold: Countdown | None = None  # the part of the hourglass's countdown that is not its own
    briefed: tuple[int, ...] = ()  # people who have opened their briefing
    reading: tuple[int, ...] = ()  # those who have it open
    watchers: tuple[int, ...] = ()  # people of its chat who may open its board without a seat
    invitation: str | None = None  # the key in its guest link
    guests: tuple[int, ...] = ()  # who came by that link, seated or not
    barred: tuple[int, ...] = ()  # guests who were removed
    claims: tuple[Claim, ...] = ()  # that wait for the host
    handed_over: tuple[Claim, ...] = ()
    also_offered: tuple[int, ...] = ()  # to be the ghost, after the volunteer
    rota: tuple[int, ...] = ()  # whose turn it is to be the ghost, if nobody offers
    expected: tuple[int, ...] = ()  # people who have been asked whether they are in
    waiting: tuple[int, ...] = ()  # for a seat, here or in the next game
    threaded: bool = False  # It has a thread of its chat to itself.
    pictured: Guesses = ()  # those in the hourglass's picture
    picture_due: float | None = None  # when that takes in the guesses made since
    redrawn: int = 0  # times this hour that a changed guess has been pictured at once
    asked_at: float = 0  # when this hour, the finale or the lobby began
    hand_at: float = 0  # when the ghost's hand last changed
    tallies: tuple[Tally, ...] = ()  # at an event, of all who have been heard from here

    @property
    def open(self) -> bool:
        return not self.cancelled and (self.game is None or self.game.phase is not Phase.OVER)

    @property
    def playing(self) -> Game:
        """The game, or a refusal if there is none yet."""
        if self.game is None:
            raise Refusal("not-begun")
        return self.game

    @property
    def people(self) -> list[int]:
        """All who have a seat, even while a bot holds it."""
        return [player.person for player in self.players if player.person is not None]

    @property
    def named(self) -> set[int]:
        """All whom a decision or a view may need to know."""
        claimed = (person for claim in (*self.claims, *self.handed_over) for person in claim)
        unseated = (*self.guests, *self.expected, *self.waiting)
        return {*self.people, *self.past_ghosts, *unseated, *claimed}

    @property
    def offers(self) -> tuple[int, ...]:
        """All who would like to be the ghost."""
        return () if self.volunteer is None else (self.volunteer, *self.also_offered)

    @property
    def removable(self) -> list[int]:
        """All whom a host could send away."""
        seated = (each.person for each in self.players if each.person and not each.left)
        return [*dict.fromkeys((*seated, *self.guests, *self.waiting))]

    @property
    def present(self) -> list[int]:
        return [player.present for player in self.players if player.present is not None]

    @property
    def heir(self) -> int | None:
        """Who should be the next host."""
        return min(self.present, key=lambda person: person in self.guests, default=None)

    @property
    def host_is_coming(self) -> bool:
        """They have yet to say that they are in, or are away for a while, and stay the host."""
        number = self.number_of(self.host)
        return self.host in self.expected if number is None else bool(self.players[number].back_at)

    @property
    def held_until(self) -> float:
        """No hourglass runs down before this. It may have passed."""
        if self.hold is None:
            return self.reveal_ends
        return self.hold.due if self.hold.left is None else 0

    @property
    def held_for(self) -> float:
        """How much of a paused countdown is its hold."""
        return (self.hold and self.hold.left) or 0

    def number_of(self, person: int | None) -> int | None:
        numbers = (n for n, player in enumerate(self.players) if player.person == person)
        return None if person is None else next(numbers, None)

    def admits(self, person: int) -> bool:
        """To its board, if it is played in a chat. A browser's room has its own members."""
        seated = any(each.person == person and not each.left for each in self.players)
        return seated or person in self.watchers or person in self.guests

    def with_player(self, number: int, **changes: Any) -> "Table":
        if (changed := replace(self.players[number], **changes)) == self.players[number]:
            return self
        return replace(self, players=(*self.players[:number], changed, *self.players[number + 1 :]))

    def with_offers(self, offers: Iterable[int]) -> "Table":
        first, *rest = [*dict.fromkeys(offers)] or [0]
        return replace(self, volunteer=first or None, also_offered=tuple(rest))

    def without_wait(self, person: int) -> "Table":
        """They are no longer expected, or waiting for a seat."""
        expected, waiting = without(self.expected, person), without(self.waiting, person)
        return replace(self, expected=expected, waiting=waiting)

    def shown_again(self, what: str) -> "Table":
        """Counts one more wish to see a lobby or a hand, which makes its panels new."""
        return replace(self, showings=self.showings | {what: self.showings.get(what, 0) + 1})


def without(people: Iterable[int], *gone: int) -> tuple[int, ...]:
    return tuple(person for person in people if person not in gone)


def new_id() -> str:
    """Short enough for a button and a command line; too long to guess."""
    return "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(10))
