"""For someone who turns from a board to text: those past messages that still matter."""

from collections.abc import Iterator
from dataclasses import replace

from ..bots.affinity import affinities
from .panel import Panel
from .panels import boards, ending, notices
from .panels import table as table_panels
from .panels.briefing import briefing
from .viewer import Viewer, Viewers


def own(viewers: Viewers, person: int) -> list[Panel]:
    """Over days, they have had their private messages all along."""
    if viewers.public.table.policy.calls_in_private:
        return []
    theirs = (briefing(each) for each in viewers.present() if each.table.person == person)
    # With a way back to the table it would come to the front, while the hourglass runs.
    return [replace(each, buttons=()) for each in theirs]


def so_far(viewer: Viewer) -> Iterator[Panel]:
    table = viewer.table
    if game := table.game:
        yield table_panels.table(viewer)
        if game.hours:
            yield table_panels.answers(viewer, game.hours[-1])
        if game.doomed:
            yield table_panels.doomed(viewer)
    if table.asleep:
        yield notices.with_wake(viewer, viewer.say("fell-asleep"))
    elif table.paused:
        yield notices.with_resume(viewer, viewer.say("paused"))
    yield from (asks for _, asks in notices.open_motions(viewer))
    yield from (boards.claimed(viewer, claim) for claim in table.claims)


def ended(viewer: Viewer) -> Iterator[Panel]:
    game = viewer.game
    if game.hours and not game.culprit:
        yield table_panels.answers(viewer, game.hours[-1])
    yield from ending.endings(viewer, affinities(viewer.say.deck))
