"""Pause, resume, extend, skip and end: by the host, a chat admin, or most of the players."""

from dataclasses import replace

from ..engine.play import awaited
from ..engine.refusal import Refusal
from ..engine.rules import GHOST
from ..engine.state import Seat
from ..pace.calendar import MINUTE
from . import absence, flow, happened, on_time, timing
from .actions import End, Extend, Motion, Pause, Resume, Skip
from .signals import Steering
from .step import Actor, Step, World
from .table import Table

EVENT_EXTENSION = 5 * MINUTE


def may_steer(table: Table, by: Actor) -> bool:
    return by.leads(table) or by.person in table.present


def majority(present: int) -> int:
    return present // 2 + 1


def name_of(motion: Motion, seats: tuple[Seat, ...]) -> tuple[str, ...]:
    """A verb and its words. Joined, they are the motion's key in a stored table."""
    if not isinstance(motion, Skip):
        return ({Pause: "pause", Resume: "resume", Extend: "extend", End: "end"}[type(motion)],)
    if motion.player == GHOST:
        return "skip", "ghost"
    return "skip", next(seat.colour for seat in seats if seat.player == motion.player)


def move(table: Table, motion: Motion, by: Actor, world: World, seconding: bool = False) -> Step:
    """Count a person's wish, and carry it out if no more must share it."""
    _check(table, motion)
    name = " ".join(name_of(motion, table.game.seats if table.game else ()))
    first = name not in table.motions
    if first and seconding:
        raise Refusal("old-button")  # It has been carried already.
    if not may_steer(table, by):
        raise Refusal("not-yours-to-steer")
    in_order = dict.fromkeys((*table.motions.get(name, ()), by.person))
    wishes = tuple(person for person in in_order if person in table.present)
    missing = majority(len(table.present)) - len(wishes)
    if missing > 0 and not by.leads(table):
        table = replace(table, motions=table.motions | {name: wishes})
        return Step(table, (happened.Wished(by.person, motion, missing, first),))
    others = {other: who for other, who in table.motions.items() if other != name}
    mover = by.person if by.leads(table) else wishes[0]
    return _carry_out(replace(table, motions=others), motion, mover, world)


def by_event(table: Table, steering: Steering, now: float) -> Step:
    table, told = on_time.ending_at(table, steering.ends_at), (happened.Steered(steering.action),)
    match steering.action:
        case "pause" if not table.paused:
            return Step(timing.pause(table, now), told)
        case "resume" if table.paused:
            return Step(on_time.refitted(timing.resume(table, now), now), told)
        case "resume" | "retime":
            return Step(on_time.refitted(table, now))
        case "extend":
            seconds = table.options.hourglass if table.options.slow else EVENT_EXTENSION
            return Step(timing.add_time(table, seconds), told)
        case "stop":
            return Step(table, told).then(flow.close, now)
    return Step(table)  # Its players were quicker.


def _check(table: Table, motion: Motion) -> None:
    match motion:
        case Pause() if table.game is None:
            raise Refusal("not-begun")
        case Pause() if table.paused:
            raise Refusal("already-paused")
        case Resume() if not table.paused:
            raise Refusal("not-paused")
        case Extend() if table.countdown is None:
            raise Refusal("nothing-to-extend")
        case Skip(player) if player not in awaited(table.playing):
            raise Refusal("not-awaited", player=player)


def _carry_out(table: Table, motion: Motion, by: int, world: World) -> Step:
    if isinstance(motion, Skip):
        told = happened.Skipped(by, table.players[motion.player], table.playing.finale is not None)
        return Step(table, (told,)).then(absence.move_for, [motion.player], world)
    carried = (happened.Carried(by, motion),)
    match motion:
        case Pause():
            return Step(timing.pause(table, world.now), carried)
        case Resume():
            return Step(timing.resume(table, world.now), carried)
        case Extend():
            return Step(timing.add_time(table, table.options.hourglass), carried)
        case End():
            return Step(table, carried).then(flow.close, world.now)
