"""A table, as its whole chat may know it."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..engine.view import View, view
from ..pace.countdown import Countdown
from ..people.person import Person
from ..tables.lobby import ghost_to_be
from ..tables.options import Options
from ..tables.policy import Policy, policy_of
from ..tables.table import Claim, Guesses, Player, Schedule, Table, Tally


@dataclass(frozen=True)
class TableView:
    """What anyone may know."""

    id: str
    place: int
    revision: int
    open: bool
    host: int | None
    options: Options
    policy: Policy
    schedule: Schedule | None  # at an event
    players: tuple[Player, ...]
    ghost_to_be: int | None  # in a lobby
    offers: tuple[int, ...]  # people who would be the ghost; among several it goes by lot
    expected: tuple[int, ...]  # who have been asked whether they are in
    waiting: tuple[int, ...]  # for a seat
    removable: tuple[int, ...]
    threaded: bool
    unreachable: frozenset[int]  # players who take no private messages
    forgotten: frozenset[int]
    motions: Mapping[str, tuple[int, ...]]  # that lack support, with the people behind each
    guests: tuple[int, ...]
    claims: tuple[Claim, ...]
    handed_over: tuple[Claim, ...]
    game: View | None
    bot_cards: frozenset[str]  # the visions that a bot chose, once the game is over
    timed: bool  # this phase has a countdown, unless the table sleeps
    countdown: Countdown | None
    held_until: float  # The time left is `countdown.due - max(now, held_until)`,
    held_for: float  # or while paused, `countdown.left - held_for`.
    briefed: tuple[int, ...]  # people who have opened their briefing
    reading: tuple[int, ...]  # those who have it open
    turned: bool
    pictured: Guesses  # in the picture that this audience bets from
    asked_at: float  # when the question that is open was put
    hand_at: float  # and for the ghost, when their hand last changed
    paused: bool
    asleep: bool
    singled_out: frozenset[int]  # players who are late, or have asked to see their hand again
    tallies: tuple[Tally, ...]  # at an event
    showings: int  # how often this audience has asked to see its lobby or hand again

    @property
    def audience(self) -> int | None:
        """The only person who may be shown this. None: everyone."""
        return None

    @property
    def repeats(self) -> bool:
        """Whether its ending offers another game."""
        return self.schedule is None or self.schedule.time_to_repeat


def public_view(table: Table, people: Mapping[int, Person]) -> TableView:
    policy, seated, numbers = policy_of(table), table.people, range(len(table.players))
    return TableView(
        id=table.id,
        place=table.place,
        revision=table.revision,
        open=table.open,
        host=table.host,
        options=table.options,
        policy=policy,
        schedule=table.schedule,
        players=table.players,
        ghost_to_be=None if table.game else ghost_to_be(table),
        offers=table.offers,
        expected=tuple(person for person in table.expected if person in people),
        waiting=tuple(person for person in table.waiting if person in people),
        removable=tuple(table.removable),
        threaded=table.threaded,
        unreachable=frozenset(p for p in seated if p in people and not people[p].reachable),
        forgotten=frozenset(p for p in seated if p not in people),
        motions=table.motions,
        guests=table.guests,
        claims=table.claims,
        handed_over=table.handed_over,
        game=view(table.game, None) if table.game else None,
        bot_cards=frozenset(() if table.open else table.bot_cards),
        timed=bool(table.game and policy.wait(table)),
        countdown=table.countdown,
        held_until=table.held_until,
        held_for=table.held_for,
        briefed=table.briefed,
        reading=table.reading,
        turned=table.turned,
        pictured=table.pictured,
        asked_at=table.asked_at,
        hand_at=table.hand_at,
        paused=table.paused,
        asleep=table.asleep,
        singled_out=frozenset(
            n for n in numbers if n in table.reminded or f"hand-{n}" in table.showings
        ),
        tallies=table.tallies,
        showings=table.showings.get("lobby", 0),
    )
