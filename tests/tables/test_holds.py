"""A reveal and a briefing cost nobody any of the hourglass."""

from dataclasses import replace

import pytest

from mysterium_service.engine.refusal import Refusal
from mysterium_service.engine.state import Phase
from mysterium_service.tables import actions as do
from mysterium_service.tables import opening
from mysterium_service.tables.decide import decide, react
from mysterium_service.tables.options import Options, Pace
from mysterium_service.tables.signals import Outage, Ring, Shown
from mysterium_service.tables.step import Actor
from mysterium_service.tables.timing import next_alarm
from mysterium_service.views.private import private_view
from mysterium_service.views.table import public_view
from tests.views.walks import Walk, person, world_of

GHOST, BOB, CY, DI, ONLOOKER = range(1, 6)
OPEN, DONE = do.Briefing(reading=True), do.Briefing(reading=False)
REVEAL = 3 * 2.2 + 2.2 + 1


class Scene:
    """Four people at a table that has begun, on a clock that the test moves."""

    def __init__(self, board=True, pace=Pace.LIVE):
        self.world, self.board = world_of(map(person, range(1, 6)), now=1000.0), board
        site = opening.Site(1, None, 0)
        self.table = opening.new(site, Options(pace=pace), Actor(GHOST), self.world).table
        for who in (GHOST, BOB, CY, DI):
            self.do(who, do.Join(as_ghost=who == GHOST))
        self.do(GHOST, do.Begin())

    def do(self, who, action):
        self.table = decide(self.table, action, Actor(who, board=self.board), self.world).table
        return self

    def hear(self, signal):
        self.table = react(self.table, signal, self.world).table
        return self

    def jump(self, seconds):
        self.world = replace(self.world, now=self.world.now + seconds)
        return self

    def wait(self, seconds):
        end = self.world.now + seconds
        while (alarm := next_alarm(self.table)).due <= end:
            self.jump(max(0, alarm.due - self.world.now))
            self.hear(Ring(self.table.id, alarm.purpose, alarm.due))
        return self.jump(end - self.world.now)

    def outage(self, seconds):
        start = self.world.now
        return self.jump(seconds).hear(Outage(self.table.id, start, start + seconds, 0))

    def turn(self):
        for seat in self.table.game.searching:
            self.do(GHOST, do.GiveVision(seat.colour, (1,)))
        return self.hear(Shown(self.table.id, self.table.game.hour))

    def guess(self):
        for who in (BOB, CY, DI):
            view = private_view(self.table, Actor(who), self.world.people)
            self.do(who, next(each for each in view.actions if isinstance(each, do.Guess)))
        return self

    def finish_hour(self):
        self.guess()
        for who in (BOB, CY, DI):
            self.do(who, do.Ready())
        return self

    @property
    def clock(self):
        """The time left as a board shows it, and how long that will stand still."""
        view, now = public_view(self.table, self.world.people), self.world.now
        if view.paused:
            return pytest.approx((view.countdown.left - view.held_for, view.held_for))
        return pytest.approx(
            (view.countdown.due - max(now, view.held_until), max(0, view.held_until - now))
        )


def revealing(**options):
    return Scene(**options).turn().finish_hour()


def test_an_hourglass_that_turns_during_a_reveal_gains_the_rest_of_it():
    scene = revealing()
    assert scene.table.held_until == pytest.approx(1000 + REVEAL)
    assert scene.wait(2).turn().clock == (60, REVEAL - 2)


def test_one_that_turns_after_it_gains_nothing():
    assert revealing().wait(REVEAL + 1).turn().clock == (60, 0)


def test_a_table_without_a_board_waits_for_no_reveal():
    scene = revealing(board=False).turn()
    assert (scene.table.held_until, scene.table.countdown.due) == (0, 1060)


def test_only_someone_seated_puts_a_table_on_a_board_and_their_move_counts_already():
    scene = Scene(board=False).turn().guess().do(BOB, do.Ready()).do(CY, do.Ready())
    scene.board = True
    assert not scene.do(ONLOOKER, do.Look()).table.on_board
    assert scene.do(DI, do.Ready()).table.held_until == pytest.approx(1000 + REVEAL)


def test_a_reveal_plays_on_through_a_pause():
    scene = revealing().turn().do(GHOST, do.Pause())
    assert scene.clock == (60, REVEAL)
    assert scene.wait(3).do(GHOST, do.Resume()).clock == (60, REVEAL - 3)


def test_a_briefing_holds_a_running_hourglass_until_it_is_done():
    scene = Scene().turn().wait(25).do(BOB, OPEN)
    assert scene.clock == (35, 120)
    assert scene.wait(50).do(BOB, DONE).clock == (35, 0)


def test_a_briefing_holds_an_hourglass_from_its_turn_and_only_for_so_long():
    scene = Scene().do(BOB, OPEN).wait(30).turn()
    assert scene.clock == (60, 120)
    assert scene.wait(130).do(BOB, DONE).clock == (50, 0)


def test_a_reader_who_never_finishes_does_not_hold_the_last_call_too():
    scene = Scene().turn().do(BOB, OPEN).wait(180)
    assert (scene.table.game.phase, scene.clock) == (Phase.LAST_CALL, (30, 0))
    assert scene.wait(5).do(CY, OPEN).clock == (25, 120)


@pytest.mark.parametrize(("hour", "late", "left"), [(1, 4, 60), (1, 11, 49), (2, 4, 56)])
def test_a_briefing_just_after_the_first_turn_leaves_the_whole_hourglass(hour, late, left):
    scene = Scene() if hour == 1 else revealing().wait(REVEAL)
    assert scene.turn().wait(late).do(BOB, OPEN).wait(20).do(BOB, DONE).clock == (left, 0)


def test_two_readers_share_a_hold_until_the_last_is_done():
    scene = Scene().turn().wait(20).do(BOB, OPEN).wait(30).do(CY, OPEN)
    assert scene.clock == (40, 120)
    assert scene.wait(10).do(CY, DONE).clock == (40, 110)
    assert scene.do(BOB, DONE).clock == (40, 0)


def test_being_done_leaves_a_reveal_its_hold():
    scene = revealing().turn().wait(1).do(BOB, OPEN).wait(2).do(BOB, DONE)
    assert scene.clock == (60, REVEAL - 3)


def test_a_hold_is_kept_across_a_pause_and_can_end_or_begin_in_one():
    scene = Scene().turn().wait(20).do(BOB, OPEN).wait(30).do(GHOST, do.Pause()).wait(500)
    assert scene.clock == (40, 90)
    assert scene.do(GHOST, do.Resume()).wait(10).clock == (40, 80)
    assert scene.do(GHOST, do.Pause()).do(BOB, DONE).clock == (40, 0)
    assert scene.do(CY, OPEN).wait(500).do(GHOST, do.Resume()).clock == (40, 120)


def test_time_that_was_added_during_a_hold_stays():
    scene = Scene().turn().wait(20).do(BOB, OPEN).do(GHOST, do.Extend())
    assert scene.wait(10).do(BOB, DONE).clock == (100, 0)


@pytest.mark.parametrize("seconds", [30, 600, -3600])
def test_an_outage_or_a_clock_set_back_takes_nothing_from_either(seconds):
    scene = Scene().turn().wait(20).do(BOB, OPEN).wait(10).outage(seconds)
    assert scene.clock == (40, 110)
    assert scene.do(BOB, DONE).clock == (40, 0)


def test_a_briefing_that_opens_before_an_outage_is_reported_does_not_absorb_it():
    scene = Scene().turn().wait(20).jump(30).do(BOB, OPEN).hear(Outage("id1", 1020, 1050, 0))
    assert scene.do(BOB, DONE).clock == (40, 0)


def test_a_clock_set_back_does_not_lengthen_a_reveal():
    assert revealing().outage(-3600).turn().clock == (60, 0)


def test_over_days_the_wait_for_bets_keeps_the_hold():
    scene = Scene(pace=Pace.DAYS).turn().do(BOB, OPEN).wait(20).guess()
    assert scene.clock == (43_200, 100)
    assert scene.do(BOB, DONE).clock == (43_200, 0)


def test_the_warning_comes_with_twenty_seconds_of_the_hourglass_left():
    held, freed = (Scene().turn().wait(30).do(BOB, OPEN) for _ in range(2))
    for scene, until_then in ((held, 130), (freed.wait(50).do(BOB, DONE), 10)):
        assert not scene.wait(until_then - 1).table.countdown.nudged
        assert scene.wait(1).table.countdown.nudged


def test_a_ghosts_briefing_holds_nothing():
    scene = Scene().do(GHOST, OPEN).turn().wait(20)
    assert (scene.table.reading, scene.clock) == ((GHOST,), (40, 0))
    assert scene.do(BOB, OPEN).do(BOB, DONE).clock == (40, 0)


def test_a_reader_who_leaves_frees_the_hourglass_and_gets_no_second_briefing():
    scene = Scene().turn().wait(20).do(BOB, OPEN).do(BOB, do.Leave())
    assert (scene.table.reading, scene.clock) == ((), (40, 0))
    with pytest.raises(Refusal, match="no-briefing"):
        scene.do(BOB, do.Join()).do(BOB, OPEN)


def test_the_end_of_an_hour_ends_every_briefing():
    scene = Scene().turn().do(BOB, OPEN).finish_hour().turn()
    assert (scene.table.reading, scene.clock) == ((), (60, REVEAL))


@pytest.mark.parametrize("seed", [2, 3], ids=["solo", "event"])
def test_a_table_with_no_clock_or_a_schedule_has_no_briefing(seed):
    walk = Walk(seed)
    with pytest.raises(Refusal, match="no-briefing"):
        decide(walk.table, OPEN, Actor(1), walk.world)
