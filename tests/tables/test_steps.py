"""What holds after every step at a table."""

from copy import deepcopy
from dataclasses import replace

import pytest

from mysterium_service.tables import actions as do
from mysterium_service.tables import opening
from mysterium_service.tables.decide import decide, react
from mysterium_service.tables.options import Options
from mysterium_service.tables.signals import News, Ring
from mysterium_service.tables.step import Actor
from mysterium_service.tables.timing import next_alarm
from tests.views.walks import Walk, person, world_of

WORLD = world_of(map(person, (1, 2, 3)))


def begun():
    step = opening.new(opening.Site(1, None, 0), Options(), Actor(1), WORLD)
    step = step.then(decide, do.Join(as_ghost=True), Actor(2), WORLD)
    return step.then(decide, do.Begin(), Actor(1), WORLD).table


@pytest.mark.parametrize("seed", range(8))
def test_the_revision_rises_by_one_with_each_change_and_an_open_table_has_an_alarm(seed):
    walk = Walk(seed)
    for _ in range(200):
        before, copy = walk.table, deepcopy(walk.table)
        step, after = walk.advance(), walk.table

        assert before == copy
        changed = replace(after, revision=before.revision) != before or bool(step and step.happened)
        assert after.revision == before.revision + changed
        assert bool(next_alarm(after)) == after.open
        if not after.open:
            break


def test_an_onlooker_who_only_looks_changes_nothing():
    table = begun()
    assert decide(table, do.Look(), Actor(3), replace(WORLD, now=9)).table == table


@pytest.mark.parametrize(
    ("ring", "now", "rings"),
    [(0, 0, True), (0, -1, True), (-1, 5, False), (60, 60, True), (60, 59, False)],
)
def test_a_ring_counts_on_time_or_put_off_but_not_for_an_earlier_alarm(ring, now, rings):
    table = begun()
    alarm = next_alarm(table)
    world = replace(WORLD, now=alarm.due + now)

    step = react(table, Ring(table.id, alarm.purpose, alarm.due + ring), world)
    assert bool(step.happened) == rings


def test_news_that_changes_only_the_view_raises_the_revision_too():
    lobby = opening.new(opening.Site(1, None, 0), Options(), Actor(1), WORLD).table
    assert react(lobby, News("unreachable", 1), WORLD).table.revision == lobby.revision + 1
