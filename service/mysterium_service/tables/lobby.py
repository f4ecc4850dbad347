"""Who plays, until the cards are dealt."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from ..engine.deal import deal
from ..engine.refusal import Refusal
from ..engine.rules import GHOST, MAX_PLAYERS, MIN_PLAYERS, Kind, Setup
from ..engine.state import chance
from . import happened, timing
from .policy import policy_of
from .step import Actor, Step, World
from .table import Player, Table, without


def has_room(table: Table) -> bool:
    """For a person, since a bot gives way."""
    return len(table.players) < MAX_PLAYERS or Player() in table.players


def join(table: Table, person: int, as_ghost: bool = False) -> Table:
    """At a full table, a bot makes room."""
    if person not in table.people:
        if len(table.players) == MAX_PLAYERS and Player() in table.players:
            table = remove_bot(table)
        table = _add(table, Player(person)).without_wait(person)
    return table.with_offers((*table.offers, person)) if as_ghost else table


def withdraw_offer(table: Table, person: int) -> Table:
    if person not in table.offers:
        raise Refusal("no-offer")
    return table.with_offers(without(table.offers, person))


def add_bots(table: Table, count: int) -> Table:
    if 0 < (free := MAX_PLAYERS - len(table.players)) < count:
        raise Refusal("too-many-bots", count=count, free=free)
    for _ in range(count):
        table = _add(table, Player())
    return table


def remove_bot(table: Table) -> Table:
    if Player() not in table.players:
        raise Refusal("no-bots")
    index = table.players.index(Player())
    return replace(table, players=table.players[:index] + table.players[index + 1 :])


def leave(table: Table, person: int) -> Table:
    others = without(table.people, person)
    return replace(
        table.without_wait(person).with_offers(without(table.offers, person)),
        players=tuple(player for player in table.players if player.person != person),
        host=next(iter(others), None) if table.host == person else table.host,
    )


def configure(table: Table, changes: Mapping[str, Any], by: Actor) -> Table:
    """While a table is open, its chat's options are its players'."""
    if by.person not in table.people and not by.admin:
        raise Refusal("not-playing")
    return with_options(table, changes)


def with_options(table: Table, changes: Mapping[str, Any]) -> Table:
    """A game keeps those it had."""
    return table if table.game else replace(table, options=replace(table.options, **changes))


def without_forgotten(table: Table, world: World) -> Table:
    """The news that someone has been forgotten may still be on its way."""
    for person in table.people:
        if person not in world.people:
            table = leave(table, person)
    return table


def ghost_to_be(table: Table) -> int | None:
    """The volunteer; else whoever's turn it is; else a bot, which is what one is added for.

    None: it goes by lot, among the volunteers if there are several.
    """
    if table.offers:
        return None if table.also_offered else table.number_of(table.volunteer)
    in_turn = (table.number_of(person) for person in table.rota if person in table.people)
    bots = (number for number, player in enumerate(table.players) if player.person is None)
    return next(chain(in_turn, bots), None)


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
    players = [_dealt_in(player, world.now) for player in table.players]
    options, deck, ghost = table.options, world.deck, ghost_to_be(table)
    if ghost is None:
        offered = [number for number, player in enumerate(players) if player.person in table.offers]
        ghost = chance(world.seed, "ghost").choice(offered or range(len(players)))
    players.insert(GHOST, players.pop(ghost))
    setup = Setup(len(players), options.difficulty, options.preset, policy_of(table).unhurried)
    table = replace(
        table,
        players=tuple(players),
        ghost_order=ghost,
        past_ghosts=tuple(p.person for p in players[:1] if p.person is not None),
        past_psychics=tuple(p.person for p in players[1:] if p.person is not None),
        deck=deck.id,
        game=deal(setup, world.seed, deck.candidates, deck.visions, pool, deck.own),
        motions={},
        expected=(),
        asked_at=world.now,
    )
    if table.host and table.host not in table.people:
        table = replace(table, host=table.heir)
    return Step(timing.restart(table, world.now), (happened.Dealt(),))


def _dealt_in(player: Player, now: float) -> Player:
    return replace(player, away=True) if (player.back_at or 0) > now else Player(player.person)


def _add(table: Table, player: Player) -> Table:
    if len(table.players) == MAX_PLAYERS:
        raise Refusal("table-full", most=MAX_PLAYERS)
    return replace(table, players=(*table.players, player))
