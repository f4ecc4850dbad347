"""What happens when time passes."""

from dataclasses import replace

from ..engine.moves import TimeUp
from ..engine.play import awaited
from ..engine.rules import GHOST
from ..engine.state import Phase
from . import absence, away, bot_turns, flow, happened, holds, late_bets, picturing
from .policy import awaits_first_vision, policy_of
from .signals import Outage, Ring
from .step import Step, World
from .table import Table
from .timing import DORMANT_LIFE, DORMANT_WARNING, Purpose, next_alarm

_TAPS_KEPT = 120  # seconds; after a longer outage a platform may have dropped taps


def on_ring(table: Table, ring: Ring, world: World) -> Step:
    alarm, now = next_alarm(table), world.now
    if not (alarm and alarm.rung_by(ring, now)):
        return Step(table)
    match Purpose(alarm.purpose):
        case Purpose.NUDGE:
            return _nudge(table, now)
        case Purpose.TIME_UP:
            return _time_up(table, world)
        case Purpose.PICTURE:
            return Step(picturing.for_table(table))
        case Purpose.RETURN:
            return away.on_return(table, world)
        case Purpose.WARN_CLOSE:
            # After an outage too, the warning comes its full time ahead.
            table = replace(table, warned=True, active_at=now - DORMANT_LIFE + DORMANT_WARNING)
            return Step(table, (happened.ClosingSoon(now + DORMANT_WARNING),))
        case Purpose.CLOSE:
            return Step(table, (happened.ClosedIdle(),)).then(flow.close, now)


def on_outage(table: Table, outage: Outage) -> Step:
    """Give back the time that it took."""
    countdown, start, end = table.countdown, outage.start, outage.end
    table = holds.after_outage(table, start, end)
    if countdown and end < start:
        return Step(replace(table, countdown=countdown.set_back(start, end), picture_due=None))
    if countdown is None or not (lost := countdown.lost_to(start, end)):
        return Step(table)
    table = replace(table, countdown=replace(countdown.extended(lost), since=end))
    noticeable = lost >= min(_TAPS_KEPT, table.options.hourglass / 20)
    return Step(table, (happened.TimeGivenBack(lost, outage.tell_at),) if noticeable else ())


def _nudge(table: Table, now: float) -> Step:
    assert table.countdown
    late = _late_people(table)
    table = replace(table, countdown=table.countdown.after_nudge(now), reminded=late)
    for number in (number for number in late if absence.owes_a_move(table, number)):
        table = table.with_player(number, calls=table.players[number].calls + 1)
    table = picturing.for_table(table)
    # In the hourglass its own panel is the warning.
    aloud = policy_of(table).nudges_in_group and table.playing.phase is not Phase.HOURGLASS
    return Step(table, (happened.Nudged(late),) if aloud and late else ())


def _time_up(table: Table, world: World) -> Step:
    game, policy, now = table.playing, policy_of(table), world.now
    if game.phase is Phase.HOURGLASS:
        table = replace(table, players=tuple(replace(p, silent=not p.heard) for p in table.players))
        if not game.all_guessed:
            last_call = late_bets.play(table, TimeUp(), world)
            reminded = replace(last_call.table, reminded=_late_people(last_call.table))
            return replace(last_call, table=reminded)
    if policy.sleeps and _deserted(table):
        return Step(absence.fall_asleep(table, now), (happened.FellAsleep(),))
    # In an hour in which someone acted, a lapse is no sign of desertion.
    table = replace(table, lapses=table.lapses + (not any(p.heard for p in table.players)))
    if game.phase is Phase.HOURGLASS:
        return late_bets.play(table, TimeUp(), world)
    late = awaited(game)
    if GHOST in late and table.players[GHOST].present:
        missed = absence.note_miss(table, GHOST, now)
        if not (table := missed.table).players[GHOST].present:
            return missed
    told = happened.MovedFor(tuple(table.players[number] for number in late), game.phase)
    if awaits_first_vision(table):  # The ghost is here, and still has time for the rest.
        return Step(table, (told,)).then(bot_turns.stand_in_once, GHOST, world)
    return Step(table, (told,)).then(absence.move_for, late, world)


def _deserted(table: Table) -> bool:
    """Whether the countdown that has just run out shows that nobody is playing."""
    game = table.playing
    if len(table.present) == 1 and game.phase in (Phase.VISIONS, Phase.CULPRIT):
        return True
    return not game.finale.votes if game.finale else table.lapses > 0


def _late_people(table: Table) -> tuple[int, ...]:
    return tuple(number for number in awaited(table.playing) if table.players[number].present)
