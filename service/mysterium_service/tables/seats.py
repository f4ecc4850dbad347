"""Taking a seat and giving it up, in a lobby or once the game has begun."""

from collections.abc import Mapping
from dataclasses import replace

from .. import limits
from ..engine.refusal import Refusal
from ..engine.rules import GHOST
from ..engine.state import Phase
from ..people.person import Person
from . import absence, flow, happened, lobby, tallies, waiting
from .policy import policy_of
from .signals import News
from .step import Actor, Step
from .table import Player, Selection, Table


def check_room(by: Actor) -> None:
    """Refuse someone who is at too many tables to sit at another."""
    if by.tables_elsewhere >= limits.TABLES_A_PERSON:
        raise Refusal("too-many-tables", most=limits.TABLES_A_PERSON)


def join(table: Table, by: Actor, as_ghost: bool, people: Mapping[int, Person]) -> Step:
    """Once begun, they get their own seat back, or one that a bot holds."""
    check_room(by)
    person = by.person
    if person in table.barred:
        raise Refusal("guest-removed")
    if table.game is None:
        return _join_lobby(table, person, as_ghost)
    number = _seat_for(table, person, as_ghost, people)
    return Step(seat(table, number, person), (happened.SatDown(person, number == GHOST),))


def seat(table: Table, number: int, person: int) -> Table:
    """In a game that has begun."""
    taker = Player(person, inherited=tallies.inherited(table, number))
    players = (*table.players[:number], taker, *table.players[number + 1 :])
    table = replace(table.without_wait(person), players=players).shown_again(f"hand-{number}")
    if number == GHOST:
        table = replace(
            table, past_ghosts=tuple({*table.past_ghosts, person}), selection=Selection()
        )
    else:
        table = replace(table, past_psychics=tuple({*table.past_psychics, person}))
    if table.host not in table.present and policy_of(table).has_host and not table.host_is_coming:
        table = replace(table, host=person)
    return table


def check_past(table: Table, person: int, as_ghost: bool, people: Mapping[int, Person]) -> None:
    """Nobody is both the ghost and a psychic in one game."""
    forgotten_ghost = any(ghost not in people for ghost in table.past_ghosts)
    if forgotten_ghost and not as_ghost and person not in table.past_psychics:
        raise Refusal("no-free-seat")  # Any newcomer could be that ghost, under a new number.
    if as_ghost and person in table.past_psychics:
        raise Refusal("psychic-as-ghost")
    if not as_ghost and person in table.past_ghosts and person not in table.people:
        raise Refusal("ghost-as-psychic")


def leave(table: Table, person: int, now: float, why: happened.Absence = "left-the-game") -> Step:
    number = table.number_of(person)
    if table.game is None:
        table = lobby.leave(table, person)
        if table.people:
            return Step(table)
        return Step(table, (happened.LobbyEmptied(),)).then(flow.close, now)
    if number is None:
        return Step(table.without_wait(person))
    if not policy_of(table).has_group:
        return flow.close(table, now)
    table = table.with_player(number, left=True, back_at=None)
    if table.players[number].away:
        return Step(
            replace(table, host=table.heir) if table.host == person and table.heir else table
        )
    return absence.hand_to_bot(table, number, why, now)


def remove(table: Table, person: int, by: Actor, now: float) -> Step:
    """From a lobby they may come back, since most have only been slow to open a private chat."""
    if person not in table.removable or person == by.person:
        raise Refusal("not-removable")
    if table.game and person in table.people:
        table = replace(table, barred=(*table.barred, person))
    step = Step(table, (happened.Removed(person, by.person),))
    return step.then(leave, person, now, "guest-replaced")


def on_news(table: Table, news: News, now: float) -> Step:
    number = table.number_of(news.person)
    if number is None or news.person is None:
        return Step(table)
    if news.what in ("left", "forgotten"):
        return leave(table, news.person, now)
    if news.what == "reached":
        return Step(table, (happened.Reached(),))
    playing = table.game is not None and news.person in table.present
    return Step(table, (happened.LostTouch(number, playing and policy_of(table).has_group),))


def _join_lobby(table: Table, person: int, as_ghost: bool) -> Step:
    if person not in table.people and not lobby.has_room(table):
        return Step(waiting.join(table, person))
    rival = as_ghost and table.offers and person not in table.offers
    return Step(
        lobby.join(table, person, as_ghost), (happened.OfferedToo(person),) if rival else ()
    )


def _seat_for(table: Table, person: int, as_ghost: bool, people: Mapping[int, Person]) -> int:
    if person in table.present:
        raise Refusal("begun")
    if not people[person].reachable:
        raise Refusal("open-private")
    check_past(table, person, as_ghost, people)
    if (own := table.number_of(person)) is not None:
        return own
    wanted = [GHOST] if as_ghost else list(table.playing.psychics)
    free = [n for n in wanted if not (table.players[n].present or table.players[n].back_at)]
    # In the vote, a new seat would bring a second look at the final cards.
    if not free or table.playing.phase is Phase.VOTE:
        raise Refusal("event-no-free-seat" if table.schedule else "no-free-seat")
    return min(free, key=lambda number: table.players[number].away)
