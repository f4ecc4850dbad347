"""What an event asks of one of its tables."""

from contextlib import suppress
from dataclasses import replace

from ...engine.moves import EndGame
from ...engine.refusal import Refusal
from ...engine.rules import MIN_PLAYERS
from ...store import people
from ...tables import lobby, timing
from ...tables.signals import Seating, Steering
from ...tables.table import Table
from ...teams import planning
from ...teams.event import EXTENSION
from ..handlers.lobby import deal
from ..turn import Turn
from .panels import heading

_BOTS_FOR_ONE = 3


def on_seating(turn: Turn, seating: Seating) -> None:
    turn.people |= people.load(turn.db, seating.people)
    table = Table(seating.game, turn.place.id, None, seating.options, turn.now)
    number = seating.schedule.number
    briefing = planning.briefing(number)
    table.schedule = replace(seating.schedule, briefed_at=turn.now + briefing)
    turn.open_table = table
    seated = tuple(person for person in seating.people if person in turn.people)
    for person in seated:
        lobby.join(table, person)
    if len(seated) >= MIN_PLAYERS:
        lobby.volunteer(table, seated[0])
    else:
        for _ in range(_BOTS_FOR_ONE):
            lobby.add_bot(table)
    viewer = turn.viewer()
    turn.panels.append(viewer.panel(heading(viewer.say, number, seated)))
    deal(turn, seating.pool)
    timing.add_time(table, briefing)


def on_steering(turn: Turn, steering: Steering) -> None:
    table = turn.table
    with suppress(Refusal):  # Its players may have paused or resumed it already.
        match steering.action:
            case "pause":
                timing.pause(table, turn.now)
            case "resume":
                timing.resume(table, turn.now)
                turn.restore = True
            case "extend":
                timing.add_time(table, EXTENSION)
        turn.tell_table(f"event-tables-{steering.action}")
    if steering.action == "stop":
        turn.play(EndGame())
