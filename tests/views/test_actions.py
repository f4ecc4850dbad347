"""A view lists an action if, and only if, it would be accepted."""

from dataclasses import replace
from random import Random
from typing import get_args

from mysterium_service.engine.refusal import Refusal
from mysterium_service.engine.rules import Colour
from mysterium_service.engine.state import Phase
from mysterium_service.tables import actions as do
from mysterium_service.tables import opening
from mysterium_service.tables.decide import decide
from mysterium_service.tables.options import Options
from mysterium_service.tables.signals import Ring
from mysterium_service.tables.step import Actor
from mysterium_service.teams import actions as team
from mysterium_service.teams import decide as teams
from mysterium_service.teams.event import MOST_PEOPLE, Status
from mysterium_service.views.event import event_view
from mysterium_service.views.private import private_view
from tests.views.walks import EVERY_ACTION, Walk, person, world_of


def accepted(deciding, *arguments):
    try:
        deciding(*arguments)
    except Refusal:
        return False
    return True


def listed_and_accepted(table, by, world):
    view = private_view(table, by, world.people)
    taken = {a for a in EVERY_ACTION if accepted(decide, table, a, by, world)}
    assert set(filter(view.allows, EVERY_ACTION)) == taken, (world.seed, by)
    assert set(view.actions) <= taken
    assert set(view.card_actions) == {replace(a, slots=()) for a in taken if hasattr(a, "slots")}
    return taken


def situation(view):
    """Views that are alike in all this are checked only now and then."""
    game = view.game
    role = game and (game.phase, game.player and 1, game.setup.small, bool(game.tokens))
    lobby = (len(view.players), view.ghost_to_be, view.unreachable, view.forgotten)
    steering = view.paused, view.steers, bool(view.motions), view.leads and bool(view.claims)
    return view.open, role, view.asleep, steering, view.joins, None if game else lobby


def test_a_tables_view_lists_exactly_what_is_accepted():
    seen, sorts = set(), set()
    for seed in range(32):
        walk = Walk(seed)
        for _ in range(400):
            table, world, by = walk.table, walk.world, walk.someone()
            view = private_view(table, by, world.people)
            if situation(view) not in seen or walk.chance.random() < 0.03:
                seen.add(situation(view))
                sorts |= set(map(type, listed_and_accepted(table, by, world)))
            if not table.open:
                break
            walk.advance()

    assert sorts == set(get_args(do.Action)) - {do.Enter}  # which takes a key that no view has
    assert {role and role[0] for _, role, *_ in seen} == {None, *Phase}
    assert any(asleep for _, _, asleep, *_ in seen)


def after(world, *steps):
    """A table of these people, once each has done their action."""
    step = opening.new(opening.Site(1, None, 0), Options(), Actor(1), world)
    for who, action in [*((each, do.Join(each == 1)) for each in world.people), *steps]:
        step = step.then(decide, action, Actor(who), world)
    return step.table


def test_someone_who_has_been_forgotten_does_not_count_towards_beginning():
    table = after(world_of([person(1), person(2)]))
    assert do.Begin() not in listed_and_accepted(table, Actor(1), world_of([person(1)]))


def test_a_token_that_lies_there_can_be_placed_again_with_none_left_in_hand():
    world, seats = world_of(map(person, range(1, 6))), list(enumerate(list(Colour)[:4], 2))
    visions = [(1, do.GiveVision(seat, (1,))) for _, seat in seats]
    guesses = [(who, do.Guess(seat, 1)) for who, seat in seats]
    bets = [do.Bet(seat, 1, agrees=True) for _, seat in seats[1:]]
    table = after(world, (1, do.Begin()), *visions, *guesses, (2, bets[0]), (2, bets[1]))

    assert listed_and_accepted(table, Actor(2), world) & set(bets) == set(bets[:2])


def test_waking_a_table_gives_no_time_to_extend_before_its_hourglass_is_turned():
    world = world_of([person(1), person(2)])
    visions = [(1, do.GiveVision(seat, (1,))) for seat in (Colour.RED, Colour.BLUE)]
    table = replace(after(world, (1, do.Begin()), *visions), asleep=True)

    assert do.Extend() not in listed_and_accepted(table, Actor(1), world)


def test_an_events_view_lists_exactly_what_is_accepted():
    every = [do.Join(), do.Join(as_ghost=True), do.Leave(), do.Begin(), do.End()]
    every += [do.Pause(), do.Resume(), *map(team.ExtendAll, (0, 300, 7)), team.SeeTables()]
    every += [team.Here(), team.ShareScreen(), do.Invite(), do.VoidInvitation(), do.Remove(2)]
    crowd = [person(number, reachable=number != 3) for number in range(1, MOST_PEOPLE + 10)]
    statuses, sorts = set(), set()
    for seed in range(20):
        chance, world = Random(seed), world_of(crowd)
        event = teams.open_event(1, team.Plan(600, 1800, Options()), Actor(1), world).event
        event = replace(event, people=tuple(range(5, 4 + MOST_PEOPLE)) if seed % 2 else ())
        for _ in range(60):
            who, admin = chance.choice(crowd[:6]), chance.random() < 0.2
            by, listed = Actor(who.id, admin), event_view(event).actions(who, admin)
            taken = {
                a for a in (*every, *listed) if accepted(teams.decide, event, a, by, {}, world)
            }
            assert set(listed) == taken, (seed, event, by)
            assert (event.alarm is None) == (event.step is Status.CLOSED)
            statuses.add(event.step)
            sorts |= set(map(type, taken))
            if listed and chance.random() < 0.9:
                weights = [0.02 if isinstance(a, do.Remove) else 1 for a in listed]
                event = teams.decide(event, chance.choices(listed, weights)[0], by, {}, world).event
            elif event.alarm and chance.random() < 0.3:
                world = replace(world, now=max(world.now, event.alarm.due))
                ring = Ring(event.id, event.alarm.purpose, event.alarm.due)
                event = teams.react(event, ring, {}, world).event

    unlisted = {team.MoveStart, team.PassOn, team.PlayAgain, do.Enter}
    assert statuses == set(Status)
    assert sorts == set(get_args(team.Action)) - unlisted
