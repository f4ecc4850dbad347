"""Buttons that many panels share. Every phase's newest has More…, with every way to steer."""

from ...engine.rules import GHOST
from ...tables.actions import Skip
from ...tables.steering import name_of
from ...views.table import TableView
from ..commands import Verb
from ..panel import Button
from ..viewer import Viewer


def clock_row(viewer: Viewer, standing: bool = True) -> tuple[Button, ...]:
    """More time names a deadline, so a panel that is never edited leaves it to More…."""
    table, more = viewer.table, more_button(viewer)
    if not table.policy.has_group:  # Alone, there is no clock.
        return (more,)
    verb = Verb.RESUME if table.paused and standing else Verb.PAUSE
    pause = viewer.button(viewer.say.words(f"button-{verb}"), verb, prompt=viewer.prompt)
    return (pause, extend_button(viewer), more) if standing and table.countdown else (pause, more)


def more_button(viewer: Viewer) -> Button:
    return viewer.button(viewer.say.words("button-more"), Verb.MORE)


def extend_button(viewer: Viewer) -> Button:
    due = extend_words(viewer.table)
    return viewer.button(viewer.say.words("button-extend"), Verb.EXTEND, *due, prompt=viewer.prompt)


def extend_words(table: TableView) -> list[int]:
    """They name the deadline that is to move, so that a second tap adds nothing."""
    countdown = table.countdown
    return [round(countdown.due)] if countdown and countdown.left is None else []


def skip_button(viewer: Viewer, player: int) -> Button:
    _, whom = name_of(Skip(player), viewer.game.seats)
    label = viewer.say.words("button-skip-ghost" if player == GHOST else "button-skip", seat=whom)
    return viewer.button(label, Verb.SKIP, whom, prompt=viewer.prompt)


def back_to_table(viewer: Viewer) -> tuple[tuple[Button, ...], ...]:
    if not viewer.table.policy.has_group:
        return ()
    if schedule := viewer.table.schedule:
        return (
            (Button(viewer.say.words("button-to-table", number=schedule.number), opens="table"),),
        )
    return ((Button(viewer.say.words("button-back"), opens="table"),),)
