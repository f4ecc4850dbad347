"""A table that has finished plays again in its thread, with the next ghost."""

from dataclasses import replace
from random import Random

from ..engine.refusal import Refusal
from ..engine.rules import MAX_PLAYERS
from ..tables.happened import Signalled
from ..tables.opening import COMPANY
from ..tables.step import World
from ..tables.table import without
from . import latecomers, planning
from .event import Event, Score
from .happened import Placed, Step
from .latecomers import Tables


def begin(event: Event, game: str, person: int, tables: Tables, world: World) -> Step:
    """Those who were still playing are dealt in, with any latecomers who wait."""
    if seated := latecomers.bound_for(event, person, tables, world.now):
        return Step(event, (Placed(person, seated, already=True),))
    number, old = event.number_of(game), tables.get(game)
    if number is None or old is None:
        raise Refusal("event-playing-again")
    if old.open or person not in old.people or not old.admits(person) or person in event.barred:
        raise Refusal("not-playing")
    if event.paused_at is not None:
        raise Refusal("event-is-paused")
    if not event.has_time_for_a_game(world.now):
        raise Refusal("event-no-time")
    entry = event.tables[number - 1]
    stayed = without(dict.fromkeys((*old.present[1:], *old.present[:1], person)), *event.barred)
    free = (who for who in stayed if not latecomers.bound_for(event, who, tables, world.now))
    turns = sorted(free, key=lambda who: (who in entry.ghosts, who not in event.ghosts))
    waiting = without((each.person for each in event.waiting if not each.sent_to), *turns)
    people = (*turns, *waiting)[:MAX_PLAYERS]
    earlier = (*entry.earlier, entry.score)
    entry = replace(entry, game=world.new_id(), people=people, score=Score(), earlier=earlier)
    event = replace(
        event,
        tables=(*event.tables[: number - 1], entry, *event.tables[number:]),
        waiting=tuple(each for each in event.waiting if each.person not in people),
        idle_since=None,
    )
    seating = planning.seating(event, number, planning.pool(world.deck, Random(world.seed)))
    seating = replace(seating, briefing=0, size=min(len(old.players), COMPANY + 1))
    return Step(event, (Signalled(old.place, seating), Placed(person, number, already=False)))
