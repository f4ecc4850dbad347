"""A chat will not take the messages of an event, or of a table that has no clock to stop."""

from dataclasses import replace

from ..tables.signals import Cause, CutOff
from ..tables.table import Table
from . import course
from .event import Event, Status
from .happened import Step, Unseen


def block(event: Event, cut: CutOff, now: float) -> Step:
    """Pause an event that is under way, and have its organiser told."""
    if event.step is Status.PLAYING:
        newly = event.paused_at is None
        step = course.pause(event, now) if newly else Step(event)
        told = Unseen(cut, event.organiser, "then-resume-event", newly)
        return Step(step.event, (*step.happened, told))
    if cut.cause is Cause.FAILING:  # That is still being tried.
        return Step(event)
    return Step(event, (Unseen(cut, event.organiser, "then-status"),))


def of_idle(table: Table, its_event: Event | None, cut: CutOff) -> Unseen | None:
    """Who must hear of a lobby, or an ending, that could not be shown."""
    if cut.cause is Cause.FAILING:
        return None
    if its_event:
        return Unseen(replace(cut, game=its_event.id), its_event.organiser, "lost-ending")
    return None if table.host is None else Unseen(cut, table.host, "then-status")
