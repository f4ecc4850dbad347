"""Who plays, until the cards are dealt."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..engine.deal import deal
from ..engine.refusal import Refusal
from ..engine.rules import GHOST, MAX_PLAYERS, MIN_PLAYERS, Kind, Setup
from ..engine.state import chance
from . import happened, timing
from .policy import policy_of
from .step import Actor, Step, World
from .table import Player, Table


def join(table: Table, person: int, as_ghost: bool = False) -> Table:
    """At a full table, a bot makes room."""
    if person not in table.people:
        if len(table.players) == MAX_PLAYERS and Player() in table.players:
            table = remove_bot(table)
        table = _add(table, Player(person))
    return replace(table, volunteer=person) if as_ghost else table


def add_bot(table: Table) -> Table:
    return _add(table, Player())


def remove_bot(table: Table) -> Table:
    if Player() not in table.players:
        raise Refusal("no-bots")
    index = table.players.index(Player())
    return replace(table, players=table.players[:index] + table.players[index + 1 :])


def leave(table: Table, person: int) -> Table:
    others = [other for other in table.people if other != person]
    return replace(
        table,
        players=tuple(player for player in table.players if player.person != person),
        volunteer=None if table.volunteer == person else table.volunteer,
        host=next(iter(others), None) if table.host == person else table.host,
    )


def configure(table: Table, changes: Mapping[str, Any], by: Actor) -> Table:
    """While a table is open, its chat's options are its players'. A game keeps those it had."""
    if by.person not in table.people and not by.admin:
        raise Refusal("not-playing")
    return table if table.game else replace(table, options=replace(table.options, **changes))


def without_forgotten(table: Table, world: World) -> Table:
    """The news that someone has been forgotten may still be on its way."""
    for person in table.people:
        if person not in world.people:
            table = leave(table, person)
    return table


def ghost_to_be(players: Sequence[Player], volunteer: int | None) -> int | None:
    """The volunteer; else a bot, since that is what one is added for. None: it goes by lot."""
    return next((n for n, player in enumerate(players) if player.person == volunteer), None)


def begin(table: Table, world: World) -> Step:
    table = without_forgotten(table, world)
    if missing := tuple(person for person in table.people if not world.people[person].reachable):
        raise Refusal("unreachable", players=missing)
    if len(table.players) < MIN_PLAYERS:
        raise Refusal("too-few")
    return deal_cards(table, world)


def deal_cards(
    table: Table, world: World, pool: Mapping[Kind, Sequence[str]] | None = None
) -> Step:
    """Choose the ghost, and start the game. An event's tables share a `pool` of candidates."""
    players, options, deck = list(table.players), table.options, world.deck
    ghost = ghost_to_be(players, table.volunteer)
    if ghost is None:
        ghost = chance(world.seed, "ghost").randrange(len(players))
    players.insert(GHOST, players.pop(ghost))
    setup = Setup(len(players), options.difficulty, options.preset, policy_of(table).unhurried)
    table = replace(
        table,
        players=tuple(players),
        ghost_order=ghost,
        past_ghosts=tuple(p.person for p in players[:1] if p.person is not None),
        past_psychics=tuple(p.person for p in players[1:] if p.person is not None),
        deck=deck.id,
        game=deal(setup, world.seed, deck.candidates, deck.visions, pool),
        motions={},
    )
    return Step(timing.restart(table, world.now), (happened.Dealt(),))


def _add(table: Table, player: Player) -> Table:
    if len(table.players) == MAX_PLAYERS:
        raise Refusal("table-full", most=MAX_PLAYERS)
    return replace(table, players=(*table.players, player))
