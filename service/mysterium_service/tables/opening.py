"""The four ways in which a table comes to be."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from .. import limits
from ..engine.refusal import Refusal
from ..engine.rules import MIN_PLAYERS
from . import bot_turns, guests, happened, lobby, on_time, seats, waiting
from .options import Options, Pace
from .policy import awaits_first_vision, policy_of
from .signals import Seating
from .step import Actor, Step, World
from .table import Player, Table, without

COMPANY = 3  # bots for someone alone: the smallest table with tokens and a secret vote


@dataclass(frozen=True)
class Site:
    """Where a table is to open."""

    place: int
    table: Table | None  # that is open there
    opened_lately: int  # in the last hour
    last: Table | None = None  # the latest in its chat
    expecting: tuple[int, ...] = ()  # people who have asked to be told


def new(site: Site, options: Options, by: Actor, world: World) -> Step:
    return _gather(lobby.join(_open(site, options, by, world), by.person), site, (), world)


def solo(site: Site, options: Options, as_ghost: bool, by: Actor, world: World) -> Step:
    table = replace(_open(site, replace(options, pace=Pace.LIVE), by, world), solo=True)
    table = _with_company(lobby.join(table, by.person, as_ghost))
    return bot_turns.called(None, lobby.begin(table, world))


def again(site: Site, old: Table | None, by: Actor, world: World) -> Step:
    """The same options, bots and host, with the next person as ghost. The others are asked."""
    if old is None or old.place != site.place or old.schedule:
        raise Refusal("nothing-to-repeat")
    if old.solo:
        return solo(site, old.options, old.volunteer is not None, by, world)
    stayed = [p.person for p in old.players if p.person in world.people and not p.left]
    table = replace(
        _open(site, old.options, by, world),
        host=old.host if old.host in stayed else by.person,
        players=(Player(by.person), *(Player() for p in old.players if p.person is None)),
        rota=_rota_after(old),
        threaded=old.threaded,
    )
    return _gather(table, site, filter(None, stayed), world)


def for_event(place: int, seating: Seating, world: World) -> Step:
    people = tuple(person for person in seating.people if person in world.people)
    schedule = replace(seating.schedule, briefed_at=world.now + seating.briefing)
    table = Table(seating.game, place, None, seating.options, world.now, schedule=schedule)
    players = (*map(Player, people), *(Player(),) * (seating.size - len(people)))
    table = replace(table, players=players, tallies=seating.tallies)
    if len(people) >= MIN_PLAYERS:
        table = replace(table, volunteer=people[0])
    elif len(players) < MIN_PLAYERS:
        table = _with_company(table)
    table = on_time.fitted(guests.of_event(table, world.people), world.now)
    step = Step(table, (happened.Seated(schedule.number, people),))
    # The deck may have changed since the event shuffled it.
    fits = all(set(row) == set(world.deck.candidates[kind]) for kind, row in seating.pool.items())
    step = step.then(lobby.deal_cards, world, seating.pool if fits else None)
    if not awaits_first_vision(step.table):
        step = replace(step, table=on_time.with_briefing(step.table, world.now))
    return bot_turns.called(None, step)


def _open(site: Site, options: Options, by: Actor, world: World) -> Table:
    if site.table:
        raise Refusal("game-open", begun=bool(site.table.game))
    if site.opened_lately >= limits.GAMES_AN_HOUR:
        raise Refusal("too-many-games", most=limits.GAMES_AN_HOUR)
    seats.check_room(by)
    return Table(world.new_id(), site.place, by.person, options, world.now, asked_at=world.now)


def _gather(table: Table, site: Site, last_players: Iterable[int], world: World) -> Step:
    """Whoever waited for a seat goes first. They are only asked, if they may not be around."""
    last, people = site.last, world.people
    waited = without(last.waiting, *table.people) if last else ()
    recent = last is not None and not last.open and guests.lingers(last, world.now)
    calls = policy_of(table).calls_in_private
    at_hand = (people[each] for each in waited if recent and each in people)
    first = (p.id for p in at_hand if p.reachable and (calls or not p.quiet_until(world.now)))
    step = waiting.call_up(replace(table, waiting=tuple(first)), world)
    step = step.then(waiting.expect, without(last_players, *site.expecting), world, tell=calls)
    return step.then(waiting.expect, (*waited, *site.expecting), world, tell=True)


def _rota_after(old: Table) -> tuple[int, ...]:
    """The ghost goes last. After a bot, a bot is the ghost again."""
    if old.game is None:
        return old.rota
    ghost, *psychics = (player.person for player in old.players)
    if ghost is None:
        return ()
    onwards = psychics[old.ghost_order :] + psychics[: old.ghost_order]
    others = (person for person in (*old.rota, *onwards) if person and person in old.people)
    return (*without(dict.fromkeys(others), ghost), ghost)


def _with_company(table: Table) -> Table:
    return replace(table, players=table.players + (Player(),) * COMPANY)
